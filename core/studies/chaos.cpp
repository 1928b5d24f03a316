#include "core/studies/chaos.h"

#include "core/run/variations.h"

namespace orrery {
namespace {

/// Gravity with variations is a direct sum.
constexpr Index mostVariedBodies = 100'000;

} // namespace

void requireVariations(const Scenario& scenario) {
    if (scenario.isCloth() || scenario.bodies.empty())
        throw Error(Core::tr("MEGNO needs a gravity scenario with bodies."));
    if (scenario.bodies.size() > mostVariedBodies)
        throw Error(Core::tr("MEGNO takes at most %1 bodies.").arg(mostVariedBodies));
}

std::string describeChaos(const Chaos& chaos, const Units& units) {
    const std::string megno = Core::number(chaos.megno, 4);
    return chaos.lyapunovTime ? Core::tr("MEGNO: %1. The motion is chaotic, with a Lyapunov time of about %2.")
                                    .arg(megno, formatQuantity(*chaos.lyapunovTime, dimension::time, units, 2))
                              : Core::tr("MEGNO: %1. No chaos shows in this time.").arg(megno);
}

std::string describeChaosEnd(const Chaos& chaos, const Scenario& scenario) {
    return Core::tr("MEGNO covers the time up to the first collision, at %1.").arg(describeTime(chaos.until, scenario));
}

Run chaosRun(const Scenario& scenario, Estimate estimate) {
    requireVariations(scenario);
    return Run(makeSimulation(scenario, chaosVariations(scenario), estimate), scenario.time);
}

Chaos chaosIn(const Snapshot& snapshot) {
    const VariedSnapshot& varied = *snapshot.varied;
    if (!varied.chaos)
        return {};
    Chaos chaos{varied.chaos->whole(), varied.time};
    for (const Index row : varied.bodies->places)
        chaos.bodies.push_back(varied.chaos->ofBody(row));
    return chaos;
}

Chaos measureChaos(const Scenario& scenario, double until, const Progress& progress) {
    Run run = chaosRun(scenario, Estimate::off);
    const auto points = static_cast<int>(std::clamp<Index>(100'000 / scenario.bodies.size(), 10, 999));
    std::vector<double> times, history;
    for (int point = 0;; ++point) {
        const double share = static_cast<double>(point) / points;
        reportProgress(progress, share);
        runTo(run, std::lerp(scenario.time, until, share),
              stageOf(progress, std::max(0.0, share - 1.0 / points), share));
        const Snapshot now = run.snapshot();
        Chaos chaos = chaosIn(now);
        times.push_back(chaos.until);
        history.push_back(chaos.megno);
        if (point == points || now.varied->hasEnded) {
            std::tie(chaos.times, chaos.history) = std::pair(std::move(times), std::move(history));
            return chaos;
        }
    }
}

} // namespace orrery
