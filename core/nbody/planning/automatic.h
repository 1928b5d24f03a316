#pragma once

#include "core/nbody/planning/probe.h"

namespace orrery {

/// The cheapest plan whose measured error meets the goal, which is the settings' tolerance or else `accuracyGoal`.
Plan automaticPlan(const IntegratorSettings& settings, const System& system, const State& state, double time);

/// For how many steps, up to `wanted`, a plan of `auto` still holds; 0 if it is unsafe or has become wasteful.
std::int64_t stepsThatHold(const Plan& plan, const IntegratorSettings& settings, const System& system,
                           const State& state, std::int64_t wanted);

inline double goalOf(const IntegratorSettings& settings) {
    return settings.tolerance > 0 ? settings.tolerance : accuracyGoal;
}

/// The step that a method takes for the satellites of each massive body, for `Shells`.
Scalars stepsByHost(const Plan& plan, const Hierarchy& hierarchy, const ForceModel& forces, const State& state);

} // namespace orrery
