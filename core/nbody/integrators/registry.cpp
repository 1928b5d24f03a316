#include "core/nbody/integrators/registry.h"

#include "core/nbody/integrators/hierarchical.h"
#include "core/nbody/integrators/hybrid.h"
#include "core/nbody/integrators/ias15.h"
#include "core/nbody/integrators/runge_kutta.h"
#include "core/nbody/integrators/splitting.h"
#include "core/nbody/integrators/wisdom_holman.h"

namespace orrery {
namespace {

template <const Scheme& (*Table)()>
std::unique_ptr<Stepper> splittingBy(const StepperSetup& setup) {
    return makeSplitting(setup, Table());
}

template <const Scheme& (*Table)()>
std::unique_ptr<Stepper> keplerSplittingBy(const StepperSetup& setup) {
    return makeWisdomHolman(setup, Table());
}

Limit hierarchicalTime(const System& system, const State& state) {
    return outerStep(Hierarchy::nested(system, state), system.forces, state);
}

/// The hybrid method hands fast periapses over, so only the size of the orbits limits it.
Limit hybridTime(const System& system, const State& state) {
    const Hierarchy hierarchy = Hierarchy::flat(system, state);
    Limit limit;
    for (Index i = 0; i < state.size(); ++i)
        if (i != hierarchy.root)
            limit.tighten(std::sqrt(cubed(hierarchy.ranks[i]) / system.forces.gm[hierarchy.root]), i);
    return limit;
}

/// How a method's step is chosen. The fields are those of `Integrator`.
struct Stepping {
    double share, warningShare = 0, tolerance = 0;
    decltype(Integrator::timescale) timescale = dynamicalTime;
};

Integrator general(MethodInfo info, const Stepping& step, decltype(Integrator::make) make) {
    return {std::move(info), false, step.tolerance, step.share, step.warningShare, step.timescale, make};
}

Integrator keplerian(MethodInfo info, const Stepping& step, decltype(Integrator::make) make) {
    Integrator method = general(std::move(info), step, make);
    method.keplerian = true;
    return method;
}

/// Why a method cannot move this system; empty if it can.
std::string objection(const Integrator& method, const ForceModel& forces, bool watched) {
    if (!method.keplerian)
        return {};
    if (forces.massive == 0)
        return Core::tr("%1 needs a body with mass for the others to orbit.").arg(method.id);
    if (forces.softening > 0)
        return Core::tr("%1 cannot carry softening, as it drifts on exact Kepler orbits.").arg(method.id);
    if (forces.tree)
        return Core::tr("%1 cannot carry tree gravity. Set gravity to direct.").arg(method.id);
    if (forces.massive > JacobiFrame::mostMassive)
        return Core::tr("%1 takes at most %2 bodies with mass.").arg(method.id, JacobiFrame::mostMassive);
    if (watched && method.make == makeHierarchical)
        return Core::tr("%1 cannot search for collisions or events, as a moon may go round many times in one step.")
            .arg(method.id);
    return {};
}

/// A step of two digits, so that a tiny change to the system seldom changes it.
double roundedDown(double step) {
    const double digit = std::pow(10.0, std::floor(std::log10(step)) - 1);
    return *parseNumber(formatNumber(std::floor(step / digit) * digit, 3));
}

Plan planFor(const Integrator& method, const IntegratorSettings& settings, const System& system, const State& state) {
    const Limit limit = method.timescale(system, state);
    Plan plan{&method, settings.step, settings.tolerance > 0 ? std::max(settings.tolerance, 1e-16) : method.tolerance,
              limit.body};
    plan.safeStep = method.adaptive ? INFINITY : method.warningShare * limit.time;
    if (plan.step == 0)
        plan.step = limit.body < 0 ? 1 : roundedDown(method.stepShare * limit.time);
    return plan;
}

Plan automaticPlan(const IntegratorSettings& settings, const System& system, const State& state, bool watched) {
    const ForceModel& forces = system.forces;
    const auto with = [&](const char* id) { return planFor(integratorNamed(id), settings, system, state); };
    // IAS15 copes with anything, but needs some twenty force evaluations a step, at the pace of the fastest body.
    const bool affordable = !forces.tree && state.size() * forces.massive <= 20'000;
    const bool hasCentre = forces.massive > 0 && forces.gm.maxCoeff() > 0.9 * forces.gm.sum();
    if (hasCentre && state.size() > 1 && !forces.external) {
        const bool moons = Hierarchy::nested(system, state).hasMoons();
        if (const char* fast = moons ? "hierarchical" : "saba";
            objection(integratorNamed(fast), forces, watched).empty()) {
            Plan plan = with(fast);
            plan.guarded = !watched && isOrderly(system, state, plan.step, plan.step * guardInterval);
            if (plan.guarded)
                return plan;
            plan.rough = true;
            if (!affordable)
                return moons ? plan : with("hybrid");
        }
    }
    if (affordable || (!forces.tree && forces.softening == 0 && forces.massive <= 500))
        return with("ias15");
    Plan plan = with("leapfrog");
    plan.rough = forces.softening == 0;
    return plan;
}

} // namespace

std::string describeTraits(const MethodInfo& method) {
    const Text pattern = method.adaptive     ? Core::tr("order %1, adaptive")
                         : method.symplectic ? Core::tr("order %1, symplectic")
                                             : Core::tr("order %1");
    return pattern.arg(method.order);
}

const std::vector<Integrator>& integrators() {
    using namespace schemes;
    const auto symmetric = [](const char* id, const std::string& label, int order) {
        return MethodInfo{.id = id, .label = label, .order = order, .symplectic = true, .reversible = true};
    };
    static const std::vector<Integrator> all{
        general({"euler", Core::tr("Euler"), 1}, {.share = 0.001, .warningShare = 0.02}, makeEuler),
        general({.id = "symplectic-euler", .label = Core::tr("Symplectic Euler"), .order = 1, .symplectic = true},
                {.share = 0.005, .warningShare = 0.1}, splittingBy<symplecticEuler>),
        general(symmetric("leapfrog", Core::tr("Leapfrog"), 2), {.share = 0.03, .warningShare = 0.3},
                splittingBy<leapfrog>),
        general({"rk4", Core::tr("Runge-Kutta 4"), 4}, {.share = 0.03, .warningShare = 0.3}, makeKutta1901),
        general(symmetric("yoshida4", Core::tr("Yoshida 4"), 4), {.share = 0.03, .warningShare = 0.3},
                splittingBy<yoshida1990Order4>),
        general(symmetric("yoshida6", Core::tr("Yoshida 6"), 6), {.share = 0.08, .warningShare = 0.5},
                splittingBy<yoshida1990Order6>),
        general({.id = "dopri5", .label = Core::tr("Dormand-Prince 5"), .order = 5, .adaptive = true},
                {.share = 0.01, .tolerance = 1e-12}, makeDormandPrince1980),
        general({.id = "ias15", .label = Core::tr("IAS15"), .order = 15, .adaptive = true},
                {.share = 0.05, .tolerance = ias15Tolerance}, makeIas15),
        keplerian(symmetric("wh", Core::tr("Wisdom-Holman"), 2),
                  {.share = 0.3, .warningShare = 1, .timescale = keplerTime}, keplerSplittingBy<leapfrog>),
        keplerian(symmetric("saba", Core::tr("SABA (10, 6, 4)"), 4),
                  {.share = 0.5, .warningShare = 2, .timescale = keplerTime}, keplerSplittingBy<blanes2013Aba1064>),
        keplerian({"hybrid", Core::tr("Hybrid"), 2}, {.share = 0.2, .warningShare = 0.6, .timescale = hybridTime},
                  makeHybrid),
        keplerian(symmetric("hierarchical", Core::tr("Hierarchical"), 2),
                  {.share = 1, .warningShare = 3, .timescale = hierarchicalTime}, makeHierarchical)};
    return all;
}

void requireSuitable(const Integrator& method, const ForceModel& forces, bool watched) {
    if (const std::string reason = objection(method, forces, watched); !reason.empty())
        throw Error(reason);
}

Plan makePlan(const IntegratorSettings& settings, const System& system, const State& state, bool watched) {
    if (settings.method == "auto")
        return automaticPlan(settings, system, state, watched);
    const Integrator& method = integratorNamed(settings.method);
    requireSuitable(method, system.forces, watched);
    return planFor(method, settings, system, state);
}

} // namespace orrery
