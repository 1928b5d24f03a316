#include "core/nbody/planning/plan.h"

#include "core/nbody/integrators/close_groups.h"
#include "core/nbody/integrators/hierarchical.h"
#include "core/nbody/integrators/hybrid.h"

namespace orrery {

double roundedDown(double step) {
    const double digit = std::pow(10.0, std::floor(std::log10(step)) - 1);
    return parseNumber(formatNumber(std::floor(step / digit) * digit, 3)).value_or(step);
}

Plan planFor(const Integrator& method, const IntegratorSettings& settings, const System& system, const State& state) {
    requireSuitable(method, system.forces);
    const Limit limit = method.timescale(system, state);
    const double tightest = std::min(1e-16, 1e-4 * method.tolerance);
    Plan plan{&method, settings.step,
              settings.tolerance > 0 && method.tolerance > 0 ? std::max(settings.tolerance, tightest)
                                                             : method.tolerance};
    plan.limitingBody = limit.body;
    if (plan.step == 0)
        plan.step =
            roundedDown(std::min(limit.body < 0 ? 1 : method.stepShare * limit.time, system.forces.longestStep()));
    if (method.make == makeHybrid && settings.step == 0 && limit.body >= 0)
        plan.step = roundedDown(cheapestHybridStep(system.forces, state, plan.step, plan.tolerance));
    if (settings.step == 0)
        return plan;

    // No step may take so long that a run cannot be stopped.
    constexpr double mostNanoseconds = 1e8;
    if (method.make == makeHierarchical) {
        const double cost = moonsCost(Hierarchy::nested(system, state), system.forces, state, plan.step);
        if (cost * plan.step > mostNanoseconds && plan.step > limit.time)
            plan.step = roundedDown(std::max(mostNanoseconds / cost, limit.time));
    } else if (method.make == makeHybrid) {
        const double bearable = mostNanoseconds + 4 * hybridStepCost(system.forces, state, plan.step, INFINITY);
        for (int k = 0; k < 30 && hybridStepCost(system.forces, state, plan.step, plan.tolerance) > bearable; ++k)
            plan.step = roundedDown(plan.step / 2);
    }
    return plan;
}

} // namespace orrery
