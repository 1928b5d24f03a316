#include "core/base/random.h"
#include "core/studies/comparison.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

/// The true errors against the estimated ones.
struct Calibration {
    std::vector<double> ratios;

    void add(const Snapshot& end, const Vectors& truth, double size) {
        const double error = std::min(largestGap(end.state.position, truth), size),
                     estimate = std::min(std::ranges::max(end.errors), size);
        CAPTURE(error, estimate, end.report.method);
        CHECK((error < 0.03 * size || end.report.trustedUntil));
        CHECK((error > 1e-6 * size || !end.report.trustedUntil));
        CHECK(error < 10 * estimate);
        ratios.push_back(estimate / error);
    }
    double median() {
        std::ranges::sort(ratios);
        return ratios[ratios.size() / 2];
    }
};

Vectors inExtendedPrecision(Scenario scenario, double until) {
    scenario.integrator = {referenceMethod().id};
    Run run(scenario, Estimate::off);
    run.advanceTo(until);
    return run.snapshot(false).state.position;
}

Scenario giantsSpacedBy(double spacing, Random& random) {
    Scenario scenario = dimensionless();
    addBody(scenario, "star", 1);
    for (int k = 0; k < 3; ++k)
        addSatellite(scenario, std::to_string(k), 1e-3, "star",
                     {.a = std::pow(spacing, k),
                      .e = random.uniform(0, 0.1),
                      .i = random.uniform(0, 5),
                      .meanAnomaly = random.uniform(0, 360)});
    return scenario;
}

} // namespace

TEST_CASE("Under every method, the estimate follows the error against Kepler's closed form") {
    Calibration calibration;
    for (const std::string& method : methodIds()) {
        CAPTURE(method);
        Scenario scenario = dimensionless({method});
        addBody(scenario, "star", 1);
        const Motion start = addSatellite(scenario, "comet", 0, "star", {.a = 1, .e = 0.4, .meanAnomaly = 50}).motion;
        Vectors truth = Vectors::Zero(2, 3);
        truth.row(1) = keplerDrift(start, 1, 200).position;
        calibration.add(endOf(scenario, 200), truth, 1);
    }
    CHECK(calibration.median() < 30);
}

TEST_CASE("Through order and chaos, with terms and chosen methods, the estimate follows the true error") {
    Random random(5);
    Calibration calibration;
    int lost = 0;
    for (int number = 0; number < 24; ++number) {
        CAPTURE(number);
        Scenario scenario = giantsSpacedBy(number % 2 == 0 ? 2.1 : 1.3, random);
        if (number % 3 == 0) {
            scenario.bodies.edit(0).radius = 0.002;
            scenario.bodies.edit(0).j2 = 0.5;
        }
        const double until = (number % 5 == 0 ? -1 : 1) * random.uniform(50, 900);
        const Vectors truth = inExtendedPrecision(scenario, until);
        scenario.integrator.method = std::array{"auto", "auto", "ias15", "saba", "auto", "hybrid", "wh"}[number % 7];
        const Snapshot end = endOf(scenario, until);
        if (end.state.size() == truth.rows())
            calibration.add(end, truth, 2);
        lost += end.report.trustedUntil ? 1 : 0;
    }
    CHECK(calibration.median() < 30);
    CHECK((lost > 2 && lost < 16));
}

TEST_CASE("A run says when and whose position it has lost") {
    const Scenario scenario = loadExample("pythagorean");
    CHECK_FALSE(endOf(scenario, 60).report.trustedUntil);
    Random random(2);
    const MethodReport report = endOf(giantsSpacedBy(1.25, random), 5000).report;
    REQUIRE(report.trustedUntil);
    CHECK((*report.trustedUntil > 10 && *report.trustedUntil < 5000));
    CHECK_THAT(report.warning, mentions("cannot be trusted") && mentions(report.warnings.back().a));
}

TEST_CASE("The estimate is the same whatever the pauses, and carries on from a file") {
    const Scenario scenario = systemWithMoons({GENERATE("auto", "saba", "ias15")});
    Run paced(scenario);
    for (int frame = 1; frame < 40; ++frame) {
        paced.advanceTo(0.13 * frame);
        paced.snapshot();
    }
    const Snapshot straight = endOf(scenario, 12), resumed = endOf(throughFile(paced.save()), 12);
    paced.advanceTo(12);
    CHECK(paced.snapshot().errors == straight.errors);
    CHECK(resumed.errors == straight.errors);
    CHECK(straight.report.accuracy > 0);
}

TEST_CASE("An error outlives an edit, other units and a change of method") {
    Scenario scenario = loadExample("solar-system");
    scenario.integrator = {"leapfrog", 0.2 * day};
    const Snapshot first = endOf(scenario, year);
    Scenario edited = inUnits(first.asScenario(), {"au", "d", "Msun"});
    edited.integrator = {};
    std::vector<bool> removed(edited.bodies.size(), false);
    removed[edited.bodies.find("Pluto")] = true;
    removeBodies(edited, removed);
    const Snapshot second = endOf(throughFile(edited), 366);
    CHECK(first.report.accuracy > 1e-4);
    CHECK(second.report.accuracy == Approx(first.report.accuracy).epsilon(0.3));
}

TEST_CASE("Round-off takes the energy on a random walk, and not on a drift") {
    const IntegratorSettings method =
        GENERATE(IntegratorSettings{"taylor"}, IntegratorSettings{"ias15"}, IntegratorSettings{"saba", 0.5});
    const double e = GENERATE(0.0167, 0.5), orbits = method.method == "ias15" ? 300 : 2000;
    CAPTURE(method.method, e);
    constexpr int starts = 8;
    Eigen::ArrayXd errors(starts);
    for (int k = 0; k < starts; ++k) {
        Scenario scenario = dimensionless(method);
        addBody(scenario, "star", 1);
        addSatellite(scenario, "planet", 3e-6, "star",
                     {.a = 1, .e = e, .i = 7.0 * k, .peri = 33.0 * k, .meanAnomaly = 41.0 * k});
        Run run(scenario, Estimate::off);
        run.advanceTo(2 * pi * orbits);
        errors[k] = run.snapshot().diagnostics.energyError;
    }
    const double spread = std::sqrt((errors - errors.mean()).square().sum() / (starts - 1));
    CHECK(std::abs(errors.mean()) < 2 * spread);
    CHECK(spread < 1e-14 * std::sqrt(orbits));
}

TEST_CASE("The reference of a comparison is better than ias15, and knows its own error") {
    Scenario scenario = dimensionless();
    addBody(scenario, "star", 1);
    addBody(scenario, "planet", 0, {{1, 0, 0}, {0, 1, 0}});
    const Comparison comparison = compare(scenario, {{"ias15"}}, 2000, 1);
    const auto errorOf = [](const Trial& trial) {
        return (trial.samples.back().state[1].position - Vec3(std::cos(2000.0), std::sin(2000.0), 0)).norm();
    };
    CHECK(comparison.finalError(comparison.trials[0]).distance == Approx(errorOf(comparison.trials[0])).epsilon(0.2));
    CHECK(errorOf(comparison.reference) < 10 * comparison.referenceError());
    CHECK(comparison.referenceError() < errorOf(comparison.trials[0]));
}

} // namespace orrery
