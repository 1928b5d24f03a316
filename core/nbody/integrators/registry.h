#pragma once

#include "core/nbody/integrators/planning_rules.h"
#include "core/nbody/integrators/schemes.h"
#include "core/nbody/integrators/timescales.h"

namespace orrery {

/// What a menu, the CLI and the tests know of any method.
struct MethodInfo {
    std::string id;
    std::string label;
    int order = 0;
    bool adaptive = false;
    bool symplectic = false;
    bool reversible = false;
};

/// Such as "order 2, symplectic".
std::string describeTraits(const MethodInfo& method);

/// All that the engine knows of a method.
struct Integrator : MethodInfo {
    std::unique_ptr<Stepper> (*make)(const StepperSetup&) = nullptr;
    /// Whether it drifts on Kepler orbits, and so is often better than its order.
    bool keplerian = false;
    /// Whether one step can hold more of a pass than a cubic through its ends would show.
    bool longSteps = false;
    /// The default; 0 if it has none. A method with one follows close passes by itself.
    double tolerance = 0;
    /// The automatic step, and the longest that gets no warning, as shares of `timescale`.
    double stepShare = 0, warningShare = 0;
    Limit (*timescale)(const System&, const State&) = dynamicalTime;
    Resolution resolution;
    /// What makes its error several times larger, for the shadow run that measures it.
    Coarsening coarsening;
    /// Why it cannot move a system, as a message in which %1 is its id; empty if it can. It may be null.
    std::string (*objection)(const ForceModel&) = nullptr;
    PlanningRules rules;
    /// The relative rounding of its arithmetic.
    double precision = 1e-16;
    /// Whether it bounces a system's hard spheres within its steps, so that no bounce ends one.
    bool bounces = false;
    /// Its kicks and drifts, if it is Kepler splitting on one level and nothing more.
    const Scheme* scheme = nullptr;

    bool suits(const ForceModel& forces) const { return !objection || objection(forces).empty(); }
};

/// Every N-body method. Menus, files, the CLI and the convergence tests all iterate over this list.
const std::vector<Integrator>& integrators();
/// Throws, with a suggestion, if there is no such method.
template <class Method>
const Method& methodNamed(const std::vector<Method>& methods, const std::string& id) {
    std::vector<std::string> ids{"auto"};
    for (const Method& method : methods) {
        if (method.id == id)
            return method;
        ids.push_back(method.id);
    }
    throw Error(Core::tr("“%1” is not a method for this kind of scenario. %2").arg(excerpt(id), suggestion(id, ids)));
}

/// IAS15 in extended precision. It is in no menu, and serves as the reference of comparisons.
const Integrator& referenceMethod();

inline const Integrator& integratorNamed(const std::string& id) {
    return id == referenceMethod().id ? referenceMethod() : methodNamed(integrators(), id);
}

/// The method for bodies that stand for a smooth distribution, where one force evaluation a step is best.
inline const Integrator& methodForCrowds() {
    return integratorNamed("leapfrog");
}
/// The same for a crowd that `isGranular`.
inline const Integrator& methodForGrains() {
    return integratorNamed("granular");
}

/// Throws the reason if the method cannot carry these forces.
void requireSuitable(const Integrator& method, const ForceModel& forces);

} // namespace orrery
