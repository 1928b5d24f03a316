#include "tests/support/catch.h"

#include "core/analysis/conic.h"
#include "core/analysis/prediction.h"
#include "core/analysis/rotating_pair.h"
#include "tests/core/systems.h"

using namespace orrery;

TEST_CASE("Sectors of equal time share the area of the ellipse equally") {
    const double e = GENERATE(0.0, 0.3, 0.95);
    const std::vector<Sector> sectors =
        equalTimeSectors(motionOn({.a = 2, .e = e, .i = 25, .node = 50, .peri = 10, .meanAnomaly = 100}, 3), 3, 7);
    REQUIRE(sectors.size() == 7);
    for (const Sector& sector : sectors)
        CHECK(sector.area == Approx(pi * 4 * std::sqrt(1 - e * e) / 7).epsilon(1e-4));
    CHECK(std::ranges::count(sectors, true, &Sector::holdsBody) == 1);
}

TEST_CASE("The Lagrange points of the Earth and the Moon are the published ones") {
    const RestrictedProblem problem(0.012150585);
    for (int k = 0;
         const auto& [x, constant] :
         {std::pair{0.836915, 3.188341}, {1.155682, 3.172160}, {-1.005063, 3.012147}, {0.487849, 2.987997}}) {
        const Vec3 point = problem.lagrangePoints()[k++];
        CHECK(point.x() == Approx(x).margin(1e-6));
        CHECK(problem.jacobiConstant({point}) == Approx(constant).margin(1e-6));
    }
    const std::vector<Vec3> curve = problem.zeroVelocityCurve(3.1);
    REQUIRE(curve.size() > 100);
    const auto miss = [&](const Vec3& point) { return std::abs(problem.jacobiConstant({point}) - 3.1); };
    CHECK(miss(std::ranges::max(curve, {}, miss)) < 1e-3);
}

TEST_CASE("A forecast through a burn gives the transfer ellipse, and the closest approach") {
    Scenario scenario = dimensionless({"ias15"});
    const double transfer = pi * std::pow(1.5, 1.5);
    addBody(scenario, "star", 1);
    const BodyId craft = addSatellite(scenario, "craft", 0, "star", {.a = 1, .meanAnomaly = -1 / degree}).id;
    addSatellite(scenario, "port", 0, "star",
                 {.a = 2.1, .meanAnomaly = 180 - (1 + transfer) / std::pow(2.1, 1.5) / degree});
    scenario.nbody().burns = {{"craft", 1, std::sqrt(4.0 / 3) - 1}};

    const Forecast path = forecast(scenario, craft, {.destination = "port"});
    CHECK(path.periapsis == Approx(1));
    CHECK(path.apoapsis == Approx(2));
    CHECK(path.approach.value().distance == Approx(0.1).epsilon(1e-3));
    CHECK(path.approach.value().time == Approx(1 + transfer).epsilon(1e-3));
}

TEST_CASE("The resonant angle of an exact resonance stands still") {
    for (const double time : {0.0, 0.3, 17.1}) {
        const auto orbitAt = [&](double period, double peri, double anomaly) {
            const Orbit orbit{.a = std::cbrt(squared(period / (2 * pi))),
                              .e = 0.1,
                              .peri = peri,
                              .meanAnomaly = anomaly + 360 * time / period};
            return timedOrbitOf(motionOn(orbit, 1), 1, 0);
        };
        const Resonance found = resonanceOf(orbitAt(2, 30, 0), orbitAt(3, 210, 185)).value();
        CHECK(found.j == 2);
        CHECK(found.inner == Approx(15));
        CHECK(found.outer == Approx(195));
    }
}
