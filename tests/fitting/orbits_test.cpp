#include "core/base/random.h"
#include "core/fitting/fit_reports.h"
#include "core/sky/orbit_spread.h"
#include "core/sky/requests.h"
#include "core/sky/time_scales.h"
#include "tests/core/systems.h"

namespace orrery {
namespace {

constexpr double au = si::au / 1000, noise = 0.3;

const Scenario& planets() {
    static const Scenario scenario = [] {
        Scenario whole = loadExample("apophis");
        whole.nbody().events = {};
        std::vector<bool> last(whole.bodies.size());
        last.back() = true;
        removeBodies(whole, last);
        return whole;
    }();
    return scenario;
}

Scenario withRock(const Orbit& orbit) {
    Scenario scenario = planets();
    addBody(scenario, "Rock", 0, scenario.bodies[0].motion + motionOn(orbit, scenario.gm(0)));
    return scenario;
}

/// By `observe`, which integrates all bodies together and shares no orbit with the fit.
std::vector<Astrometry> seenOn(const Scenario& truth, const std::vector<double>& days,
                               const std::string& station = "G96") {
    std::vector<double> times;
    for (const double night : days)
        for (const double hours : {0.0, 0.5, 1.0})
            times.push_back(night * day + hours * 3600);
    const Observations seen = observe(truth, {{"bodies", {"Rock"}}, {"from", {station}}}, times, {});
    std::vector<Astrometry> all(times.size());
    for (std::size_t k = 0; k < times.size(); ++k)
        all[k] = {.provisional = "Rock",
                  .date = truth.dateAt(times[k]),
                  .ra = seen.places[k].ra,
                  .dec = seen.places[k].dec,
                  .sigmaRa = noise,
                  .sigmaDec = noise,
                  .station = station};
    return all;
}

std::vector<Astrometry> scattered(std::vector<Astrometry> all, Random& random) {
    for (Astrometry& one : all) {
        one.ra += noise / 3600 * random.normal() / std::cos(one.dec * degree);
        one.dec += noise / 3600 * random.normal();
    }
    return all;
}

/// In standard deviations.
Scalars errorsOf(const FitOutcome& found, const Scenario& truth) {
    const Motion exact = motionOf(endOf(truth, found.epoch), "Rock");
    return Scalars::NullaryExpr(6, [&](Index k) {
        return (found.parameters[k].value - (k < 3 ? exact.position : exact.velocity)[k % 3]) /
               found.parameters[k].sigma;
    });
}

const Orbit mainBelt{.a = 2.6 * au, .e = 0.15, .i = 8, .node = 40, .peri = 20, .meanAnomaly = 30};

} // namespace

TEST_CASE("An orbit of any kind is found without a guess, and a gross error is rejected") {
    const std::array orbits{mainBelt, Orbit{.a = 0.7 * au, .e = 0.4, .i = 25, .node = 100, .meanAnomaly = 170},
                            Orbit{.a = 44 * au, .e = 0.1, .i = 3, .meanAnomaly = 80},
                            Orbit{.q = 1.4 * au, .e = 6, .i = 175, .node = 320, .peri = 128, .trueAnomaly = -60}};
    const Orbit& orbit = orbits[GENERATE(range(0, 4))];
    CAPTURE(orbit.e);
    const Scenario truth = withRock(orbit);
    Random random(1);
    std::vector<Astrometry> all = scattered(seenOn(truth, {0, 2, 9, 25, 60, 140, 400}), random);
    all[4].dec += 0.1;
    const FitResult result = fitOrbits(all, planets(), {}, {});
    REQUIRE(result.hasConverged());
    CHECK(result.residuals[4].status == FitResidual::Status::rejected);
    CHECK(result.outcomes[0].rejected <= 3);
    CHECK(errorsOf(result.outcomes[0], truth).cwiseAbs().maxCoeff() < 4);
    CHECK(throughFile(result.scenario).bodies[planets().bodies.size()].covariance != nullptr);
}

TEST_CASE("The true orbit lies within one sigma two times in three") {
    const Scenario truth = withRock(mainBelt);
    const std::vector<Astrometry> exact = seenOn(truth, {0, 3, 10, 24, 45, 70});
    Random random(2);
    double within = 0;
    constexpr int trials = 40;
    for (int trial = 0; trial < trials; ++trial)
        within += static_cast<double>(
            (errorsOf(fitOrbits(scattered(exact, random), planets(), {}, {}).outcomes[0], truth).array().abs() < 1)
                .count());
    CHECK(within / (6 * trials) == Approx(0.68).margin(0.14));
}

TEST_CASE("An arc of an hour gives a family of orbits, which holds the true one") {
    const Scenario truth = withRock(mainBelt);
    Random random(3);
    const FitResult result = fitOrbits(scattered(seenOn(truth, {0}), random), planets(), {}, {});
    CHECK_THAT(warningsOf(result).at(0), mentions("does not fix the orbit"));
    const Scenario saved = throughFile(result.scenario);
    const Vec3 earth = saved.bodies[saved.bodies.find("Earth")].motion.position;
    const double distance = (motionOf(endOf(truth, saved.time), "Rock").position - earth).norm();
    const std::vector<SmallBody> clones = OrbitSpread(saved, saved.bodies.size() - 1).clones(500);
    const auto nearer = std::ranges::count_if(
        clones, [&](const SmallBody& clone) { return (clone.motion.position - earth).norm() < distance; });
    CHECK((nearer > 2 && nearer < 498));
    const SkyOptions options{{"bodies", {"Rock"}}, {"from", {"G96"}}};
    const Place predicted = observe(saved, options, {day}, {}).places[0],
                seen = observe(truth, options, {day}, {}).places[0];
    CHECK(3600 * std::hypot((predicted.ra - seen.ra) * std::cos(seen.dec * degree), predicted.dec - seen.dec) <
          3 * predicted.sigma);
}

TEST_CASE("A transverse push is measured, and the objects of one file are fitted one by one") {
    Scenario truth = withRock({.a = 1.1 * au, .e = 0.2, .i = 5, .meanAnomaly = 90});
    TermSettings push = loadExample("apophis").nbody().forces.terms.back();
    push.bodies = {"Rock"};
    push.values["A1"] = 0.0;
    push.values["A2"] = 3e-12;
    truth.nbody().forces.terms.push_back(push);
    Random random(4);
    std::vector<Astrometry> all = seenOn(truth, {0, 5, 20, 60, 200, 400, 600, 800});
    for (Astrometry one : seenOn(withRock(mainBelt), {0, 10, 40, 300, 700})) {
        one.provisional = "Other";
        all.push_back(one);
    }
    const FitResult result = fitOrbits(scattered(all, random), planets(), {{"A2"}}, {});
    REQUIRE(result.outcomes.size() == 2);
    const FitParameter &pushed = result.outcomes[0].parameters[6], &other = result.outcomes[1].parameters[6];
    CHECK(pushed.value == Approx(3e-12).margin(3 * pushed.sigma));
    CHECK(pushed.sigma < 3e-13);
    CHECK(other.value == Approx(0).margin(3 * other.sigma));
    CHECK(OrbitSpread(result.scenario, result.scenario.bodies.find("Other")).dimensions() == 7);
}

TEST_CASE("The example of 2008 TC3 enters over Sudan where JPL has it") {
    const Scenario example = loadExample("2008-tc3"), fitted = fit(FitOptions(), &example, {}).scenario;
    for (const auto& [scenario, seconds] : {std::pair(&example, 0.5), {&fitted, 1.5}}) {
        const Risk risk = riskOf(*scenario, {parseSkyTime("2008-10-08", *scenario)}, {});
        REQUIRE(risk.impacts.size() == 1);
        CHECK(risk.impacts[0].probability > 0.999);
        CHECK(risk.impacts[0].time - parseSkyTime("2008-10-07T02:45:30.35", *scenario) == Approx(0).margin(seconds));
        CHECK(111 * std::hypot(risk.impacts[0].latitude - 21.0855, risk.impacts[0].longitude - 30.5414) < 10 * seconds);
    }
}

TEST_CASE("The chance of impact is the share of clones that the whole engine merges with the Earth") {
    Scenario scenario = loadExample("2008-tc3");
    const Index row = scenario.bodies.size() - 1;
    Covariance wide = *scenario.bodies[row].covariance;
    const double across = GENERATE(500.0, 12'000.0);
    wide.matrix = (Scalars(6) << 4000, across, 9000, 1e-3, 1e-3, 1e-3).finished().cwiseAbs2().asDiagonal();
    scenario.bodies.edit(row).covariance = std::make_shared<Covariance>(wide);
    const double until = scenario.time + day, chance = riskOf(scenario, {until, {}, 0.0}, {}).impacts.at(0).probability;
    constexpr Index clones = 300;
    addClones(scenario, row, clones);
    // One by one, as each merger starts a run afresh.
    double struck = 0;
    for (Index clone = row + 1; clone < scenario.bodies.size(); ++clone) {
        Scenario pair = scenario;
        std::vector<bool> others(pair.bodies.size());
        for (Index k = 0; k < pair.bodies.size(); ++k)
            others[k] = k != clone && pair.bodies[k].name != "Sun" && pair.bodies[k].name != "Earth" &&
                        pair.bodies[k].name != "Moon";
        removeBodies(pair, others);
        pair.integrator.method = "ias15";
        struck += endOf(pair, until).state.size() == 3 ? 1.0 / clones : 0;
    }
    CHECK(chance == Approx(struck).margin(3 * std::sqrt(struck * (1 - struck) / clones)));
    CHECK((chance > 0.1 && chance < 0.9));
}

} // namespace orrery
