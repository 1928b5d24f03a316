#pragma once

#include "core/run/snapshot.h"

namespace orrery {

/// Axes as columns, in the J2000 ecliptic.
struct EarthOrientation {
    /// x to the true equinox of date, and z to the true pole.
    Mat3 equator;
    /// x to Greenwich.
    Mat3 ground;
    Vec3 eclipticPole;
};
/// IAU 2006 precession, IAU 2000B nutation, UT1 and polar motion.
EarthOrientation earthOrientationAt(double date);
/// Whether those series hold at this date: for 5,000 years each way.
bool knowsEarthAt(double date);
/// Whether it is the Earth of a scenario with dates, and has not been given another tilt or length of day.
bool isRealEarth(const Body& body, const Scenario& scenario);

/// A body's own axes: x to its prime meridian, and z to its pole. `fromHost` turns a tidally locked one.
Mat3 bodyAxes(const Body& body, const Scenario& scenario, double time, const Motion& fromHost);
Mat3 orientationOf(const Snapshot& snapshot, Index row, Index host);
/// East, north and up as columns, in a body's own axes. Angles are degrees.
Mat3 horizonAxes(double latitude, double longitude);

/// In degrees. The first runs from 0 to 360.
std::pair<double, double> longitudeAndLatitude(const Vec3& direction);
Vec3 directionOf(double longitude, double latitude);

} // namespace orrery
