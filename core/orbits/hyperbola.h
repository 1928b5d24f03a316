#pragma once

#include "core/base/vectors.h"

#include <optional>

namespace orrery {

/// An open orbit, as a mission planner describes it.
struct Hyperbola {
    double speedAtInfinity, periapsis;
    /// The direction in which it comes from afar.
    Vec3 incoming;
    /// From the centre to where it would pass if nothing pulled: the B vector.
    Vec3 aimPoint;
    double sincePeriapsis;

    double c3() const { return squared(speedAtInfinity); }
};

/// Nothing if the orbit is bound. With a `mu` of 0 it is a straight line.
std::optional<Hyperbola> hyperbolaOf(const Motion& relative, double mu);

/// The burn at periapsis between a circular orbit and a hyperbola that touches it.
inline double burnToCircle(double speedAtInfinity, double periapsis, double mu) {
    return std::sqrt(squared(speedAtInfinity) + 2 * mu / periapsis) - std::sqrt(mu / periapsis);
}

} // namespace orrery
