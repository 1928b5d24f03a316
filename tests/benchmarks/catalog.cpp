// What it costs to bring a catalogue to a scenario's date, in time and in accuracy.

#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/formats/examples.h"
#include "core/orbits/kepler.h"
#include "core/run/run.h"
#include "core/studies/import/import.h"

#include <cstdio>

namespace orrery {
namespace {

struct Catalogue {
    int count = 0;
    double innerAu = 0, outerAu = 0;
    double years = 0;       ///< From the scenario's date to the catalogue's epoch.
    int stragglerEvery = 1; ///< One row in so many has an epoch of its own, as lost asteroids have in MPCORB.

    double days() const { return 365.25 * years; }
};

Table tableOf(const Catalogue& catalogue) {
    Random random(1);
    std::string text = "name,a (au),e,i,node,peri,ma,epoch\n";
    for (int k = 0; k < catalogue.count; ++k) {
        text += "A" + std::to_string(k);
        for (const auto& [low, high] :
             {std::pair{catalogue.innerAu, catalogue.outerAu}, {0, 0.25}, {0, 20}, {0, 360}, {0, 360}, {0, 360}})
            text += "," + formatNumber(random.uniform(low, high));
        const double share = k % catalogue.stragglerEvery == 1 ? random.uniform() : 1;
        text += "," + formatNumber(2451545 + catalogue.days() * share) + "\n";
    }
    return readTable(text);
}

/// The best of two, as other programs only ever slow a run down.
double bestSeconds(const std::function<void()>& work) {
    double best = INFINITY;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const Stopwatch watch;
        work();
        best = std::min(best, watch.seconds());
    }
    return best;
}

/// Against a run of the same bodies, span and tolerance.
bool carriesQuickly(const Catalogue& catalogue) {
    const Scenario planets = loadExample("solar-system");
    const Table table = tableOf(catalogue);
    Scenario scenario;
    const double carrying = bestSeconds([&] { scenario = importTable(table, &planets, false).scenario; });
    scenario.integrator.tolerance = 1e-12;
    const double running = bestSeconds([&] { Run(scenario).advanceTo(scenario.timeAt(catalogue.days() * si::day)); });
    std::printf("%6d rows, %4d at epochs of their own: carried in %.2f s, run %.2f s, ratio %.2f (at most 2)\n",
                catalogue.count, catalogue.stragglerEvery > 1 ? catalogue.count / catalogue.stragglerEvery : 0,
                carrying, running, carrying / running);
    return carrying <= 2 * running;
}

/// Runs the imported rows back to their epoch, where they should be on the orbits that the table gave.
void reportWorstMiss(const Catalogue& catalogue) {
    const Scenario planets = loadExample("solar-system");
    const Table table = tableOf(catalogue);
    Scenario scenario = importTable(table, &planets, false).scenario;
    scenario.integrator.method = "ias15";
    Run run(scenario, Estimate::off);
    run.advanceTo(scenario.timeAt(catalogue.days() * si::day));
    const Scenario then = inUnits(run.snapshot(false).asScenario(), Units::astronomical());
    const Index sun = then.bodies.find("Sun");
    double worst = 0;
    for (const Record& record : table.records) {
        const Motion reached = then.bodies[then.bodies.find(record.body.name)].motion - then.bodies[sun].motion;
        worst = std::max(worst, (reached - motionOn(*record.orbit, then.gm(sun))).position.norm());
    }
    std::printf("%6d rows from %g to %g au, carried for %g years: the worst misses by %.3g m\n", catalogue.count,
                catalogue.innerAu, catalogue.outerAu, catalogue.years, worst * si::au);
}

} // namespace
} // namespace orrery

int main() {
    using namespace orrery;
    reportWorstMiss({.count = 300, .innerAu = 0.8, .outerAu = 1.4, .years = 3});
    reportWorstMiss({.count = 200, .innerAu = 2.1, .outerAu = 3.3, .years = 26});
    reportWorstMiss({.count = 10, .innerAu = 2, .outerAu = 4, .years = 150});
    const bool small = carriesQuickly({.count = 2000, .innerAu = 2.1, .outerAu = 3.3, .years = 26}),
               mixed =
                   carriesQuickly({.count = 5000, .innerAu = 2.1, .outerAu = 3.3, .years = 26, .stragglerEvery = 100});
    return small && mixed ? 0 : 1;
}
