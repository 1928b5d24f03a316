#include "core/base/random.h"
#include "core/fitting/fit_reports.h"
#include "core/formats/overrides.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

const Names planetKeys{"bodies.b.mass", "bodies.b.orbit.P", "bodies.b.orbit.t0",
                       "bodies.c.mass", "bodies.c.orbit.P", "bodies.c.orbit.t0"};

Scenario twoPlanets(const std::vector<Override>& overrides = {}, const std::string& forces = "{}") {
    return scenarioFrom(
        R"("units": {"length": "au", "time": "d", "mass": "Msun"}, "events": {"transit": [1, 0, 0]}, "forces": )" +
            forces + R"(,
        "bodies": [{"name": "Star", "mass": 1, "radius": 0.005},
          {"name": "b", "parent": "Star", "mass": 1e-4, "orbit": {"about": "interior", "P": 10, "t0": 3, "ecos": 0.02, "esin": 0.01}},
          {"name": "c", "parent": "Star", "mass": 2e-4, "orbit": {"about": "interior", "P": 20.9, "t0": 7, "ecos": 0, "esin": 0.03}}])",
        overrides);
}

/// From the engine's own event search and states under IAS15, which share no code with the fit's.
std::vector<Signal> exactSignals(Scenario truth) {
    truth.integrator.method = "ias15";
    std::vector<Signal> all;
    for (const double end : {-100.0, 300.0})
        for (const Snapshot last = endOf(truth, end); const Event& event : *last.events)
            if (event.kind == Event::Kind::transit)
                all.push_back({{}, event.a, event.time, 2e-4});
    Run run(truth);
    for (int k = 0; k < 40; ++k) {
        run.advanceTo(7.3 * k);
        const State state = run.snapshot().state;
        double momentum = 0, mass = 0;
        for (Index row = 0; row < 3; ++row) {
            momentum += truth.bodies[row].mass * state.velocity(row, 0);
            mass += truth.bodies[row].mass;
        }
        all.push_back({{},
                       "Star",
                       7.3 * k,
                       1e-6,
                       momentum / mass - state.velocity(0, 0) + (k % 2 == 0 ? 5e-4 : -2e-4),
                       NAN,
                       k % 2 == 0 ? "A" : "B"});
    }
    return all;
}

std::vector<Signal> withNoise(std::vector<Signal> all, Random& random) {
    for (Signal& one : all)
        (one.isTransit() ? one.time : one.velocity) += one.sigma * random.normal();
    return all;
}

Scalars valuesOf(const FitOutcome& outcome) {
    return Scalars::NullaryExpr(std::ssize(outcome.parameters), [&](Index k) { return outcome.parameters[k].value; });
}

} // namespace

TEST_CASE("The true system fits its own transits and velocities, on both sides of the start") {
    const Scenario truth = twoPlanets({}, GENERATE("{}", R"({"relativity": true})"));
    const FitResult result = fitSignals(exactSignals(truth), truth, {}, {});
    CHECK(result.outcomes[0].chi2 < 0.01);
    CHECK(result.outcomes[0].parameters[0].value == Approx(5e-4).margin(1e-8));
    CHECK(result.outcomes[0].parameters[1].value == Approx(-2e-4).margin(1e-8));
}

TEST_CASE("The truth lies within one sigma two times in three") {
    const std::vector<Signal> exact = exactSignals(twoPlanets());
    const Scenario guess = twoPlanets({{"bodies.b.mass", "1.3e-4"}, {"bodies.c.orbit.P", "20.901"}});
    const std::array truth{1e-4, 10.0, 3.0, 2e-4, 20.9, 7.0, 5e-4, -2e-4};
    Random random(27);
    double within = 0, count = 0;
    for (int trial = 0; trial < 25; ++trial) {
        const FitOutcome found = fitSignals(withNoise(exact, random), guess, {planetKeys}, {}).outcomes[0];
        REQUIRE(found.hasConverged);
        for (std::size_t k = 0; k < truth.size(); ++k, ++count)
            within += std::abs(found.parameters[k].value - truth[k]) < found.parameters[k].sigma ? 1 : 0;
    }
    CHECK(within / count == Approx(0.68).margin(0.11));
}

TEST_CASE("The gradient is that of the likelihood, and a batch gives what its points give alone", "[kernels]") {
    const Scenario truth = twoPlanets({}, GENERATE("{}", R"({"relativity": true})"));
    Random random(3);
    Names free = planetKeys;
    free.insert(free.end(), {"bodies.Star.mass=1~0.05", "bodies.c.orbit.ecos=-0.1:0.1"});
    const FitOutcome found = fitSignals(withNoise(exactSignals(truth), random), truth, {free, true}, {}).outcomes[0];
    const FitModel& model = *found.model;
    const Scalars sigmas =
        Scalars::NullaryExpr(std::ssize(found.parameters), [&](Index k) { return found.parameters[k].sigma; });
    REQUIRE(sigmas.allFinite());
    const Scalars point = valuesOf(found) + 0.3 * sigmas;
    const Eigen::MatrixXd steps = (1e-3 * sigmas).asDiagonal(), above = steps.colwise() + point,
                          below = (-steps).colwise() + point;
    const Eigen::MatrixXd higher = model.residuals(above), lower = model.residuals(below);
    const auto [value, gradient] = model.gradient(point);
    CHECK(value == Approx(model.logLikelihood(point, model.residuals(point))).epsilon(1e-9));
    for (Index k = 0; k < point.size(); ++k) {
        CAPTURE(found.parameters[k].key);
        const double slope =
            (model.logLikelihood(above.col(k), higher.col(k)) - model.logLikelihood(below.col(k), lower.col(k))) / 2e-3;
        CHECK(gradient[k] * sigmas[k] == Approx(slope).epsilon(1e-4).margin(2e-3));
        CHECK((model.residuals(above.col(k)) - higher.col(k)).norm() < 1e-6);
    }
    Scalars outside = point;
    outside[7] = 0.2;
    CHECK(model.logLikelihood(outside, model.residuals(outside)) == -INFINITY);
}

TEST_CASE("Masses are found from a first guess of none") {
    const Scenario guess = twoPlanets({{"bodies.b.mass", "0"}, {"bodies.c.mass", "0"}});
    const FitOutcome found = fitSignals(exactSignals(twoPlanets()), guess, {planetKeys}, {}).outcomes[0];
    CHECK(found.parameters[3].value == Approx(2e-4).epsilon(1e-3));
}

TEST_CASE("A jitter takes up the scatter that the uncertainties leave out") {
    Random random(5);
    std::vector<Signal> all = withNoise(exactSignals(twoPlanets()), random);
    for (Signal& one : all)
        one.velocity += one.instrument == "A" ? 1e-5 * random.normal() : 0;
    const std::vector<FitParameter> found =
        fitSignals(all, twoPlanets(), {planetKeys, true}, {}).outcomes[0].parameters;
    CHECK(found[8].value == Approx(1e-5).margin(3 * found[8].sigma));
    CHECK(found[8].sigma < 3e-6);
    CHECK(found[9].value < 1.5e-6);
}

TEST_CASE("What the observations cannot fix is named, and has no sigma") {
    std::vector<Signal> transits = exactSignals(twoPlanets());
    std::erase_if(transits, [](const Signal& one) { return !one.isTransit(); });
    const FitResult result =
        fitSignals(transits, twoPlanets(),
                   {{"bodies.Star.mass", "bodies.b.mass", "bodies.c.mass", "bodies.b.orbit.P", "bodies.b.radius"}}, {});
    CHECK(result.outcomes[0].degenerate ==
          Names{"bodies.Star.mass", "bodies.b.mass", "bodies.c.mass", "bodies.b.radius"});
    CHECK(std::isnan(result.outcomes[0].parameters[0].sigma));
    CHECK(result.outcomes[0].parameters[3].sigma > 0);
    CHECK_THAT(warningsOf(result).at(0), mentions("bodies.b.radius"));
}

TEST_CASE("A transit that the model lacks is a large residual") {
    std::vector<Signal> all = exactSignals(twoPlanets());
    Scenario model = twoPlanets();
    if (GENERATE(false, true)) {
        model = twoPlanets({{"bodies.c.orbit.node", "90"}, {"bodies.c.orbit.i", "10"}, {"bodies.c.orbit.t0", "7"}});
    } else { // its number is that of the next one
        std::erase_if(all, [](const Signal& one) { return one.body != "c" || one.time < 0; });
        for (double number = 40; Signal & one : all)
            one.number = number++;
        REQUIRE(fitSignals(all, model, {}, {}).outcomes[0].chi2 < 0.01);
        all.back().number += 1;
    }
    const FitResult result = fitSignals(all, model, {}, {});
    CHECK(result.outcomes[0].chi2 > squared(5 / 2e-4));
    CHECK_THAT(warningsOf(result).at(0), mentions("no transit of c"));
}

TEST_CASE("A fit that ends far from the observations does not pass for one") {
    const FitResult result =
        fitSignals(exactSignals(twoPlanets()), twoPlanets({{"bodies.b.orbit.P", "8.3"}}), {{"bodies.c.mass"}}, {});
    CHECK(!result.hasConverged());
    CHECK(std::isnan(result.outcomes[0].parameters[0].sigma));
    CHECK_THAT(warningsOf(result).at(0), mentions("not converged"));
}

TEST_CASE("The example weighs the planets of TRAPPIST-1 as Agol et al. did") {
    const Scenario guess = loadExample("trappist-1-masses");
    const FitOutcome found = fit(FitOptions(), &guess, {}).outcomes[0];
    CHECK(found.chi2 < 660);
    for (std::size_t k = 0; const auto& [ratio, sigma] : {std::pair{4.596, 0.198},
                                                          {4.374, 0.151},
                                                          {1.297, 0.025},
                                                          {2.313, 0.043},
                                                          {3.475, 0.052},
                                                          {4.418, 0.057},
                                                          {1.088, 0.062}}) {
        CHECK(found.parameters[5 * k].value / 0.0898e-5 == Approx(ratio).margin(2 * sigma));
        CHECK(found.parameters[5 * k++].sigma / 0.0898e-5 == Approx(sigma).epsilon(0.6));
    }
}

} // namespace orrery
