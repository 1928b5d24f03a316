#pragma once

#include "core/model/property.h"
#include "core/orbits/hierarchy.h"

namespace orrery {

/// An orbit as users give it: one of `a`, `q` and `period`, and one of the anomalies and times. Angles are degrees.
struct Orbit {
    std::optional<double> a, q;
    double e = 0, i = 0, node = 0, peri = 0;
    std::optional<double> meanAnomaly, trueAnomaly, sincePeriapsis;
    std::optional<double> period, periapsisTime;
};

/// The motion relative to the parent; `mu` is G times both masses. Throws if the figures describe no orbit.
Motion motionOn(const Orbit& orbit, double mu, double time = 0);

/// The osculating orbit, with `a`, `q` and both anomalies filled in. In the xy plane the node is 0, and on a circle
/// the periapsis is at the node. A parabola has no `a`; its mean anomaly is that of Barker's equation.
Orbit orbitOf(const Motion& relative, double mu);
/// The same, with the period if it is bound, and the time of the periapsis nearest to `time`.
Orbit timedOrbitOf(const Motion& relative, double mu, double time);

/// Turns the orbit's own frame, with x toward periapsis, into the scenario's.
Mat3 orbitFrame(const Orbit& orbit);

/// The time from periapsis to a true anomaly, which is in radians.
double timeSincePeriapsis(double q, double e, double trueAnomaly, double mu);

/// The classical elements, as the window and the plots list them. Files and paths take more: see element_set.h.
const std::vector<Property<Orbit>>& orbitProperties();

/// A circular orbit through `offset`, as near to the xy plane as it can be.
Vec3 circularVelocity(const Vec3& offset, double mu);

/// Turns J2000 equatorial axes into ecliptic ones.
Mat3 eclipticFromEquatorial();
/// Axes whose z is `pole` and whose x is the ascending node of its equator on the xy plane.
Mat3 equatorFrame(const Vec3& pole);

} // namespace orrery
