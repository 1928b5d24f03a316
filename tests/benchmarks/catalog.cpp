// What it costs to bring a catalogue to a scenario's date, beside a run of the same bodies, span and tolerance.

#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/formats/examples.h"
#include "core/run/run.h"
#include "core/studies/import/import.h"

#include <cstdio>

namespace orrery {
namespace {

constexpr double spanInDays = 9600;

/// A main belt, of which one row in `stragglerEvery` has an epoch of its own, as lost asteroids have in MPCORB.
std::string beltTable(int count, int stragglerEvery) {
    Random random(1);
    std::string text = "name,a (au),e,i,node,peri,ma,epoch\n";
    for (int k = 0; k < count; ++k) {
        text += "A" + std::to_string(k);
        for (const auto& [low, high] : {std::pair{2.1, 3.3}, {0, 0.25}, {0, 20}, {0, 360}, {0, 360}, {0, 360}})
            text += "," + formatNumber(random.uniform(low, high));
        text += "," + formatNumber(2451545 + spanInDays * (k % stragglerEvery == 1 ? random.uniform() : 1)) + "\n";
    }
    return text;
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

bool carriesQuickly(int count, int stragglerEvery) {
    const Scenario planets = loadExample("solar-system");
    const Table table = readTable(beltTable(count, stragglerEvery));
    Scenario scenario;
    const double carrying = bestSeconds([&] { scenario = importTable(table, &planets, false).scenario; });
    scenario.integrator.tolerance = 1e-12;
    const double running = bestSeconds([&] { Run(scenario).advanceTo(scenario.timeAt(spanInDays * si::day)); });
    std::printf("%6d rows, %4d at epochs of their own: carried in %.2f s, run %.2f s, ratio %.2f (at most 2)\n", count,
                stragglerEvery > 1 ? count / stragglerEvery : 0, carrying, running, carrying / running);
    return carrying <= 2 * running;
}

} // namespace
} // namespace orrery

int main() {
    const bool small = orrery::carriesQuickly(2000, 1), mixed = orrery::carriesQuickly(5000, 100);
    return small && mixed ? 0 : 1;
}
