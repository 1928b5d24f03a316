#include "core/nbody/planning/plan.h"

#include "core/nbody/integrators/hierarchical.h"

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
    if (method.make == makeHierarchical && settings.step > 0) { // no step may take so long that a run cannot be stopped
        const double cost = moonsCost(Hierarchy::nested(system, state), system.forces, state, plan.step);
        if (cost * plan.step > 1e8 && plan.step > limit.time)
            plan.step = roundedDown(std::max(1e8 / cost, limit.time));
    }
    return plan;
}

} // namespace orrery
