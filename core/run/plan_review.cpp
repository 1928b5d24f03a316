#include "core/run/plan_review.h"

namespace orrery {
namespace {

constexpr std::int64_t longestReviewInterval = 2048;

void judgeChosenStep(const PlanReview::Subject& run, const Limit& limit, WarningList& warnings) {
    const double safe = run.plan.method->warningShare * limit.time;
    if (limit.body < 0 || run.plan.step <= safe || warnings.isFull(Warning::Kind::longStep))
        return;
    const OrderedBodies& bodies = run.bodies;
    const Index partner = isCollisionless(bodies.forces()) ? -1 : partnerOf(bodies.forces(), run.state, limit.body);
    warnings.add({Warning::Kind::longStep,
                  run.time,
                  bodies.body(limit.body).name,
                  partner < 0 ? "" : bodies.body(partner).name,
                  {run.plan.step, safe}});
}

void judgeTerms(const PlanReview::Subject& run, WarningList& warnings) {
    const ForceModel& forces = run.bodies.forces();
    for (const ForceTerm& term : forces.terms)
        if (const auto fault =
                term.breakdown ? term.breakdown(term, forces.instantAt(run.time, run.state)) : std::nullopt)
            warnings.add({fault->kind, run.time, run.bodies.body(fault->body).name});
}

} // namespace

bool PlanReview::review(const Subject& run, bool fresh, WarningList& warnings) {
    const System& system = run.bodies.system;
    const IntegratorSettings& settings = run.bodies.scenario.integrator;
    const bool isCrowd = isCollisionless(system.forces) || run.bodies.bounceWithin(*run.plan.method),
               automatic = settings.method == "auto" && !isCrowd;
    // A crowd of grains may heat up, and then needs a shorter step.
    if (run.plan.method->bounces && !fresh && settings.method == "auto" && settings.step == 0 &&
        run.plan.step > 1.5 * run.plan.method->timescale(system, run.state).time)
        return false;

    std::int64_t interval = fresh ? leastReviewInterval : std::min(2 * m_interval, longestReviewInterval);
    if (!run.plan.method->adaptive && (run.steps == 0 || !isCrowd) &&
        (automatic || !warnings.isFull(Warning::Kind::longStep))) {
        const Limit limit = run.plan.method->timescale(system, run.state);
        if (!automatic)
            judgeChosenStep(run, limit, warnings);
        const bool isChanging = !(std::abs(limit.time / std::exchange(m_lastTimescale, limit.time) - 1) < 0.1);
        if (isChanging && std::isfinite(limit.time) && run.plan.method->tolerance == 0)
            interval = std::max(leastReviewInterval, interval / 4);
    }
    if (automatic && !fresh && (interval = stepsThatHold(run.plan, settings, system, run.state, interval)) == 0)
        return false;
    if (system.forces.changesMasses())
        interval = leastReviewInterval;
    if (automatic && (fresh || run.steps >= m_nextProbe) && !measure(run, fresh, warnings))
        return false;
    judgeTerms(run, warnings);

    m_interval = interval;
    m_nextReview = run.steps + std::llround(static_cast<double>(interval) / run.coarsening);
    return true;
}

bool PlanReview::measure(const Subject& run, bool fresh, WarningList& warnings) {
    if (!fresh && run.plan.costRatio > 1.5)
        return false; // what ruled a cheaper plan out may have passed
    const ErrorRate rate = run.error ? *run.error : probe(run.plan, run.bodies.system, run.state, run.time);
    // Probes take a hundredth of the time at first, and later a thousandth.
    m_nextProbe = run.steps + std::clamp(run.steps, 100 * rate.steps, 1000 * rate.steps) + 1;
    const bool missed = rate.perOrbit > outlierAllowance * goalOf(run.bodies.scenario.integrator);
    if (missed && !fresh && !run.plan.method->adaptive)
        return false;
    if (missed && rate.perOrbit > outlierAllowance * accuracyGoal && rate.body >= 0)
        warnings.add({Warning::Kind::missedGoal, run.time, run.bodies.body(rate.body).name, "", {rate.perOrbit}});
    return true;
}

void PlanReview::bringForward(std::int64_t step) {
    m_nextReview = std::min(m_nextReview, step);
    m_interval = leastReviewInterval / 2;
}

void PlanReview::transfer(const Archive& archive) {
    archive.field("next_review", m_nextReview);
    archive.field("interval", m_interval);
    archive.require(m_interval > 0, "interval");
    archive.field("next_probe", m_nextProbe);
    archive.field("timescale", m_lastTimescale);
}

} // namespace orrery
