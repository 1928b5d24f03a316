#include "core/base/random.h"
#include "core/run/ordered_bodies.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

namespace orrery {
namespace {

/// Newton's law and the classical Runge-Kutta method, in extended precision and tiny steps.
Vectors truePositions(const Scenario& scenario, double until, int steps) {
    using Phase = Eigen::Matrix<long double, Eigen::Dynamic, 6>;
    const State start = scenario.bodies.state();
    const auto slope = [&](const Phase& y) {
        Phase result = Phase::Zero(y.rows(), 6);
        result.leftCols<3>() = y.rightCols<3>();
        for (Index i = 0; i < y.rows(); ++i) {
            for (Index j = 0; j < y.rows(); ++j) {
                const Eigen::Matrix<long double, 1, 3> toward = y.row(j).head<3>() - y.row(i).head<3>();
                if (j != i)
                    result.row(i).tail<3>() += scenario.gm(j) / (toward.squaredNorm() * toward.norm()) * toward;
            }
        }
        return result;
    };
    Phase y(start.size(), 6);
    y << start.position.cast<long double>(), start.velocity.cast<long double>();
    const long double h = static_cast<long double>(until) / steps;
    for (int step = 0; step < steps; ++step) {
        const Phase k1 = slope(y), k2 = slope(y + h / 2 * k1), k3 = slope(y + h / 2 * k2), k4 = slope(y + h * k3);
        y += h / 6 * (k1 + k2 + k2 + k3 + k3 + k4);
    }
    return y.leftCols<3>().cast<double>();
}

/// A stepper whose tolerance is so loose that even an adaptive one takes the steps it is given.
std::unique_ptr<Stepper> obedientStepper(const Integrator& method, const Scenario& scenario, double step) {
    const std::vector<Index> order = massiveFirst(scenario.bodies);
    return method.make({std::make_shared<System>(OrderedBodies(scenario).system), scenario.bodies.state().select(order),
                        std::abs(step), 1e30});
}

} // namespace

TEST_CASE("Every method converges at its order, forward and backward") {
    // Taylor's series meets round-off before its order shows, so the next test measures that.
    const Integrator& method = integratorNamed(
        GENERATE(filter([](const std::string& id) { return id != "taylor"; }, from_range(methodIds()))));
    const double until = GENERATE(8.0, -8.0);
    CAPTURE(method.id, until);

    const Scenario scenario = planetarySystem();
    static const Vectors ahead = truePositions(scenario, 8, 30'000), behind = truePositions(scenario, -8, 30'000);
    const Vectors truth = (until > 0 ? ahead : behind)(massiveFirst(scenario.bodies), Eigen::all);
    const auto errorWith = [&](int steps) {
        const auto stepper = obedientStepper(method, scenario, until / steps);
        stepper->advance(until / steps, steps);
        return largestGap(stepper->state().position, truth);
    };
    int steps = 8192; // the finest pair that is clear of round-off
    while (steps > 2 && errorWith(steps) < (method.id == "wh" ? 5e-12 : 5e-13))
        steps = steps * 3 / 4;
    const int fewer = steps * 2 / 3;
    const double order = std::log(errorWith(fewer) / errorWith(steps)) / std::log(static_cast<double>(steps) / fewer);
    CAPTURE(steps);
    // A high order is not yet asymptotic when it meets round-off, and Kepler splitting may beat its order.
    CHECK(order > 0.8 * method.order);
    CHECK((order < 1.2 * method.order || method.keplerian));
}

TEST_CASE("The Taylor method's step goes as the root of its tolerance that its order gives") {
    const Scenario scenario = planetarySystem();
    const Vectors truth = truePositions(scenario, 8, 30'000);
    const auto stepsAt = [&](double tolerance) {
        const Snapshot end = endOf(planetarySystem({"taylor", 0, tolerance}), 8);
        CHECK(largestGap(end.state.position, truth) < 1e4 * tolerance);
        return static_cast<double>(endOf(planetarySystem({"taylor", 0, tolerance}), 800).steps);
    };
    CHECK(std::log(1e8) / std::log(stepsAt(1e-16) / stepsAt(1e-8)) ==
          Approx(integratorNamed("taylor").order).epsilon(0.15));
}

TEST_CASE("With moons, the hierarchical method converges and retraces its steps") {
    const Scenario scenario = systemWithMoons();
    const Integrator& method = integratorNamed("hierarchical");
    const Vectors truth = truePositions(scenario, 1.6, 40'000)(massiveFirst(scenario.bodies), Eigen::all);
    const auto errorWith = [&](int steps) {
        const auto stepper = obedientStepper(method, scenario, 1.6 / steps);
        const State start = stepper->state();
        stepper->advance(1.6 / steps, steps);
        const double error = largestGap(stepper->state().position, truth);
        stepper->advance(-1.6 / steps, steps);
        CHECK(largestGap(stepper->state().position, start.position) < 1e-11);
        return error;
    };
    const double coarse = errorWith(8); // a step holds two turns of the moonlet
    CHECK(coarse < 1e-6);
    CHECK(std::log(coarse / errorWith(32)) / std::log(4) > 0.8 * method.order);
}

TEST_CASE("The hybrid method follows moons at a short step as at a long one") {
    const Scenario scenario = systemWithMoons({"hybrid", GENERATE(0.0005, 0.003, 0.05)});
    CHECK(largestGap(endOf(scenario, 0.5).state.position, truePositions(scenario, 0.5, 10'000)) < 1e-8);
}

TEST_CASE("The hybrid method's fused kernel matches its plain kicks, with and without a close group", "[kernels]") {
    Scenario scenario = planetarySystem({"hybrid", 0.05});
    Random random(3);
    for (int k = 0; k < 9; ++k)
        addSatellite(scenario, "rock " + std::to_string(k), k < 6 ? 1e-6 : 0, "star",
                     {.a = 3 + 0.4 * k, .e = 0.05, .meanAnomaly = random.uniform(0, 360)});
    if (GENERATE(false, true))
        addSatellite(scenario, "moon", 1e-7, "outer", {.a = 0.008});
    const Snapshot fused = endOf(scenario, 3);
    scenario.nbody().forces.terms = scenarioFrom(R"("units": "nbody", "bodies": [], "forces": {"terms": [
        {"kind": "potential", "mass": 0, "scale": 1}]})")
                                        .nbody()
                                        .forces.terms;
    CHECK(largestGap(endOf(scenario, 3).state.position, fused.state.position) < 1e-8);
}

TEST_CASE("The hybrid method's kernels match ias15 for crowds, of minor bodies or not, at every vector width",
          "[kernels]") {
    Scenario scenario = planetarySystem({"hybrid", 0.05, 1e-11});
    Random random(4);
    const int count = GENERATE(3, 110, 2100);
    for (int k = 0; k < count; ++k)
        addSatellite(
            scenario, "rock " + std::to_string(k), 1e-3 / count, "star",
            {.a = random.uniform(2.7, 4), .e = 0.1, .i = 5, .node = 0.3 * k, .meanAnomaly = random.uniform(0, 360)})
            .editFigure()
            .minor = count != 110;
    Scenario reference = scenario;
    reference.integrator = {"ias15"};
    const Snapshot truth = endOf(reference, 1);
    onEveryTarget([&] { CHECK(largestGap(endOf(scenario, 1).state.position, truth.state.position) < 1e-8); });
}

TEST_CASE("Moons that go round many times in a step still feel the tide of the other planets", "[kernels]") {
    Scenario scenario = dimensionless({"hierarchical", 0.0356}); // two turns of the moon, so that its errors add up
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 1e-3, "star", {.a = 1});
    addSatellite(scenario, "neighbour", 1e-3, "star", {.a = 1.6, .meanAnomaly = 20});
    addSatellite(scenario, "moon", 1e-9, "planet", {.a = 0.002});
    addSatellite(scenario, "moonlet", 0, "planet", {.a = 0.0035, .i = 30});
    Scenario reference = scenario;
    reference.integrator = {"ias15"};
    const Snapshot truth = endOf(reference, 2);
    onEveryTarget([&] { CHECK(largestGap(endOf(scenario, 2).state.position, truth.state.position) < 3e-7); });
}

TEST_CASE("A method retraces its steps exactly if it claims to") {
    const Integrator& method = integratorNamed(GENERATE(from_range(methodIds())));
    CAPTURE(method.id);
    const auto stepper = obedientStepper(method, planetarySystem(), 0.2);
    const State start = stepper->state();
    stepper->advance(0.2, 50);
    stepper->advance(-0.2, 50);
    const double gap = largestGap(stepper->state().position, start.position);
    if (method.reversible)
        CHECK(gap < 1e-12);
    else if (method.order < 6 && !method.keplerian)
        CHECK(gap > 1e-9);
    else // not by symmetry, but by accuracy or for want of an encounter
        CHECK(gap < 1e-9);
}

TEST_CASE("A symplectic method's energy error does not grow") {
    for (const Integrator& method : integrators()) {
        if (!method.symplectic)
            continue;
        Run run(planetarySystem({method.id, 0.1}));
        std::array<double, 2> worst{};
        for (int k = 0; k < 400; ++k) {
            run.advanceTo(k * 3.7);
            worst[k / 200] = std::max(worst[k / 200], std::abs(run.snapshot().diagnostics.energyError));
        }
        CAPTURE(method.id);
        CHECK(worst[1] < 1.5 * worst[0] + 1e-13);
    }
}

TEST_CASE("Moons keep their orbits under steps longer than their periods") {
    const Scenario scenario = systemWithMoons({"hierarchical"});
    const Snapshot end = endOf(scenario, 3);
    CHECK(end.report.method == "hierarchical");
    CHECK(end.report.step > 0.15);
    CHECK(largestGap(end.state.position, truePositions(scenario, 3, 30'000)) < 1e-6);
}

TEST_CASE("The hybrid method follows a close encounter that Wisdom-Holman misses") {
    const double mass = GENERATE(0.0, 1e-6);
    Scenario scenario = dimensionless({"ias15"});
    addBody(scenario, "star", 1);
    const Motion planet = addSatellite(scenario, "planet", 1e-3, "star", {.a = 1}).motion;
    addBody(scenario, "comet", mass, planet + motionOn({.q = 0.004, .e = 1.5, .i = 40}, 1e-3));
    scenario = endOf(scenario, -1).asScenario();
    const Vectors truth = truePositions(scenario, 2, 40'000);
    scenario.integrator = {"hybrid", 0.03};
    CHECK(largestGap(endOf(scenario, 1).state.position, truth) < 1e-5);
    scenario.integrator.method = "wh";
    CHECK(largestGap(endOf(scenario, 1).state.position, truth) > 1e-2);
}

TEST_CASE("Auto gives up the fast method as a Kozai cycle stretches an orbit, and resumes across the change") {
    Scenario scenario = dimensionless();
    addBody(scenario, "star", 1);
    addSatellite(scenario, "planet", 0.01, "star", {.a = 1});
    addSatellite(scenario, "rock", 0, "star", {.a = 0.3, .e = 0.1, .i = 80, .peri = 45});
    for (int k = 0; k < 30; ++k) // too many for an adaptive method to be the cheapest
        addSatellite(scenario, "dust " + std::to_string(k), 0, "star", {.a = 4 + 0.1 * k, .meanAnomaly = 50.0 * k});
    Run run(scenario);
    CHECK(run.snapshot().report.method == "saba");
    Scenario before;
    while (run.time() < 1e4 && run.snapshot().events->empty()) {
        before = run.save();
        run.advanceTo(run.time() + 100);
    }
    const Snapshot end = run.snapshot();
    REQUIRE(!end.events->empty());
    CHECK(end.events->front().kind == Event::Kind::method);
    CHECK(sameBits(endOf(before, end.time).state, end.state));
}

TEST_CASE("A step that is too long gets a warning that names the body") {
    CHECK_THAT(endOf(systemWithMoons({"leapfrog", 0.05}), 0).report.warning, mentions("moonlet"));
    for (const std::string& id : methodIds())
        CHECK(endOf(planetarySystem({id}), 0).report.warning.empty());
}

TEST_CASE("A method says which force it cannot carry") {
    Scenario scenario = planetarySystem({"wh"});
    scenario.nbody().forces.softening = 0.1;
    CHECK_THROWS_WITH(Run(scenario), mentions("softening"));
    CHECK_THROWS_WITH(Run(planetarySystem({"leapfrg"})), mentions("leapfrog"));
}

TEST_CASE("The corrector leaves Wisdom-Holman an error of the second order in the masses") {
    const auto worstError = [](double mass) {
        Scenario scenario = dimensionless({"wh", 0.2});
        addBody(scenario, "star", 1);
        addSatellite(scenario, "inner", mass, "star", {.a = 1, .e = 0.05});
        addSatellite(scenario, "outer", mass, "star", {.a = 1.9, .e = 0.05, .meanAnomaly = 100});
        double worst = 0;
        Run run(scenario);
        runSampled(run, 200, 4,
                   [&](const Snapshot&) { worst = std::max(worst, std::abs(run.snapshot().diagnostics.energyError)); },
                   {});
        return worst;
    };
    CHECK(worstError(1e-3) < 2e-8);
    CHECK(worstError(1e-3) / worstError(1e-4) > 50);
}

} // namespace orrery
