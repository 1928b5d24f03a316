#include "tests/core/systems.h"

namespace orrery {
namespace {

/// Two balls too light to attract, which touch at t = 2.
Scenario billiards(const std::string& collisions, const IntegratorSettings& integrator) {
    Scenario scenario = dimensionless(integrator);
    scenario.nbody().collisions = collisions;
    addBody(scenario, "cue", 1e-14, {{-3, 0, 0}, {1, 0, 0}}, 0.4);
    addBody(scenario, "target", 3e-14, {}, 0.6);
    return scenario;
}

} // namespace

TEST_CASE("A merger keeps mass, momentum and volume, and its heat is not an error") {
    const Snapshot end = endOf(billiards("merge", {GENERATE("auto", "leapfrog", "rk4"), 0.7}), 6);
    REQUIRE(end.state.size() == 1);
    const Body& merged = end.scenario->bodies[0];
    CHECK(merged.name == "target");
    CHECK(merged.mass == Approx(4e-14).epsilon(1e-15));
    CHECK(merged.radius == Approx(std::cbrt(0.064 + 0.216)));
    CHECK(end.state[0].position.x() == Approx(-0.75 + 6 * 0.25));
    CHECK(end.state[0].velocity.x() == Approx(0.25));
    REQUIRE(end.events->size() == 1);
    CHECK(end.events->front().time == Approx(2));
    CHECK(end.diagnostics.kinetic == Approx(0.125e-14));
    CHECK(std::abs(end.diagnostics.energyError) < 1e-12);
}

TEST_CASE("A bounce gives back its share of the closing speed") {
    Scenario scenario = billiards("bounce", {GENERATE("auto", "leapfrog"), 0.7});
    const double restitution = scenario.nbody().restitution = GENERATE(1.0, 0.5, 0.0);
    CAPTURE(scenario.integrator.method, restitution);
    const Snapshot end = endOf(scenario, 6);
    CHECK(end.state[0].velocity.x() == Approx(0.25 - 0.75 * restitution));
    CHECK(end.state[1].velocity.x() == Approx(0.25 + 0.25 * restitution));
    CHECK(end.state[1].position.x() == Approx(1 + restitution));
    CHECK(std::abs(end.diagnostics.energyError) < 1e-12);
}

TEST_CASE("A bullet cannot tunnel, and a near miss stays a miss") {
    const double offset = GENERATE(0.999, 1.001);
    const int bystanders = GENERATE(0, 150); // a crowd settles its collisions after the step
    CAPTURE(offset, bystanders);
    Scenario scenario = billiards("merge", {"leapfrog", 1});
    scenario.bodies.edit(0).motion = {{-3333, offset, 0}, {1e4, 0, 0}};
    for (int k = 0; k < bystanders; ++k)
        addBody(scenario, std::to_string(k), 1e-14, {{3.0 * k, 10, 0}, {0, 0, 0}}, 1);
    CHECK(endOf(scenario, 2).state.size() == bystanders + (offset < 1 ? 1 : 2));
}

TEST_CASE("A comet cannot swing through its star within one Kepler step") {
    Scenario scenario = dimensionless({GENERATE("hybrid", "wh", "saba"), 0.1});
    const int bystanders = GENERATE(0, 150);
    const double periapsis = GENERATE(0.0, 0.0049, 0.0051);
    CAPTURE(scenario.integrator.method, bystanders, periapsis);
    scenario.nbody().collisions = "merge";
    scenario.nbody().events.approach = 0.01;
    addBody(scenario, "star", 1, {}, 0.005);
    addBody(scenario, "comet", 0, {{2 - periapsis, 0, 0}, {0, std::sqrt(periapsis / (2 - periapsis)), 0}});
    for (int k = 0; k < bystanders; ++k)
        addSatellite(scenario, std::to_string(k), 0, "star", {.a = 3, .meanAnomaly = k});
    const Snapshot end = endOf(scenario, 4);
    CHECK(end.state.size() == bystanders + (periapsis < 0.005 ? 1 : 2));
    REQUIRE(end.events->size() == 1);
    CHECK(end.events->front().time == Approx(pi).margin(3e-4)); // half the period of a = 1
}

TEST_CASE("The hybrid method finds an impact on a planet at the moment that ias15 does") {
    const auto impact = [](const IntegratorSettings& integrator) {
        Scenario scenario = dimensionless(integrator);
        scenario.nbody().collisions = "merge";
        addBody(scenario, "star", 1);
        const Motion planet = addSatellite(scenario, "planet", 1e-3, "star", {.a = 1}).motion;
        scenario.bodies.edit(1).radius = 5e-4;
        addBody(scenario, "rock", 0, planet + Motion{{0.01, 0, 0}, {-0.2, 0.05, 0}});
        const Snapshot end = endOf(scenario, 0.5);
        REQUIRE(end.state.size() == 2);
        return end.events->front().time;
    };
    CHECK(impact({"hybrid", 0.2}) == Approx(impact({"ias15"})).epsilon(1e-5));
}

TEST_CASE("A collapsing cluster keeps its mass and momentum through many mergers") {
    const int count = GENERATE(40, 300);
    Scenario scenario = plummerSphere(count, {"leapfrog", 0.002});
    scenario.nbody().collisions = "merge";
    for (Index i = 0; i < count; ++i) {
        scenario.bodies.edit(i).radius = 0.1;
        scenario.bodies.edit(i).motion.velocity = Vec3(1, 0, 0);
    }
    const Snapshot end = endOf(scenario, 2);
    CHECK(end.state.size() < 0.8 * count);
    CHECK(std::ssize(*end.events) == count - end.state.size());
    CHECK(end.diagnostics.momentum.isApprox(Vec3(1, 0, 0), 1e-13));
    CHECK(std::abs(end.diagnostics.energyError) < 1e-4);
}

TEST_CASE("A ball that comes to rest on a planet stays on its surface") {
    Scenario scenario = dimensionless({GENERATE("auto", "leapfrog")});
    CAPTURE(scenario.integrator.method);
    scenario.nbody().collisions = "bounce";
    scenario.nbody().restitution = 0.5;
    addBody(scenario, "planet", 1, {}, 1);
    addBody(scenario, "ball", 1e-6, {{1.5, 0, 0}, {0, 0, 0}}, 0.1);
    const Snapshot end = endOf(scenario, 4);
    CHECK((end.state[1] - end.state[0]).position.norm() == Approx(1.1).margin(0.02));
}

TEST_CASE("A fly-by is listed at its periapsis, and then as an escape") {
    Scenario scenario = dimensionless();
    scenario.nbody().events = {.approach = 1, .escape = 20};
    addBody(scenario, "star", 1);
    addSatellite(scenario, "comet", 0, "star", {.q = 0.5, .e = 2, .sincePeriapsis = -3});
    addSatellite(scenario, "bound", 0, "star", {.q = 15, .e = 0.5});
    const Snapshot end = endOf(scenario, 300);
    REQUIRE(end.events->size() == 2);
    CHECK(end.events->front().time == Approx(3).margin(1e-4));
    CHECK_THAT(describeEvent(end.events->front(), end.scenario->units), mentions("0.5"));
    CHECK(end.events->back().kind == Event::Kind::escape);
    CHECK(motionOf(endOf(scenario, end.events->back().time), "comet").position.norm() == Approx(20).epsilon(1e-3));
}

TEST_CASE("The pair that recoils from an escape is not said to escape") {
    const Snapshot end = endOf(loadExample("pythagorean"), 100);
    REQUIRE(end.events->size() == 1);
    CHECK(describeEvent(end.events->front(), end.scenario->units) == "Three escapes");
}

} // namespace orrery
