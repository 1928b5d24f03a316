#include "core/nbody/integrators/plan.h"

#include "core/nbody/integrators/registry.h"

namespace orrery {

std::unique_ptr<Stepper> Plan::start(std::shared_ptr<const System> system, const State& state, double time,
                                     const Coarsening& coarsening, const TermSums& sums) const {
    return method->make(
        {std::move(system), state, step, tolerance * coarsening.tolerance, time, refinement, coarsening, sums});
}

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
    if (settings.step > 0) {
        if (method.rules.bearableStep)
            plan.step = method.rules.bearableStep(plan, system, state);
        return plan;
    }
    plan.step = roundedDown(std::min(limit.body < 0 ? 1 : method.stepShare * limit.time, system.forces.longestStep()));
    if (method.rules.cheapestStep && limit.body >= 0)
        plan.step = roundedDown(method.rules.cheapestStep(system.forces, state, plan.step, plan.tolerance));
    return plan;
}

} // namespace orrery
