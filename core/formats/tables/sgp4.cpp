#include "core/formats/tables/sgp4.h"

#include "core/orbits/elements.h"

// Hoots and Roehrich 1980 (Spacetrack Report 3), as revised by Vallado et al. 2006 (AIAA 2006-6753). At the epoch,
// drag, the secular rates and the resonances have not yet acted, so only the periodic terms are needed. Lengths are in
// Earth radii, angles in radians, and GM is 1.

namespace orrery {
namespace {

/// The elements are fitted with WGS 72.
namespace wgs72 {
constexpr double gm = 398600.8, radius = 6378.135, j2 = 0.001082616, j3 = -0.00000253881;
} // namespace wgs72

struct KeplerAngles {
    double e = 0, i = 0, node = 0, peri = 0, meanAnomaly = 0;
};

Mat3 planeFrame(double node, double i, double angle) {
    return orbitFrame({.i = i / degree, .node = node / degree, .peri = angle / degree});
}

/// A two-line set has Kozai's mean motion, and the theory is in Brouwer's.
double brouwerMeanMotion(double kozai, const KeplerAngles& orbit) {
    const double oblateness =
        0.75 * wgs72::j2 * (3 * squared(std::cos(orbit.i)) - 1) / std::pow(1 - squared(orbit.e), 1.5);
    const double a1 = std::pow(kozai, -2.0 / 3), d1 = oblateness / squared(a1);
    const double a0 = a1 * (1 - d1 / 3 - squared(d1) - 134.0 / 81 * cubed(d1));
    return kozai / (1 + oblateness / squared(a0));
}

struct ThirdBody {
    KeplerAngles orbit; // about the Earth, to the equator
    double strength;    // in radians a minute
};

std::array<ThirdBody, 2> sunAndMoon(double julianDate) {
    constexpr double sinTilt = 0.39785416, cosTilt = 0.91744867;
    const double days = julianDate - 2415020;
    const double eclipticNode = 4.5236020 - 9.2422029e-4 * days, perigee = 5.8351514 + 0.0019443680 * days;
    const double i = std::acos(0.91375164 - 0.03568096 * std::cos(eclipticNode));
    const double node = std::asin(0.089683511 * std::sin(eclipticNode) / std::sin(i));
    const double betweenNodes =
        std::atan2(sinTilt * std::sin(eclipticNode) / std::sin(i),
                   std::cos(node) * std::cos(eclipticNode) + cosTilt * std::sin(node) * std::sin(eclipticNode));
    return {{{{0.01675, std::atan2(sinTilt, cosTilt), 0, std::atan2(-0.98088458, 0.1945905),
               6.2565837 + 0.017201977 * days},
              2.9864797e-6},
             {{0.05490, i, node, perigee + betweenNodes - eclipticNode, 4.7199672 + 0.22997150 * days - perigee},
              4.7968065e-7}}};
}

/// Adds one body's long-period terms to `change`, whose node is sin i δΩ, and whose peri is δω + cos i δΩ.
///
/// The report writes each as Z2 F2 + (Z3 - Z1) F3. Its Z1, Z2 and Z3 are the coefficients of a quadratic form in the
/// body's direction, so that sum is half of what the form exceeds its mean by, 45° behind the body.
void addThirdBodyTerms(const ThirdBody& body, const KeplerAngles& orbit, double radiansAMinute, KeplerAngles& change) {
    const double e2 = squared(orbit.e), beta = std::sqrt(1 - e2), size = body.strength / radiansAMinute;
    const double sinPeri = std::sin(orbit.peri), cosPeri = std::cos(orbit.peri);
    const double f = body.orbit.meanAnomaly + 2 * body.orbit.e * std::sin(body.orbit.meanAnomaly);
    const Mat3 toward = planeFrame(orbit.node, orbit.i, 0).transpose() *
                        planeFrame(body.orbit.node, body.orbit.i, body.orbit.peri + f - pi / 4);
    // The mean of a quadratic form over a circle is that of any two directions at right angles.
    for (const auto& [column, weight] : {std::pair{0, size / 4}, {1, -size / 4}}) {
        const Vec3 d = toward.col(column); // along the satellite's node, ahead of that, and along its pole
        const double x = d.x() * cosPeri + d.y() * sinPeri, y = d.y() * cosPeri - d.x() * sinPeri; // from its perigee
        const double z3 = 12 * x * x - 3 * y * y;
        change.e += weight * -30 * orbit.e * beta * x * y;
        change.i += weight * d.z() * (6 * d.x() + e2 * (24 * x * cosPeri + 6 * y * sinPeri)) / beta;
        change.node += weight * d.z() * (6 * d.y() + e2 * (24 * x * sinPeri - 6 * y * cosPeri)) / beta;
        change.peri += weight * 2 * beta * z3;
        change.meanAnomaly += weight * -2 * (6 * (x * x + y * y) + (1 + e2) * z3);
    }
    change.peri -= 18 * size * beta * body.orbit.e * std::sin(f);
    change.meanAnomaly += 2 * size * (21 + 9 * e2) * body.orbit.e * std::sin(f);
}

KeplerAngles withSunAndMoon(KeplerAngles orbit, double radiansAMinute, double julianDate) {
    KeplerAngles change;
    for (const ThirdBody& body : sunAndMoon(julianDate))
        addThirdBodyTerms(body, orbit, radiansAMinute, change);
    orbit.e += change.e;
    orbit.i += change.i;
    orbit.meanAnomaly += change.meanAnomaly;
    const double sinI = std::sin(orbit.i), cosI = std::cos(orbit.i);
    // Near the equator the node is ill defined, and Lyddane's variables stand in for it.
    const bool lyddane = orbit.i < 0.2;
    const double nodeShift = lyddane ? std::atan2(change.node, sinI + change.i * cosI) : change.node / sinI;
    orbit.peri += change.peri - cosI * nodeShift - (lyddane ? change.i * orbit.node * sinI : 0);
    orbit.node += nodeShift;
    if (orbit.i < 0)
        orbit = {orbit.e, -orbit.i, orbit.node + pi, orbit.peri - pi, orbit.meanAnomaly};
    return orbit;
}

/// The long-period terms of J3, which move the eccentricity vector and the mean longitude.
KeplerAngles withPearShape(KeplerAngles orbit, double a) {
    const double cosI = std::cos(orbit.i),
                 size = -wgs72::j3 / wgs72::j2 * std::sin(orbit.i) / (a * (1 - squared(orbit.e)));
    const double ex = orbit.e * std::cos(orbit.peri), ey = orbit.e * std::sin(orbit.peri) + size / 2;
    const double latitude =
        orbit.meanAnomaly + orbit.peri + size / 4 * ex * (3 + 5 * cosI) / std::max(1 + cosI, 1.5e-12);
    orbit.e = std::hypot(ex, ey);
    orbit.peri = std::atan2(ey, ex);
    orbit.meanAnomaly = latitude - orbit.peri;
    return orbit;
}

/// The state on the ellipse, with the short-period terms of J2.
Motion withOblateness(const KeplerAngles& orbit, double a) {
    const Motion flat =
        motionOn({.a = a, .e = orbit.e, .peri = orbit.peri / degree, .meanAnomaly = orbit.meanAnomaly / degree}, 1);
    const double r = flat.position.norm(), u = std::atan2(flat.position.y(), flat.position.x());
    const double p = a * (1 - squared(orbit.e)), n = std::pow(a, -1.5), k = wgs72::j2 / (2 * p);
    const double c = std::cos(orbit.i), s = std::sin(orbit.i), sin2u = std::sin(2 * u), cos2u = std::cos(2 * u);
    const double distance = r * (1 - 1.5 * k / p * std::sqrt(p / a) * (3 * c * c - 1)) + k / 2 * s * s * cos2u;
    const double rising = flat.position.dot(flat.velocity) / r - n * k * s * s * sin2u;
    const double across = std::sqrt(p) / r + n * k * (s * s * cos2u + 1.5 * (3 * c * c - 1));
    const Mat3 frame = planeFrame(orbit.node + 1.5 * k / p * c * sin2u, orbit.i + 1.5 * k / p * c * s * cos2u,
                                  u - k / p / 4 * (7 * c * c - 1) * sin2u);
    return {distance * frame.col(0), rising * frame.col(0) + across * frame.col(1)};
}

} // namespace

Motion sgp4AtEpoch(const MeanElements& elements) {
    const auto require = [](bool sound) {
        if (!sound)
            throw Error(Core::tr("these mean elements describe no orbit above the ground."));
    };
    require(elements.revolutionsADay > 1e-4 && elements.revolutionsADay < 20 && elements.e >= 0 && elements.e < 1 &&
            elements.i >= 0 && elements.i <= 180);
    const double secondsAUnit = std::sqrt(cubed(wgs72::radius) / wgs72::gm);
    KeplerAngles orbit{elements.e, elements.i * degree, std::fmod(elements.node, 360) * degree, elements.peri * degree,
                       elements.meanAnomaly * degree};
    const double n = brouwerMeanMotion(2 * pi * elements.revolutionsADay * secondsAUnit / si::day, orbit);
    const double a = std::pow(n, -2.0 / 3), radiansAMinute = n * 60 / secondsAUnit;
    orbit.e = std::max(orbit.e, 1e-6);  // as the model has it
    if (2 * pi / radiansAMinute >= 225) // "deep space"
        orbit = withSunAndMoon(orbit, radiansAMinute, elements.julianDate);
    require(std::abs(orbit.e) < 1 && a > 0 && a < 1e6);
    orbit = withPearShape(orbit, a);
    require(orbit.e < 1);
    const Motion motion = withOblateness(orbit, a);
    require(motion.position.norm() > 1);
    return {motion.position * wgs72::radius, motion.velocity * wgs72::radius / secondsAUnit};
}

} // namespace orrery
