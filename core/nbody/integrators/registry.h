#pragma once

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

struct Integrator : MethodInfo {
    /// Whether it drifts on Kepler orbits. Such a method needs a central mass, and is often better than its order.
    bool keplerian = false;
    double tolerance = 0; // the default, for an adaptive method
    /// The automatic step, and the longest that gets no warning, as shares of `timescale`.
    double stepShare = 0, warningShare = 0;
    Limit (*timescale)(const System&, const State&) = nullptr;
    std::unique_ptr<Stepper> (*make)(const StepperSetup&) = nullptr;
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

inline const Integrator& integratorNamed(const std::string& id) {
    return methodNamed(integrators(), id);
}

/// Throws the reason if the method cannot carry these forces, or cannot be `watched` for collisions and events.
void requireSuitable(const Integrator& method, const ForceModel& forces, bool watched);

/// A method and its step, settled for one system.
struct Plan {
    const Integrator* method = nullptr;
    double step = 0;
    double tolerance = 0;
    Index limitingBody = -1;
    /// The longest step that would get no warning.
    double safeStep = 0;
    /// Whether `auto` chose a method that holds only while the system is orderly, and must keep checking.
    bool guarded = false;
    /// Whether `auto` chose a method that may not resolve close encounters, because the accurate one is too slow.
    bool rough = false;
};

/// Steps between two checks of a guarded plan.
inline constexpr std::int64_t guardInterval = 64;

/// Settles `auto` and a step of 0. `watched` says that collisions or events are searched for between steps. Throws if
/// the method cannot carry the system's forces.
Plan makePlan(const IntegratorSettings& settings, const System& system, const State& state, bool watched);

} // namespace orrery
