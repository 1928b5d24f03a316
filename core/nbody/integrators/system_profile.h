#pragma once

#include "core/nbody/encounters/orbit_ranges.h"
#include "core/nbody/integrators/plan.h"

namespace orrery {

/// A system as it stands, with what every method needs to know in order to offer a plan and say its cost.
struct SystemProfile {
    /// Its arguments must outlive it.
    SystemProfile(const IntegratorSettings& asked, const System& of, const State& at);
    SystemProfile(const SystemProfile&) = delete;

    /// Whether no two bodies pass too quickly for a method without close groups, in so many steps.
    bool keepsApart(const Plan& plan, std::int64_t steps, bool moonsOnly = false) const;

    const IntegratorSettings& settings;
    const System& system;
    const ForceModel& forces;
    const State& state;
    /// See `FastestMotion`.
    double fastestRate;
    /// These are known if the bodies orbit one centre.
    std::optional<Hierarchy> hierarchy;
    std::optional<OrbitRanges> ranges;
};

/// The step that a plan takes for the satellites of each massive body, for `OrbitRanges`.
Scalars stepsByHost(const Plan& plan, const Hierarchy& hierarchy, const ForceModel& forces, const State& state);

} // namespace orrery
