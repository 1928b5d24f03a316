#include "tests/core/systems.h"

namespace orrery {
namespace {

const std::string moonAndBelt = R"("units": "nbody", "forces": {"terms": [{"kind": "migration", "tau_a": -100}]},
    "bodies": [{"name": "Star", "mass": 1},
               {"name": "K2.b", "parent": "Star", "mass": 1e-3, "orbit": {"a": 1}},
               {"name": "Moon", "parent": "K2.b", "orbit": {"a": 0.01}}],
    "generate": [{"kind": "belt", "parent": "Star", "count": 5, "inner": 4, "outer": 5}])";

} // namespace

TEST_CASE("A value is set by its path before orbits and generators are resolved") {
    const Scenario plain = scenarioFrom(moonAndBelt),
                   changed = scenarioFrom(moonAndBelt, {{"bodies.K2.b.orbit.a", "2"},
                                                        {"bodies.Star.mass", "3"},
                                                        {"generate.0.seed", "7"},
                                                        {"forces.terms.0.tau_a", "-5"}});
    CHECK((changed.bodies[1].motion.velocity - Vec3(0, std::sqrt(3.001 / 2), 0)).norm() < 1e-14);
    CHECK((changed.bodies[2].motion.position - Vec3(2.01, 0, 0)).norm() < 1e-14);
    CHECK(changed.bodies[3].motion.position != plain.bodies[3].motion.position);
    CHECK(changed.nbody().forces.terms.front().number("tau_a") == -5);
}

TEST_CASE("What a fit may change follows its body's name") {
    const Scenario scenario =
        scenarioFrom(moonAndBelt + R"(, "fit": {"free": ["bodies.Moon.mass=0:1", "bodies.Star.mass"]})",
                     {{"bodies.Moon.name", "Io"}});
    CHECK(scenario.fit.free == Names{"bodies.Io.mass=0:1", "bodies.Star.mass"});
}

TEST_CASE("A path that leads nowhere is refused") {
    for (const char* path : {"bodies.Mon.mass", "bodies.Moon.orbit.x", "generate.1.seed", "forces.terms.0.beta"})
        CHECK_THROWS_WITH(scenarioFrom(moonAndBelt, {{path, "1"}}), mentions(path));
}

TEST_CASE("An orbit is given by its period and time of periapsis, about a barycentre") {
    const Scenario scenario =
        scenarioFrom(R"("units": "nbody", "bodies": [{"name": "A", "mass": 1},
        {"name": "B", "parent": "A", "mass": 1, "orbit": {"a": 0.001}},
        {"name": "c", "parent": "A", "orbit": {"about": )" +
                     std::string(GENERATE(R"(["A", "B"])", R"("interior")")) + R"(, "P": 4, "e": 0.5, "tp": 0.1}}])");
    const State end = endOf(scenario, 0.1).state;
    const Vec3 fromBarycentre = end[2].position - (end[0].position + end[1].position) / 2;
    CHECK((fromBarycentre - Vec3(0.5 * std::cbrt(2 * squared(4 / (2 * pi))), 0, 0)).norm() < 1e-6);
}

TEST_CASE("An event since the last whole step is listed, and only once after a resume") {
    Scenario scenario = dimensionless({"wh", 0.5});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 0, "star", {.a = 1});
    scenario.nbody().events.transit = {0, 1, 0};
    CHECK(endOf(scenario, 1.56).events->empty());
    Run run(scenario);
    run.advanceTo(1.58);
    CHECK(run.snapshot().events->size() == 1);
    CHECK(endOf(throughFile(run.save()), 3).events->size() == 1);
}

TEST_CASE("A transit is listed once an orbit, at its time") {
    Scenario scenario = dimensionless({GENERATE("auto", "wh", "ias15")});
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 0, "star", {.a = 1});
    scenario.nbody().events.transit = {0, 1, 0};
    const Snapshot end = endOf(scenario, 30);
    REQUIRE(end.events->size() == 5);
    CHECK((*end.events)[4].time == Approx(8.5 * pi).epsilon(1e-8));
}

} // namespace orrery
