#pragma once

#include "core/nbody/planning/probe.h"

namespace orrery {

/// In a crowd some pass is always magnifying an error, so one body in ten may miss the goal by up to this factor.
inline constexpr double outlierAllowance = 30;

struct ChosenPlan {
    Plan plan;
    /// Its error, if that was measured in choosing it.
    std::optional<ErrorRate> error = {};
};

/// The cheapest plan whose measured error meets the goal, which is the settings' tolerance or else `accuracyGoal`.
ChosenPlan automaticPlan(const IntegratorSettings& settings, const System& system, const State& state, double time);

/// For how many steps, up to `wanted`, a plan of `auto` still holds; 0 if it is unsafe or has become wasteful.
std::int64_t stepsThatHold(const Plan& plan, const IntegratorSettings& settings, const System& system,
                           const State& state, std::int64_t wanted);

} // namespace orrery
