#include "core/nbody/integrators/registry.h"

#include "core/nbody/integrators/granular.h"
#include "core/nbody/integrators/hierarchical.h"
#include "core/nbody/integrators/hybrid.h"
#include "core/nbody/integrators/ias15.h"
#include "core/nbody/integrators/runge_kutta.h"
#include "core/nbody/integrators/splitting.h"
#include "core/nbody/integrators/taylor.h"
#include "core/nbody/integrators/wisdom_holman.h"

namespace orrery {
namespace {

template <const Scheme& (*Table)()>
std::unique_ptr<Stepper> splittingBy(const StepperSetup& setup) {
    return makeSplitting(setup, Table());
}

Limit hierarchicalTime(const System& system, const State& state) {
    return outerStep(hierarchyOf(system, state), system.forces, state);
}

std::string needsExactGravity(const ForceModel& forces) {
    if (forces.box)
        return Core::tr("%1 cannot carry a box. Choose ias15 or granular.");
    return forces.tree ? Core::tr("%1 cannot carry tree gravity. Set gravity to direct.") : std::string();
}

std::string needsJacobiFrame(const ForceModel& forces) {
    if (forces.box)
        return needsExactGravity(forces);
    if (forces.major == 0)
        return Core::tr("%1 needs a body with mass for the others to orbit.");
    if (forces.softening > 0)
        return Core::tr("%1 cannot carry softening, as it drifts on exact Kepler orbits.");
    if (forces.major < forces.massive && forces.gm.head(forces.major).maxCoeff() < forces.gm.maxCoeff())
        return Core::tr("%1 cannot leave out the pulls between minor bodies. Choose ias15 or hybrid.");
    if (forces.major > JacobiFrame::mostMassive && !forces.tree)
        return Core::tr("%1 takes at most %2 bodies with mass.").arg("%1", JacobiFrame::mostMassive);
    return needsExactGravity(forces);
}

std::string needsAllPulls(const ForceModel& forces) {
    return forces.major < forces.massive
               ? Core::tr("%1 cannot leave out the pulls between minor bodies. Choose ias15 or hybrid.")
               : needsJacobiFrame(forces);
}

std::string needsFewPairs(const ForceModel& forces) {
    return attractingPairs(forces) > mostTaylorPairs
               ? Core::tr("%1 takes at most %2 pairs of bodies that attract each other.").arg("%1", mostTaylorPairs)
               : needsExactGravity(forces);
}

/// What a row gives beside its `MethodInfo`. The fields are those of `Integrator`.
struct Stepping {
    double share, warningShare = 0, tolerance = 0;
    decltype(Integrator::timescale) timescale = dynamicalTime;
    std::optional<Resolution> resolution;
    std::optional<Coarsening> coarsening;
    decltype(Integrator::objection) objection = nullptr;
    bool longSteps = false;
    PlanningRules rules;
};

Integrator general(MethodInfo info, const Stepping& step, decltype(Integrator::make) make) {
    const Resolution resolution =
        step.resolution.value_or(Resolution{.order = std::max(2, info.order), .leastTurn = step.warningShare});
    // Ten times the error, where that leaves the method stable.
    const Coarsening coarsening =
        step.coarsening.value_or(Coarsening{.step = std::min(std::pow(10.0, 1.0 / info.order), 3.3)});
    return {std::move(info),   make,           false,      step.longSteps, step.tolerance, step.share,
            step.warningShare, step.timescale, resolution, coarsening,     step.objection, step.rules};
}

Integrator keplerian(MethodInfo info, const Stepping& step, decltype(Integrator::make) make) {
    Integrator method = general(std::move(info), step, make);
    method.keplerian = method.longSteps = true;
    method.objection = step.objection ? step.objection : needsJacobiFrame;
    return method;
}

template <const Scheme& (*Table)()>
Integrator keplerSplitting(MethodInfo info, const Stepping& step) {
    Integrator method =
        keplerian(std::move(info), step, [](const StepperSetup& setup) { return makeWisdomHolman(setup, Table()); });
    method.scheme = &Table();
    return method;
}

Integrator granular(MethodInfo info) {
    Integrator method = general(std::move(info),
                                {.share = 1,
                                 .warningShare = 5,
                                 .timescale = granularStep,
                                 .resolution = {{.order = 2, .leastTurn = 0.3}},
                                 .coarsening = {{.step = 2.5}}},
                                makeGranular);
    method.bounces = true;
    return method;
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
                {.share = 0.01, .tolerance = 1e-12, .coarsening = {{.tolerance = 15}}}, makeDormandPrince1980),
        general({.id = "ias15", .label = Core::tr("IAS15"), .order = 15, .adaptive = true},
                {.share = 0.05,
                 .tolerance = ias15Tolerance,
                 .coarsening = {{.tolerance = 4, .droppedBits = 5}},
                 .rules = rules::ias15()},
                makeIas15),
        general({.id = "taylor", .label = Core::tr("Taylor series"), .order = highestTaylorOrder, .adaptive = true},
                {.share = 0.3,
                 .tolerance = taylorTolerance,
                 .coarsening = {{.tolerance = 100, .droppedBits = 5}},
                 .objection = needsFewPairs,
                 .longSteps = true,
                 .rules = rules::taylor()},
                makeTaylor),
        keplerSplitting<leapfrog>(symmetric("wh", Core::tr("Wisdom-Holman"), 2),
                                  {.share = 0.3,
                                   .warningShare = 1,
                                   .timescale = keplerTime,
                                   .resolution = {{.order = 2, .leastTurn = 0.5}},
                                   .coarsening = {{.step = 2.3}}}),
        keplerSplitting<blanes2013Aba1064>(symmetric("saba", Core::tr("SABA (10, 6, 4)"), 4),
                                           {.share = 0.5,
                                            .warningShare = 2,
                                            .timescale = keplerTime,
                                            .resolution = {{10, 1e-3, 4}},
                                            .coarsening = {{.step = 1.8}},
                                            .rules = rules::saba()}),
        keplerian({"hybrid", Core::tr("Hybrid"), 2},
                  {.share = 0.3,
                   .warningShare = 1.5,
                   .tolerance = hybridTolerance,
                   .timescale = hybridTime,
                   .coarsening = {{.step = 1.5, .tolerance = 20}},
                   .objection = needsExactGravity,
                   .rules = rules::hybrid()},
                  makeHybrid),
        keplerian(symmetric("hierarchical", Core::tr("Hierarchical"), 2),
                  {.share = 1,
                   .warningShare = 3,
                   .timescale = hierarchicalTime,
                   .resolution = {{8, 3e-3}},
                   .coarsening = {{.step = 1.8}},
                   .objection = needsAllPulls,
                   .rules = rules::hierarchical()},
                  makeHierarchical),
        granular({.id = "granular", .label = Core::tr("Granular"), .order = 2, .reversible = true})};
    return all;
}

const Integrator& referenceMethod() {
    static const Integrator method = [] {
        Integrator extended = general(
            {.id = "ias15-extended", .label = Core::tr("IAS15 in extended precision"), .order = 15, .adaptive = true},
            {.share = 0.05, .tolerance = ias15Tolerance / 10, .coarsening = {{.tolerance = 4, .droppedBits = 5}}},
            makeExtendedIas15);
        extended.precision = std::numeric_limits<long double>::epsilon() / 2;
        return extended;
    }();
    return method;
}

void requireSuitable(const Integrator& method, const ForceModel& forces) {
    if (!method.suits(forces))
        throw Error(Text(method.objection(forces)).arg(method.id));
}

} // namespace orrery
