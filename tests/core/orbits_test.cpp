#include "core/orbits/kepler.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

double relativeGap(const Motion& a, const Motion& b) {
    return (a.position - b.position).norm() / b.position.norm() + (a.velocity - b.velocity).norm() / b.velocity.norm();
}

/// The time from periapsis to a true anomaly, for q = mu = 1, by the classical equation of each conic.
double classicalTime(double eccentricity, double trueAnomaly) {
    const long double e = eccentricity, tangent = std::tan(static_cast<long double>(trueAnomaly * degree) / 2);
    if (e == 1)
        return static_cast<double>(std::sqrt(2.0L) * (tangent + tangent * tangent * tangent / 3));
    const long double scaled = std::sqrt(std::abs(1 - e) / (1 + e)) * tangent;
    const long double anomaly = 2 * (e < 1 ? std::atan(scaled) : std::atanh(scaled));
    const long double mean = e < 1 ? anomaly - e * std::sin(anomaly) : e * std::sinh(anomaly) - anomaly;
    return static_cast<double>(mean / std::pow(std::abs(1 - e), 1.5L));
}

} // namespace

TEST_CASE("Elements place a body where the geometry says") {
    const Motion polar = motionOn({.a = 2, .e = 0.5, .i = 90, .node = 90, .peri = 90}, 1);
    CHECK(relativeGap(polar, {{0, 0, 1}, {0, -std::sqrt(1.5), 0}}) < 1e-15);
    const Motion retrograde = motionOn({.q = 1, .e = 1, .i = 180, .trueAnomaly = 90}, 2);
    CHECK(relativeGap(retrograde, {{0, -2, 0}, {-1, -1, 0}}) < 1e-15);
}

TEST_CASE("Elements survive a round trip on every conic") {
    const double e = GENERATE(0.0, 1e-9, 0.3, 0.999999, 1.0, 1.000001, 1.5, 40.0);
    const double i = GENERATE(0.0, 1e-7, 35.0, 90.0, 180.0), f = GENERATE(0.0, 70.0, -85.0);
    CAPTURE(e, i, f);
    const Motion start = motionOn({.q = 0.7, .e = e, .i = i, .node = 110, .peri = 250, .trueAnomaly = f}, 3);
    const Orbit found = orbitOf(start, 3);
    CHECK(*found.q == Approx(0.7).epsilon(1e-13));
    CHECK(found.e == Approx(e).epsilon(1e-13).margin(1e-14));
    CHECK(found.i == Approx(i).epsilon(1e-13).margin(1e-12));

    Orbit byTrue = found, byMean = found;
    byTrue.a = byMean.a = byTrue.meanAnomaly = byMean.trueAnomaly = std::nullopt;
    CHECK(relativeGap(motionOn(byTrue, 3), start) < 1e-12);
    CHECK(relativeGap(motionOn(byMean, 3), start) < 1e-11);
}

TEST_CASE("Figures that describe no orbit are refused") {
    CHECK_THROWS_WITH(motionOn({.a = 1, .e = 1}, 1), mentions("parabola"));
    CHECK_THROWS_WITH(motionOn({.a = -1, .e = 0.5}, 1), mentions("negative"));
    CHECK_THROWS_WITH(motionOn({.q = 1, .e = 2, .trueAnomaly = 130}, 1), mentions("120"));
    CHECK_THROWS_WITH(motionOn({.a = 1}, 0), mentions("mass"));
}

TEST_CASE("The Kepler drift agrees with the classical equation of each conic") {
    const double e = GENERATE(0.0, 0.5, 0.9999, 1.0, 1.0001, 3.0, 1000.0), share = GENERATE(1e-6, 0.3, 0.97, -0.97);
    const double f = share * (e < 1 ? 180 : std::acos(-1 / e) / degree), from = -0.4 * f;
    CAPTURE(e, f);
    const Motion start = motionOn({.q = 1, .e = e, .i = 30, .trueAnomaly = from}, 1);
    const Motion end = keplerDrift(start, 1, classicalTime(e, f) - classicalTime(e, from));
    CHECK(relativeGap(end, motionOn({.q = 1, .e = e, .i = 30, .trueAnomaly = f}, 1)) < 1e-11);
}

TEST_CASE("The Kepler drift takes a million turns, or a straight fall, in one step") {
    const Motion start = motionOn({.a = 1, .e = 0.6, .meanAnomaly = 100}, 1);
    CHECK(relativeGap(keplerDrift(start, 1, 2e6 * pi), start) < 1e-7);
    // From rest at r = 1, half the distance is gone after (pi / 2 + 1) / sqrt(8).
    const Motion fallen = keplerDrift({{1, 0, 0}, {0, 0, 0}}, 1, (pi / 2 + 1) / std::sqrt(8.0));
    CHECK(relativeGap(fallen, {{0.5, 0, 0}, {-std::sqrt(2.0), 0, 0}}) < 1e-14);
}

TEST_CASE("A generated Plummer sphere is in virial equilibrium") {
    const Diagnostics start = endOf(plummerSphere(3000), 0).diagnostics;
    CHECK(start.potential == Approx(-3 * pi / 32).epsilon(0.05));
    CHECK(start.kinetic == Approx(3 * pi / 64).epsilon(0.05));
}

} // namespace orrery
