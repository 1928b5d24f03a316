#include "tests/sky/skies.h"

#include "core/analysis/prediction.h"
#include "core/base/random.h"
#include "core/orbits/kepler.h"
#include "core/sky/flight.h"

using namespace orrery;

namespace {

Motion gapAt(const Scenario& scenario, double time, const std::string& name) {
    const BodyList bodies = flownTo(scenario, time, {}).bodies;
    return bodies[bodies.find("Craft")].motion - bodies[bodies.find(name)].motion;
}

Scenario twoCircles(double mass) {
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "home", mass, "star", {.a = 1}).radius = 10 * mass;
    addSatellite(scenario, "goal", mass, "star", {.a = 2, .meanAnomaly = 90}).radius = 10 * mass;
    return scenario;
}

} // namespace

TEST_CASE("Lambert's problem gives back the orbit that joined two places") {
    Random random(11);
    for (int k = 0; k < 3000; ++k) {
        const double e = k % 5 == 0   ? 1 + 1e-3 * random.normal()
                         : k % 5 == 1 ? random.uniform(1, 6)
                                      : random.uniform(0, 0.97);
        const Motion start = motionOn({.q = 1,
                                       .e = e,
                                       .i = random.uniform(0, 180),
                                       .node = random.uniform(0, 360),
                                       .trueAnomaly = random.uniform(-90, 90)},
                                      3);
        const double period = orbitalPeriod(start, 3),
                     time = e < 0.98 ? period * random.uniform(0.001, 4) : random.uniform(0.01, 30);
        const Motion end = keplerDrift(start, 3, time);
        const LambertProblem problem(start.position, end.position, time, 3, start.position.cross(start.velocity));
        double least = INFINITY;
        for (const auto branch : {LambertProblem::Branch::left, LambertProblem::Branch::right})
            if (const auto arc = problem.solve(static_cast<int>(time / period), branch))
                least =
                    std::min(least, (arc->departure - start.velocity).norm() + (arc->arrival - end.velocity).norm());
        CAPTURE(k, e, time / period);
        REQUIRE(least < 1e-8);
    }
}

TEST_CASE("Lambert's problem has its textbook answers, and none where time is too short") {
    // Curtis, Orbital Mechanics for Engineering Students, example 5.2.
    const LambertProblem curtis({5000, 10000, 2100}, {-14600, 2500, 7000}, 3600, 398600, Vec3::UnitZ());
    CHECK((curtis.solve().value().departure - Vec3(-5.9925, 1.9254, 3.2456)).norm() < 1e-4);
    CHECK_FALSE(curtis.solve(1));
    const auto hohmann = LambertProblem({1, 0, 0}, {-3, 0, 0}, pi * std::sqrt(8), 1, Vec3::UnitZ()).solve();
    CHECK((hohmann.value().departure - Vec3(0, std::sqrt(1.5), 0)).norm() < 1e-12);
    CHECK_FALSE(LambertProblem({1, 0, 0}, {1, 0, 0}, 1, 1, Vec3::UnitZ()).solve());
    CHECK_FALSE(LambertProblem({1, 0, 0}, {0, 1, 0}, 0, 1, Vec3::UnitZ()).solve());
}

TEST_CASE("A hyperbola is described alike from anywhere on it") {
    const Motion periapsis = motionOn({.q = 2, .e = 3, .i = 40, .node = 10}, 5);
    const Motion afar = keplerDrift(periapsis, 5, -1e7);
    for (const double time : {-50.0, 0.0, 3.0}) {
        const Hyperbola path = hyperbolaOf(keplerDrift(periapsis, 5, time), 5).value();
        CHECK(path.c3() == Approx(5));
        CHECK(path.periapsis == Approx(2));
        CHECK(path.sincePeriapsis == Approx(time).margin(1e-10));
        CHECK((path.incoming - afar.velocity.normalized()).norm() < 1e-6);
        CHECK((path.aimPoint - (afar.position - afar.position.dot(path.incoming) * path.incoming)).norm() < 1e-5);
    }
    CHECK_FALSE(hyperbolaOf(motionOn({.a = 1}, 1), 1));
}

TEST_CASE("The cheapest cell between two circles is Hohmann's") {
    const Scenario scenario = twoCircles(0);
    Ephemeris ephemeris(scenario);
    const Route route(scenario, 1, 2);
    const Porkchop map = porkchop(ephemeris, route, nextWindow(scenario, route, 0));
    const auto [column, row] = map.cheapest();
    const double flight = pi * std::pow(1.5, 1.5), rate = std::pow(2, -1.5);
    CHECK(map.c3(row, column) == Approx(squared(std::sqrt(4.0 / 3) - 1)).epsilon(2e-3));
    CHECK(map.flights[row] == Approx(flight).margin(0.2));
    CHECK(map.departures[column] == Approx((rate * flight - pi / 2) / (1 - rate)).margin(0.1));
    CHECK(map.c3.allFinite());
    CHECK_THROWS_WITH(Route(realPlanets(), 3, 4), mentions("same third"));
    CHECK_THROWS_WITH(porkchop(ephemeris, route, {0, 1, 1, 2, 1e-6}), mentions("limit"));
}

TEST_CASE("With full turns allowed, a long flight gets cheaper") {
    const auto least = [](const char* turns) {
        return transferMap(twoCircles(0),
                           {{"from", {"home"}},
                            {"to", {"goal"}},
                            {"depart", {"0..10"}},
                            {"flight", {"16..19"}},
                            {"revolutions", {turns}}},
                           {})
            .map.c3.minCoeff();
    };
    CHECK(least("1") == Approx(squared(std::sqrt(4.0 / 3) - 1)).epsilon(2e-3));
    CHECK(least("0") > 2 * least("1"));
}

TEST_CASE("The derivatives by a burn are those of Kepler's orbit") {
    Scenario scenario = twoCircles(0);
    scenario.nbody().burns = {{"home", 0.5, 0.1}};
    const auto derivatives = derivativesByBurn(scenario, 0, 4, {});
    const Motion before = keplerDrift(scenario.bodies[1].motion, 1, 0.5);
    for (int k = 0; k < 3; ++k) {
        const auto end = [&](double nudge) {
            return keplerDrift(
                       before + Motion{Vec3::Zero(), burnAxes(before) * (0.1 * Vec3::UnitX() + nudge * Vec3::Unit(k))},
                       1, 3.5)
                .position;
        };
        CHECK((derivatives.col(k).head<3>() - (end(1e-6) - end(-1e-6)) / 2e-6).norm() < 1e-5);
    }
}

TEST_CASE("A craft leaves low Earth orbit, and passes Mars when and where it was asked to") {
    const SkyOptions options{
        {"from", {"Earth"}},        {"to", {"Mars"}},        {"depart", {"2003-05-01..2003-07-15"}},
        {"flight", {"150d..260d"}}, {"parking", {"200 km"}}, {"pass", {"4000 km"}},
        {"capture", {""}}};
    Scenario planets = flownTo(realPlanets(), when("2003-01-01"), {});
    planets.integrator = {"ias15"};
    TransferAnswer answer = transferMap(planets, options, {});
    const Transfer& transfer = flyCheapest(answer, planets, options, {});
    CHECK(transfer.c3 == Approx(8.81).margin(0.03)); // Sergeyevsky et al., Interplanetary Mission Design Handbook
    CHECK(transfer.departureBurn == Approx(burnToCircle(std::sqrt(transfer.c3), 6578.1, 398600.4)).margin(0.02));
    const Scenario saved = parseScenario(scenarioText(transfer.scenario));
    CHECK(gapAt(saved, transfer.departure, "Earth").position.norm() == Approx(6578.1).margin(0.1));
    const Motion arriving = gapAt(saved, transfer.arrival, "Mars");
    CHECK(arriving.position.norm() == Approx(4000).margin(0.5));
    CHECK(std::abs(arriving.position.normalized().dot(arriving.velocity)) < 1e-3);
    CHECK(gapAt(saved, transfer.arrival + 0.3 * day, "Mars").position.norm() == Approx(4000).margin(1));

    const Forecast outlook = forecast(saved, saved.bodies[saved.bodies.find("Craft")].id, saved.view);
    CHECK(outlook.apoapsis == Approx(4000).margin(1));
    CHECK(outlook.escape.value().path.c3() == Approx(transfer.c3).margin(0.3));
    CHECK(outlook.arrival.value().path.periapsis == Approx(4000).margin(1));
    CHECK(outlook.arrival.value().path.speedAtInfinity == Approx(transfer.arrivalSpeed).margin(0.02));
}

TEST_CASE("A transfer is flown between bodies with and without mass") {
    const double mass = GENERATE(0.0, 1e-5);
    const Scenario scenario = twoCircles(mass);
    Ephemeris ephemeris(scenario);
    const Transfer transfer = planTransfer(ephemeris, Route(scenario, 1, 2), 0.6, 5);
    CHECK(gapAt(transfer.scenario, 5.6, "goal").position.norm() == Approx(30 * mass).margin(1e-8));
    if (mass > 0)
        CHECK_THROWS_WITH(planTransfer(ephemeris, Route(scenario, 1, 2), 0.6, 5, {.pass = mass}),
                          mentions("would hit"));
}
