#include "core/sky/orientation.h"

#include "core/orbits/elements.h"
#include "core/orbits/rotation.h"
#include "core/sky/tabulated.h"
#include "core/sky/time_scales.h"

#include <erfa.h>
#include <erfam.h>

namespace orrery {
namespace {

/// The equator's axes, the ecliptic's pole, and the equation of the origins.
using SlowAngles = Eigen::Matrix<double, 13, 1>;

SlowAngles slowAnglesOnDay(double day) {
    double gamma = 0, phi = 0, psi = 0, obliquity = 0, inLongitude = 0, inObliquity = 0, matrix[3][3];
    eraPfw06(ERFA_DJ00, day, &gamma, &phi, &psi, &obliquity);
    eraNut00b(ERFA_DJ00, day, &inLongitude, &inObliquity);
    eraFw2m(gamma, phi, psi + inLongitude, obliquity + inObliquity, matrix);
    const Mat3 equator = eclipticFromEquatorial() * Eigen::Map<const Mat3>(matrix[0]); // ERFA's rows become columns
    SlowAngles angles;
    angles << equator.reshaped(),
        equator * Vec3(0, -std::sin(obliquity + inObliquity), std::cos(obliquity + inObliquity)),
        eraEors(matrix, eraS06(ERFA_DJ00, day, matrix[2][0], matrix[2][1]));
    return angles;
}

} // namespace

EarthOrientation earthOrientationAt(double date) {
    const SlowAngles slow = interpolated<slowAnglesOnDay>(date / si::day);
    const auto [deltaT, x, y] = earthRotationAt(date);
    const double siderealTime = eraEra00(ERFA_DJ00, (date - tdbAheadOfTt(date) - deltaT) / si::day) - slow[12];
    const double cosine = std::cos(siderealTime), sine = std::sin(siderealTime);
    Mat3 spin, wobble;
    spin << cosine, -sine, 0, sine, cosine, 0, 0, 0, 1;
    wobble << 1, 0, -x, 0, 1, y, x, -y, 1;
    const Eigen::Map<const Mat3> equator(slow.data());
    return {equator, equator * spin * wobble, slow.segment<3>(9)};
}

bool knowsEarthAt(double date) {
    return std::abs(date) < 5000 * si::year;
}

bool isRealEarth(const Body& body, const Scenario& scenario) {
    if (body.name != "Earth" || !isDated(scenario))
        return false;
    constexpr double stellarDay = 86164.0989;
    const double day = body.figure().spinPeriod * scenario.units.inSi(dimension::time);
    return day == 0 ||
           (std::abs(day - stellarDay) < 1 && angleBetween(body.pole, eclipticFromEquatorial().col(2)) < 0.5 * degree);
}

Mat3 bodyAxes(const Body& body, const Scenario& scenario, double time, const Motion& fromHost) {
    const bool published = body.figure().rotation != "steady";
    if (body.look().locked && !(published && isDated(scenario))) {
        const Vec3 x = -fromHost.position.normalized(), z = fromHost.position.cross(fromHost.velocity).normalized();
        Mat3 axes;
        axes << x, z.cross(x), z;
        if (z.norm() > 0.5)
            return axes;
    }
    if (isRealEarth(body, scenario) && knowsEarthAt(scenario.dateAt(time)))
        return earthOrientationAt(scenario.dateAt(time)).ground;
    if (published && !isDated(scenario))
        return equatorFrame(body.pole); // a published model needs a date
    return Rotation(body, scenario).axesAt(time);
}

Mat3 orientationOf(const Snapshot& snapshot, Index row, Index host) {
    return bodyAxes(snapshot.scenario->bodies[row], *snapshot.scenario, snapshot.time,
                    host < 0 ? Motion() : snapshot.state[row] - snapshot.state[host]);
}

Mat3 horizonAxes(double latitude, double longitude) {
    const Vec3 east = directionOf(longitude + 90, 0), up = directionOf(longitude, latitude);
    Mat3 axes;
    axes << east, up.cross(east), up;
    return axes;
}

std::pair<double, double> longitudeAndLatitude(const Vec3& direction) {
    const double longitude = std::atan2(direction.y(), direction.x()) / degree;
    return {longitude < 0 ? longitude + 360 : longitude,
            std::atan2(direction.z(), direction.head<2>().norm()) / degree};
}

Vec3 directionOf(double longitude, double latitude) {
    const double across = std::cos(latitude * degree);
    return {across * std::cos(longitude * degree), across * std::sin(longitude * degree), std::sin(latitude * degree)};
}

} // namespace orrery
