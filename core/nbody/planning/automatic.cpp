#include "core/nbody/planning/automatic.h"

#include "core/nbody/integrators/granular.h"

namespace orrery {
namespace {

/// A plan is made again once it costs this much more, beside the cheapest, than it did when it was chosen.
constexpr double mostWaste = 2.5;

struct Candidate {
    Plan plan;
    double cost;
};

double costOf(const Plan& plan, const SystemProfile& profile) {
    return plan.method->rules.cost ? plan.method->rules.cost(plan, profile) : INFINITY;
}

/// What the methods offer before any error is measured, cheapest first.
std::vector<Candidate> candidatesFor(const SystemProfile& profile) {
    std::vector<Candidate> all;
    for (const Integrator& method : integrators())
        if (method.rules.propose && method.suits(profile.forces))
            if (const std::optional<Plan> plan = method.rules.propose(method, profile))
                all.push_back({*plan, costOf(*plan, profile)});
    std::ranges::stable_sort(all, {}, &Candidate::cost);
    return all;
}

/// Shortens the step until the measured error meets the goal, and returns that error. None if that takes more than
/// `budget`, or fails.
std::optional<ErrorRate> calibrate(Plan& plan, const SystemProfile& profile, double budget, double time) {
    for (int attempt = 0; attempt < 5; ++attempt) {
        const ErrorRate rate = probe(plan, profile.system, profile.state, time);
        const double excess = std::max(rate.ofMost, rate.perOrbit / outlierAllowance) / goalOf(profile.settings);
        if (excess <= 1)
            return rate;
        if (profile.settings.step > 0 || !std::isfinite(excess))
            return std::nullopt;
        const double share = std::clamp(0.9 * std::pow(excess, -0.25), 0.2, 0.8);
        plan.tolerance *= squared(share * share);
        if (attempt > 0 || plan.tolerance == 0) { // a tighter tolerance alone is tried first
            plan.step = roundedDown(plan.step * share);
            plan.refinement *= share;
            plan.calibration *= share;
        }
        if (const auto cheapestStep = plan.method->rules.cheapestStep)
            plan.step = roundedDown(1.001 * cheapestStep(profile.forces, profile.state, plan.step, plan.tolerance));
        if (costOf(plan, profile) > budget)
            return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

ChosenPlan automaticPlan(const IntegratorSettings& settings, const System& system, const State& state, double time) {
    if (isGranular(system, state))
        return {planFor(methodForGrains(), {.step = settings.step}, system, state)};
    if (isCollisionless(system.forces))
        return {planFor(methodForCrowds(), {.step = settings.step}, system, state)};

    const SystemProfile profile(settings, system, state);
    std::vector<Candidate> candidates = candidatesFor(profile);
    const double cheapest = candidates.front().cost;
    Candidate best = *std::ranges::find_if(candidates, [](const Candidate& one) { return one.plan.method->adaptive; });
    std::optional<ErrorRate> error;
    for (Candidate& candidate : candidates) {
        const auto rate =
            candidate.cost < best.cost ? calibrate(candidate.plan, profile, best.cost, time) : std::nullopt;
        if (const double cost = rate ? costOf(candidate.plan, profile) : INFINITY; cost < best.cost)
            std::tie(best, error) = std::pair(Candidate{candidate.plan, cost}, rate);
    }
    best.plan.costRatio = best.cost / cheapest;
    if (best.plan.method->adaptive)
        best.plan.step = planFor(*best.plan.method, {.step = settings.step}, system, state).step;
    return {best.plan, error};
}

std::int64_t stepsThatHold(const Plan& plan, const IntegratorSettings& settings, const System& system,
                           const State& state, std::int64_t wanted) {
    const SystemProfile profile(settings, system, state);
    if (costOf(plan, profile) > mostWaste * plan.costRatio * candidatesFor(profile).front().cost)
        return 0;
    return plan.method->rules.stepsThatHold ? plan.method->rules.stepsThatHold(plan, profile, wanted) : wanted;
}

} // namespace orrery
