#include "core/studies/chaos.h"

#include "core/studies/ensemble.h"
#include "core/studies/lane_terms.h"

namespace orrery {
namespace {

/// Each body takes some 8 kB in the lanes, and gravity there is a direct sum.
constexpr Index mostVariedBodies = 100'000;

double runToFirstCollision(Run& run, double until, const Progress& progress) {
    const double start = run.time();
    const auto horizon = [&] { return firstCollision(*run.snapshot(false).events, start, until); };
    run.advanceTo(until, [&](double time) {
        reportProgress(progress, (time - start) / (until - start));
        return horizon() == until;
    });
    return horizon();
}

} // namespace

void requireVariations(const Scenario& scenario) {
    if (scenario.isCloth() || scenario.bodies.empty())
        throw Error(Core::tr("MEGNO needs a gravity scenario with bodies."));
    if (scenario.bodies.size() > mostVariedBodies)
        throw Error(Core::tr("MEGNO takes at most %1 bodies.").arg(mostVariedBodies));
    if (!scenario.nbody().burns.empty())
        throw Error(Core::tr("MEGNO has no variational equations for “%1”.").arg("burns"));
    // These change the bodies themselves, or start and stop at a stroke.
    for (const ForceModel forces = forcesOf(scenario); const ForceTerm& term : forces.terms)
        if (term.evolve || !term.switchTimes.empty())
            throw Error(Core::tr("MEGNO has no variational equations for “%1”.").arg(term.label));
}

double firstCollision(const EventList& events, double start, double until) {
    for (const Event& event : events)
        if ((event.kind == Event::Kind::merge || event.kind == Event::Kind::bounce) &&
            (event.time - start) * (until - event.time) >= 0)
            until = event.time;
    return until;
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

Chaos measureChaos(const Scenario& scenario, double until, const Progress& progress, const EventList* events) {
    requireVariations(scenario);
    Run run(scenario);
    const MethodReport report = run.snapshot(false).report;
    const bool runsFirst = !events && scenario.nbody().collides();
    if (runsFirst)
        until = runToFirstCollision(run, until, stageOf(progress, 0, 0.5));
    else if (events)
        until = firstCollision(*events, scenario.time, until);
    const Member member{&scenario, until, report.method, report.step};
    MemberResult result =
        runEnsemble({&member, 1}, {.chaos = true, .history = true}, stageOf(progress, runsFirst ? 0.5 : 0, 1)).front();
    if (!result.failure.empty())
        throw Error(result.failure, Error::Cause::runStopped);
    return std::move(result.chaos);
}

} // namespace orrery
