#include "core/nbody/integrators/planning_rules.h"

#include "core/nbody/integrators/close_groups.h"
#include "core/nbody/integrators/hierarchical.h"
#include "core/nbody/integrators/registry.h"
#include "core/nbody/integrators/taylor.h"

// The costs are nanoseconds, fitted to the timings of `./dev bench gravity`. Only their ratios matter.

namespace orrery {
namespace {

/// A method that is exact to rounding is worth this much more time than one that just meets the goal.
constexpr double worthOfExactness = 1.4;
/// Fixed steps see an abrupt term only by luck, so they must save this much to be worth the risk.
constexpr double riskOfAbruptTerms = 300;
/// No step may take longer, in nanoseconds, so that a run can be stopped.
constexpr double longestBearable = 1e8;
/// Kepler splitting suits a moon while the tide on it and its eccentricity stay below these.
constexpr double mostTide = 0.03, mostMoonEccentricity = 0.8;

double bodiesIn(const SystemProfile& profile) {
    return static_cast<double>(profile.state.size());
}

double riskOfFixedSteps(const SystemProfile& profile) {
    return profile.forces.anyTerm(&ForceTerm::isAbrupt) ? riskOfAbruptTerms : 1;
}

/// Of the dense transforms to and from Jacobi coordinates.
double transformCost(const SystemProfile& profile) {
    return 3 * squared(static_cast<double>(profile.forces.major));
}

/// Of a kick outside the vector kernels.
double generalKickCost(const SystemProfile& profile) {
    return profile.forces.pullCost() + profile.forces.termsCost() + 3 * transformCost(profile) + 400 +
           20 * bodiesIn(profile);
}

/// How far a step may exceed what the method would choose now, before `auto` chooses again.
double leewayOf(const Plan& plan, const SystemProfile& profile) {
    return profile.settings.step > 0 ? 2 : 1.25 * plan.calibration;
}

std::optional<Plan> proposeAdaptive(const Integrator& method, const SystemProfile& profile) {
    return Plan{&method,
                profile.settings.step > 0 ? profile.settings.step
                : profile.fastestRate > 0 ? roundedDown(method.stepShare / profile.fastestRate)
                                          : 1,
                method.tolerance * std::clamp(goalOf(profile.settings) / accuracyGoal, 1e-4, 1.0)};
}

/// The longest step of Kepler splitting on one level, or with `WithMoons` on two. It is 0 if the system does not suit
/// that at any step. For `forNow`, see `outerStep`.
template <bool WithMoons>
Limit keplerStep(const Integrator& method, const SystemProfile& profile, bool forNow) {
    if (!profile.hierarchy || !profile.ranges || !method.suits(profile.forces) ||
        profile.hierarchy->hasMoons() != WithMoons)
        return {0};
    const Hierarchy& hierarchy = *profile.hierarchy;
    for (Index i = 0; i < profile.state.size(); ++i)
        if (hierarchy.planetOf(i) != i && !(tideOn(hierarchy, profile.forces, profile.state, i) < mostTide &&
                                            profile.ranges->shapeOf(i).eccentricity < mostMoonEccentricity))
            return {0};
    if (WithMoons)
        return outerStep(hierarchy, profile.forces, profile.state, forNow);
    const Limit limit = keplerTime(profile.system, profile.state);
    return {method.stepShare * limit.time, limit.body};
}

template <bool WithMoons>
std::optional<Plan> proposeKepler(const Integrator& method, const SystemProfile& profile) {
    const Limit longest = keplerStep<WithMoons>(method, profile, true);
    const double asked = profile.settings.step;
    if (!std::isnormal(longest.time) || asked > 2 * longest.time)
        return std::nullopt;
    Plan plan{&method, asked > 0 ? asked : roundedDown(std::min(longest.time, profile.forces.longestStep())), 0,
              WithMoons ? 1.0 : 0.0, longest.body};
    // Moons have no other fast method, so their planets' step shrinks for as long as a pass lasts.
    const int halvings = WithMoons && asked == 0 && profile.keepsApart(plan, 1, true) ? 20 : 0;
    for (int k = 0; !profile.keepsApart(plan, (WithMoons ? 1 : 8) * leastReviewInterval); ++k) {
        if (k == halvings)
            return std::nullopt;
        plan.step = roundedDown(plan.step / 2);
        plan.limitingBody = -1;
    }
    return plan;
}

template <bool WithMoons>
std::int64_t keplerStepsThatHold(const Plan& plan, const SystemProfile& profile, std::int64_t wanted) {
    const auto exceeds = [&](bool forNow) {
        return plan.step > leewayOf(plan, profile) * keplerStep<WithMoons>(*plan.method, profile, forNow).time;
    };
    if (exceeds(true))
        return 0;
    if (WithMoons && exceeds(false))
        wanted = leastReviewInterval;
    while (wanted >= leastReviewInterval && !profile.keepsApart(plan, wanted))
        wanted /= 2;
    return wanted >= leastReviewInterval ? wanted : 0;
}

} // namespace

PlanningRules rules::taylor() {
    return {.propose = proposeAdaptive, .cost = [](const Plan&, const SystemProfile& profile) {
                const double stepsInRadian = profile.forces.anyTerm(&ForceTerm::isConstraint) ? 100 : 2;
                return stepsInRadian * (profile.fastestRate + 1e-300) * taylorStepCost(profile.forces) /
                       worthOfExactness;
            }};
}

PlanningRules rules::ias15() {
    return {.propose = proposeAdaptive, .cost = [](const Plan&, const SystemProfile& profile) {
                constexpr double stepsInRadian = 5, evaluationsInStep = 17;
                const double evaluation =
                    profile.forces.pullCost() + profile.forces.termsCost() + 150 + 25 * bodiesIn(profile);
                return stepsInRadian * (profile.fastestRate + 1e-300) * evaluationsInStep * evaluation /
                       worthOfExactness;
            }};
}

PlanningRules rules::saba() {
    return {.propose = proposeKepler<false>,
            .cost =
                [](const Plan& plan, const SystemProfile& profile) {
                    constexpr double kicks = 8;
                    const double kick = profile.forces.pullCost() + transformCost(profile) / 4 + 20 +
                                        5 * bodiesIn(profile) +
                                        (profile.forces.hasTerms() || profile.forces.major < profile.forces.massive
                                             ? generalKickCost(profile) / 2
                                             : 0);
                    return riskOfFixedSteps(profile) * kicks * kick / plan.step;
                },
            .stepsThatHold = keplerStepsThatHold<false>};
}

PlanningRules rules::hierarchical() {
    PlanningRules all{.propose = proposeKepler<true>, .stepsThatHold = keplerStepsThatHold<true>};
    all.cost = [](const Plan& plan, const SystemProfile& profile) -> double {
        if (!profile.hierarchy)
            return INFINITY;
        constexpr double outerKicks = 4;
        const double moons = moonsCost(*profile.hierarchy, profile.forces, profile.state, plan.step);
        return riskOfFixedSteps(profile) * (outerKicks * (generalKickCost(profile) + 500) / plan.step +
                                            moons / (plan.refinement > 0 ? plan.refinement : 1));
    };
    all.bearableStep = [](const Plan& plan, const System& system, const State& state) {
        const Hierarchy hierarchy = hierarchyOf(system, state);
        const double cost = moonsCost(hierarchy, system.forces, state, plan.step),
                     usual = outerStep(hierarchy, system.forces, state).time;
        return cost * plan.step > longestBearable && plan.step > usual
                   ? roundedDown(std::max(longestBearable / cost, usual))
                   : plan.step;
    };
    // Its inner scheme is of a higher order than the outer, and does as well with twice the step.
    all.stepForMoons = [](const Plan& plan, const Hierarchy& hierarchy, const ForceModel& forces, const State& state,
                          Index planet) {
        return innerStep(hierarchy, forces, state, planet).time * (plan.refinement > 0 ? plan.refinement : 1) / 2;
    };
    return all;
}

PlanningRules rules::hybrid() {
    PlanningRules all{.cheapestStep = cheapestHybridStep};
    all.propose = [](const Integrator& method, const SystemProfile& profile) -> std::optional<Plan> {
        constexpr Index fewBodies = 6, manyMasses = 50;
        if (profile.state.size() <= fewBodies || profile.forces.massive == 0)
            return std::nullopt;
        // Among many masses a tight tolerance would join them all in one group.
        const double tolerance = (profile.forces.massive > manyMasses ? 0.3 : 0.05) * goalOf(profile.settings);
        return planFor(method, {.step = profile.settings.step, .tolerance = tolerance}, profile.system, profile.state);
    };
    all.cost = [](const Plan& plan, const SystemProfile& profile) {
        return riskOfFixedSteps(profile) * hybridStepCost(profile.forces, profile.state, plan.step, plan.tolerance) /
               plan.step;
    };
    all.stepsThatHold = [](const Plan& plan, const SystemProfile& profile, std::int64_t wanted) {
        const double usual = plan.method->stepShare * hybridTime(profile.system, profile.state).time;
        return plan.step > 1.5 * leewayOf(plan, profile) * usual ? 0 : wanted;
    };
    all.bearableStep = [](const Plan& plan, const System& system, const State& state) {
        const double bearable = longestBearable + 4 * hybridStepCost(system.forces, state, plan.step, INFINITY);
        double step = plan.step;
        for (int k = 0; k < 30 && hybridStepCost(system.forces, state, step, plan.tolerance) > bearable; ++k)
            step = roundedDown(step / 2);
        return step;
    };
    return all;
}

} // namespace orrery
