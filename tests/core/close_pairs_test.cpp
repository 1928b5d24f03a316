#include "core/nbody/encounters/close_pairs.h"
#include "core/run/ordered_bodies.h"
#include "tests/core/systems.h"
#include "tests/support/vector_targets.h"

#include <random>
#include <set>

using namespace orrery;

namespace {

using NamedPairs = std::set<std::pair<std::string, std::string>>;

NamedPairs unresolvedIn(const Scenario& scenario, double step) {
    const OrderedBodies bodies(scenario);
    const State state = scenario.bodies.state().select(bodies.order);
    NamedPairs named;
    for (const auto& [first, second] : ClosePairs(bodies.forces(), state, step, centreOf(bodies.forces()))
                                           .unresolved({.order = 8, .secondOrder = 3e-3}, 1e-7, true))
        named.insert(std::minmax(bodies.body(first).name, bodies.body(second).name));
    return named;
}

/// Three Jupiters, too close together to last.
Scenario scatteringGiants(unsigned seed) {
    std::mt19937 dice(seed);
    std::uniform_real_distribution<double> angle(0, 360);
    Scenario scenario = dimensionless({"hybrid", 2.2});
    addBody(scenario, "star", 1);
    for (int k = 0; k < 3; ++k)
        addSatellite(scenario, std::to_string(k), 1e-3, "star",
                     {.a = 5 * std::pow(1.3, k), .e = 0.02, .i = 1, .node = angle(dice), .meanAnomaly = angle(dice)});
    return scenario;
}

} // namespace

TEST_CASE("A crowd's quick test for distant pairs drops none that small systems, which have no such test, find") {
    constexpr int shares = 10, share = 15;
    std::mt19937 dice(GENERATE(1, 2));
    const double step = GENERATE(0.2, 0.6);
    const auto upTo = [&](double most) { return std::uniform_real_distribution<double>(0, most)(dice); };
    Scenario disc = dimensionless();
    addBody(disc, "star", 1);
    for (int k = 0; k < shares * share; ++k)
        addSatellite(disc, std::to_string(k), k % 4 == 3 ? 0 : std::pow(10, -3.5 - upTo(3)), "star",
                     {.a = 1 + upTo(0.3), .e = upTo(0.3), .i = upTo(3), .node = upTo(360), .meanAnomaly = upTo(360)});
    NamedPairs plain;
    for (int first = 0; first < shares; ++first) {
        for (int second = 0; second < first; ++second) {
            Scenario part = dimensionless();
            addBody(part, "star", 1);
            for (int k = 0; k < 2 * share; ++k)
                part.bodies.add(disc.bodies[1 + (k < share ? first : second) * share + k % share]);
            plain.merge(unresolvedIn(part, step));
        }
    }
    REQUIRE(plain.size() > 20);
    onEveryTarget([&] { CHECK(unresolvedIn(disc, step) == plain); });
}

TEST_CASE("The hybrid method misses no pass among giants that scatter, though it looks several steps ahead") {
    for (unsigned seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        CHECK(std::abs(endOf(scatteringGiants(seed), 10'000).diagnostics.energyError) < 1e-5);
    }
}

TEST_CASE("A sungrazer that starts at perihelion does not set the hybrid method's step, and is still followed") {
    Scenario scenario = planetarySystem({"hybrid"});
    const double usual = endOf(scenario, 0).report.step;
    addSatellite(scenario, "comet", 0, "star", {.q = 0.005, .e = GENERATE(0.9999, 1.0001), .i = 140});
    const Snapshot end = endOf(scenario, 20);
    CHECK(end.report.step > usual / 20); // its own time scale there is 3,000 times shorter
    scenario.integrator = {"ias15"};
    CHECK(largestGap(end.state.position, endOf(scenario, 20).state.position) < 1e-4);
}

TEST_CASE("The hybrid method resumes to the bit between two looks ahead") {
    const Scenario giants = scatteringGiants(1);
    const State whole = endOf(giants, 400).state;
    for (double pause = 1; pause < 60; pause += 2.2) {
        Run run(giants);
        run.advanceTo(pause);
        CHECK(sameBits(endOf(throughFile(run.save()), 400).state, whole));
    }
}
