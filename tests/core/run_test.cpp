
#include "core/studies/trust.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

/// A rock runs into the inner planet at about t = 0.3.
Scenario collidingSystem(const std::string& method, const std::string& collisions) {
    Scenario scenario = planetarySystem({method, 0.01});
    scenario.nbody().collisions = collisions;
    if (collisions == "none")
        return scenario;
    scenario.nbody().restitution = 0.9;
    scenario.bodies.edit(2).radius = 0.04;
    addBody(scenario, "rock", 1e-5, scenario.bodies[2].motion + Motion{{0, 0, 0.2}, {0, 0, -0.5}}, 0.01);
    return scenario;
}

} // namespace

TEST_CASE("Every method resumes from a file to the bit") {
    const std::string method = GENERATE(from_range(methodIds())), collisions = GENERATE("none", "merge", "bounce");
    const double stop = GENERATE(0.1234, 0.7777);
    CAPTURE(method, collisions, stop);
    const Scenario scenario = collidingSystem(method, collisions);
    Run first(scenario);
    first.advanceTo(stop);
    const Snapshot resumed = endOf(throughFile(first.save()), 2), straight = endOf(scenario, 2);
    CHECK(straight.events->empty() == (collisions == "none"));
    CHECK(sameBits(resumed.state, straight.state));
    CHECK(resumed.steps == straight.steps);
    CHECK(resumed.events->size() == straight.events->size());
    CHECK(resumed.diagnostics.energyError == straight.diagnostics.energyError);
}

TEST_CASE("The examples resume to the bit, forward and backward") {
    const auto [id, until] = GENERATE(table<std::string, double>(
        {{"solar-system", 3 * year}, {"solar-system-moons", -40 * day}, {"pythagorean", 20}, {"trappist-1", -30}}));
    CAPTURE(id);
    const Scenario scenario = loadExample(id);
    Run first(scenario);
    first.advanceTo(0.37 * until);
    CHECK(sameBits(endOf(throughFile(first.save()), until).state, endOf(scenario, until).state));
}

TEST_CASE("An edit to a saved run is not overruled by its working state") {
    Run first(planetarySystem({"wh"}));
    first.advanceTo(1);
    Scenario saved = first.save();
    saved.bodies.edit(0).motion.position.z() = 50;
    CHECK(endOf(saved, 1.001).state[0].position.z() == Approx(50).epsilon(1e-4));
}

TEST_CASE("Pace, pauses and reversals change no bit") {
    std::vector<std::string> ids = methodIds();
    ids.emplace_back("auto");
    const std::string collisions = GENERATE("none", "merge", "bounce");
    for (const std::string& method : ids) {
        CAPTURE(method, collisions);
        const Scenario scenario = collidingSystem(method, collisions);
        Run run(scenario, true);
        for (int frame = 0; frame < 60; ++frame) {
            run.advanceTo(frame * 0.0071);
            run.snapshot();
        }
        while (!run.advanceTo(3, [](double) { return false; }))
            run.save();
        for (const double time : {3.0, 0.2, -1.0, 2.5, 0.0, 2.0}) {
            CAPTURE(time);
            run.advanceTo(time);
            const Snapshot straight = endOf(scenario, time), paced = run.snapshot();
            CHECK(sameBits(paced.state, straight.state));
            CHECK(paced.events->size() == straight.events->size());
        }
    }
}

TEST_CASE("Going back through checkpoints changes no bit") {
    const Scenario scenario = loadExample("solar-system");
    Run run(scenario, true);
    run.advanceTo(40 * year);
    run.advanceTo(31 * year);
    CHECK(sameBits(run.snapshot().state, endOf(scenario, 31 * year).state));
}

TEST_CASE("A singularity stops the run at the last good state, and is named") {
    Scenario scenario = dimensionless({GENERATE("auto", "dopri5", "hybrid")});
    CAPTURE(scenario.integrator.method);
    addBody(scenario, "bystander", 0, {{0, 50, 0}, {0, 0, 0}});
    addBody(scenario, "left", 1, {{-1, 0, 0}, {0, 0, 0}});
    addBody(scenario, "right", 1, {{1, 0, 0}, {0, 0, 0}});
    Run run(scenario);
    CHECK_THROWS_WITH(run.advanceTo(5), mentions("left") && mentions("right"));
    CHECK(run.time() == Approx(pi / std::sqrt(2.0)).margin(scenario.integrator.method == "hybrid" ? 0.2 : 1e-6));
    CHECK(run.snapshot().state.isFinite());
}

TEST_CASE("Nothing, one body and massless bodies all run") {
    Scenario scenario = dimensionless();
    CHECK(endOf(scenario, 10).state.size() == 0);
    addBody(scenario, "first", GENERATE(0.0, 1.0), {{0, 0, 0}, {1, 2, 3}});
    CHECK(endOf(scenario, 10).state[0].position.isApprox(Vec3(10, 20, 30)));
    addBody(scenario, "second", 0, {{5, 0, 0}, {1, 2, 3.4}});
    CHECK(endOf(scenario, -10).state[0].position.isApprox(Vec3(-10, -20, -30)));
}

TEST_CASE("A comparison measures true errors, and goes on past a failure") {
    const Scenario scenario = loadExample("figure-eight");
    const Comparison comparison = compare(scenario, {{"rk4", 0.05}, {"nonsense"}, {"leapfrog", 0.01}}, 6.32591398, 4);
    REQUIRE(comparison.trials.size() == 3);
    CHECK_THAT(comparison.trials[1].failure, mentions("nonsense"));
    for (const Trial& trial : {comparison.trials[0], comparison.trials[2]}) {
        REQUIRE(trial.samples.size() == 5);
        const double fromStart = largestGap(trial.samples.back().state.position, scenario.bodies.state().position);
        CHECK(comparison.finalError(trial).distance == Approx(fromStart).margin(1e-7));
    }
    CHECK_THROWS_WITH(compare(scenario, {{"rk4"}}, 1, 4, [](double) { return false; }), mentions("Cancelled"));
}

TEST_CASE("A sweep finds each method's order") {
    for (const WorkPrecision& sweep :
         sweepWorkPrecision(planetarySystem(), {{"leapfrog"}, {"yoshida4"}, {"yoshida6"}, {"dopri5"}}, 10)) {
        CAPTURE(sweep.method);
        CHECK(sweep.order == Approx(integratorNamed(sweep.method).order).epsilon(0.15));
    }
}

TEST_CASE("The Pythagorean problem has a finite trust horizon, and two bodies show no chaos") {
    const Trust chaotic = measureTrust(loadExample("pythagorean"), 100, 0);
    REQUIRE(chaotic.horizon());
    CHECK(*chaotic.horizon() > 30);
    CHECK(*chaotic.horizon() < 80);
    CHECK(chaotic.bodies[0].lyapunovTime);

    Scenario pair = dimensionless({GENERATE("auto", "ias15")});
    addBody(pair, "star", 1);
    addSatellite(pair, "planet", 0.01, "star", {.a = 1, .e = 0.7});
    const Trust orderly = measureTrust(pair, 1000, 0);
    CHECK(!orderly.horizon());
    CHECK(!orderly.bodies[1].lyapunovTime);
}

TEST_CASE("A moon is found whether its parent is right, wrong or missing") {
    Scenario scenario = loadExample("solar-system");
    const Vec3 truth = motionOf(endOf(scenario, year), "Moon").position;
    scenario.bodies.edit(scenario.bodies.find("Moon")).parent = GENERATE("", "Sun", "Jupiter");
    scenario.integrator.method = GENERATE("auto", "hierarchical", "saba");
    CHECK((motionOf(endOf(scenario, year), "Moon").position - truth).norm() < 5);
}

TEST_CASE("A run that cannot be trusted says so") {
    Scenario spiralling = dimensionless({"euler"});
    addBody(spiralling, "star", 1);
    addSatellite(spiralling, "planet", 1e-3, "star", {.a = 1});
    CHECK(endOf(spiralling, 1).report.warning.empty());
    CHECK_THAT(endOf(spiralling, 500).report.warning, mentions("energy"));

    Scenario close = loadExample("mercury-precession");
    CHECK(endOf(close, 0).report.warning.empty());
    close.bodies.edit(0).mass *= 1e6;
    CHECK_THAT(endOf(close, 0).report.warning, mentions("relativity"));
}

TEST_CASE("A run to the very end of an adaptive step has the bits of one that was interrupted there") {
    const Scenario scenario = loadExample("pythagorean");
    const std::unique_ptr<Simulation> simulation = makeSimulation(scenario);
    for (int step = 0; step < 40; ++step) {
        simulation->advance(10, 1);
        CHECK(
            sameBits(simulation->observe(simulation->time(), false).state, endOf(scenario, simulation->time()).state));
    }
}

} // namespace orrery
