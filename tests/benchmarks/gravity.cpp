// Ratios between Orrery's own methods, each pair measured in the same run.

#include "core/base/stopwatch.h"
#include "core/formats/examples.h"
#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/tree.h"
#include "core/orbits/generators.h"
#include "core/run/run.h"
#include "core/studies/derivatives.h"

#include <cstdio>

namespace orrery {
namespace {

constexpr double year = 365.25 * 86400;

/// The best of three, as other programs only ever slow a run down.
double secondsFor(const std::function<void()>& work) {
    double best = INFINITY;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Stopwatch watch;
        work();
        best = std::min(best, watch.seconds());
    }
    return best;
}

/// Simulated time per second, without the cost of starting.
double paceOf(Scenario scenario, const std::string& method, double span) {
    scenario.integrator.method = method;
    Run run(scenario);
    return span / secondsFor([&] { run.advanceTo(run.time() + span); });
}

Scenario plummerSphere(int count) {
    Scenario scenario;
    scenario.units = Units::nbody();
    scenario.integrator.step = 0x1p-7;
    scenario.nbody().forces.softening = 0.01;
    generate({.kind = "plummer", .count = count, .mass = 1, .outer = 1}, scenario);
    return scenario;
}

void compareMethods(const std::string& example, double years, double slowYears) {
    const Scenario scenario = loadExample(example);
    const double unit = year / scenario.units.inSi(dimension::time);
    const double fast = paceOf(scenario, "auto", years * unit) / unit,
                 slow = paceOf(scenario, "ias15", slowYears * unit) / unit;
    std::printf("  %-20s auto %8.4g yr/s, ias15 %8.4g yr/s: %.3gx\n", example.c_str(), fast, slow, fast / slow);
}

void compareSolarSystems() {
    const double plain = paceOf(loadExample("solar-system"), "ias15", 5 * year),
                 precise = paceOf(loadExample("solar-system-precise"), "auto", 5 * year);
    std::printf("  solar-system-precise %.3g yr/s: %.3gx the cost of solar-system under ias15\n", precise / year,
                plain / precise);
}

/// Against a run that has neither.
void priceErrorsAndDerivatives(const std::string& example, const std::string& method, double years) {
    Scenario scenario = loadExample(example);
    scenario.integrator.method = method;
    const double until = years * year / scenario.units.inSi(dimension::time);
    Names keys;
    for (const char* part : {"mass", "position.x", "position.y", "velocity.x"})
        for (const Index row : {1, 2})
            keys.push_back("bodies." + scenario.bodies[row].name + "." + part);
    const double plain = secondsFor([&] { Run(scenario, Estimate::off).advanceTo(until); }),
                 estimated = secondsFor([&] { Run(scenario, Estimate::on).advanceTo(until); }),
                 varied = secondsFor([&] { differentiate(scenario, keys, until); });
    std::printf("  %-14s %-13s the estimate makes it %.2fx as long, and eight derivatives %.2fx\n", example.c_str(),
                method.c_str(), estimated / plain, varied / plain);
}

void compareGravity(int count) {
    const Vectors position = plummerSphere(count).bodies.state().position;
    const Scalars gm = Scalars::Constant(count, 1.0 / count);
    Vectors pull;
    const double direct = secondsFor([&] { directPull(position, gm, count, 0.01, pull); }),
                 tree = secondsFor([&] { treePull(position, gm, 0.01, ForceSettings().openingAngle, pull); });
    std::printf("  %7d stars        tree %8.3g ms,  direct %8.3g ms:   %.3gx\n", count, 1e3 * tree, 1e3 * direct,
                direct / tree);
}

void compareSizes() {
    const auto stepSeconds = [](int count) { return 0x1p-7 / paceOf(plummerSphere(count), "auto", 0x1p-7); };
    const double small = stepSeconds(100'000), large = stepSeconds(1'000'000);
    std::printf("  a step of 1,000,000 stars %.3g s, of 100,000 %.3g s: %.3gx the cost\n", large, small, large / small);
}

} // namespace
} // namespace orrery

int main() {
    using namespace orrery;
    for (const int threads : {1, 0}) {
        limitThreads(threads);
        std::printf("%s, %s\n", threads == 1 ? "One thread" : "All threads", instructionSet().c_str());
        compareMethods("solar-system", 100, 10);
        compareMethods("solar-system-moons", 10, 0.1);
        compareMethods("asteroid-belt", 50, 2);
        compareMethods("trappist-1", 20, 1);
        for (const char* method : {"wh", "saba", "taylor", "ias15"})
            priceErrorsAndDerivatives("trappist-1", method, 0.3);
        priceErrorsAndDerivatives("solar-system", "auto", 30);
        compareSolarSystems();
        for (const int count : {1000, 2000, 4000, 8000, 32'000})
            compareGravity(count);
        compareSizes();
    }
}
