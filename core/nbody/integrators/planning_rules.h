#pragma once

#include "core/nbody/integrators/system_profile.h"

namespace orrery {

/// How a method is planned. Any of these may be null.
struct PlanningRules {
    /// Its plan for a system, if it suits it. A method that has this and `cost` is a candidate of `auto`.
    std::optional<Plan> (*propose)(const Integrator&, const SystemProfile&) = nullptr;
    /// About the nanoseconds that a plan takes for a unit of time.
    double (*cost)(const Plan&, const SystemProfile&) = nullptr;
    /// For how many fixed steps, up to `wanted`, a plan is still safe; 0 if it is not now.
    std::int64_t (*stepsThatHold)(const Plan&, const SystemProfile&, std::int64_t wanted) = nullptr;
    /// For a method whose shorter steps may cost less in all.
    double (*cheapestStep)(const ForceModel&, const State&, double longest, double tolerance) = nullptr;
    /// A step that the user has asked for, cut so that it does not take too long for the run to be stopped.
    double (*bearableStep)(const Plan&, const System&, const State&) = nullptr;
    /// For a method that gives the moons of each planet a step of their own.
    double (*stepForMoons)(const Plan&, const Hierarchy&, const ForceModel&, const State&, Index planet) = nullptr;
};

namespace rules {
PlanningRules taylor();
PlanningRules ias15();
PlanningRules saba();
PlanningRules hierarchical();
PlanningRules hybrid();
} // namespace rules

} // namespace orrery
