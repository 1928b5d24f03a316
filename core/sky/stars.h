#pragma once

#include "core/base/vectors.h"

#include <string>

namespace orrery {

/// A star of the Yale Bright Star Catalogue. Its axes are those of the J2000 ecliptic.
struct Star {
    int number;
    /// Such as "α Ori" and "Betelgeuse". Either may be empty.
    std::string designation, properName;
    Vec3 direction;
    Vec3 properMotion; // radians in a second
    double magnitude;
    double colourIndex; // B-V, or NaN

    Vec3 directionAt(double date) const { return (direction + date * properMotion).normalized(); }
    /// Its proper name, or else its designation, or else its HR number.
    std::string name() const;
};

/// The brightest first.
const std::vector<Star>& brightStars();

struct Constellation {
    std::string name;
    /// Places in `brightStars`, two for each line.
    std::vector<std::size_t> ends;
};
const std::vector<Constellation>& constellations();

} // namespace orrery
