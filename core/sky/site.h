#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// Where an observer is: at a body's centre, or fixed to its ground.
struct Site {
    Index row = -1;
    bool onSurface = false;
    /// Degrees east and north, of the local vertical; and metres above the ellipsoid.
    double longitude = 0, latitude = 0, height = 0;
    /// From the centre, in the body's own axes and the scenario's units.
    Vec3 offset = Vec3::Zero();
};

/// An equatorial radius and a flattening. The Earth's are those of WGS 84.
struct Ellipsoid {
    Ellipsoid(const Body& body, const Scenario& scenario);

    Vec3 pointAt(double longitude, double latitude, double height = 0) const;
    /// Of the vertical at a point on the surface. The longitude runs from -180 to 180.
    std::pair<double, double> placeOf(const Vec3& point) const;

    double radius, flattening;
};

Site siteOn(const Scenario& scenario, Index row, double longitude, double latitude, double height = 0);
/// Reads an MPC code, the name of a place or an observatory, "LONGITUDE,LATITUDE,HEIGHT" on the Earth, the same with
/// "@BODY" after it, or a body's name for its centre. Throws, naming the text, if it is none of these.
Site parseSite(std::string_view text, const Scenario& scenario);

struct NamedPlace {
    std::string name;
    double longitude, latitude, height;
};
/// Towns, and then the observatories, each with its code before its name.
const std::vector<NamedPlace>& namedPlaces();

/// The row of a body by its name in any case. A numbered asteroid also answers to its number. Throws with a suggestion.
Index bodyNamed(std::string_view name, const Scenario& scenario);

} // namespace orrery
