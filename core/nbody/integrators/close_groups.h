#pragma once

#include "core/nbody/encounters/close_pairs.h"
#include "core/nbody/integrators/schemes.h"

namespace orrery {

/// Bodies whose pulls on each other are too quick for kicks, and which are integrated together.
struct CloseGroup {
    /// In rising order, with the centre if there is one.
    std::vector<Index> rows;
    /// A test particle has a group of its own, with copies of the bodies that it is close to. Otherwise this is -1.
    Index guest = -1;

    bool operator==(const CloseGroup&) const = default;
};

/// About a centre the kicks are small, and a scheme for small perturbations is enough.
const Scheme& hybridScheme(Index centre);
/// The groups for one step, such that no kick is off by more than `tolerance` of a body's speed.
std::vector<CloseGroup> findCloseGroups(const ForceModel& forces, const State& state, double step, Index centre,
                                        double tolerance);
/// Whether so many steps from here need no group, even with a kick fewer in each.
bool needsNoGroup(const ForceModel& forces, const State& state, double step, Index centre, double tolerance, int steps);
/// Whether it is cheaper to integrate the whole system as one, than these groups between kicks.
bool isBestTakenWhole(const ForceModel& forces, const std::vector<CloseGroup>& groups);
/// About the nanoseconds that the hybrid method takes for this step.
double hybridStepCost(const ForceModel& forces, const State& state, double step, double tolerance);
/// A shorter step has smaller groups, and may cost less for a unit of time.
double cheapestHybridStep(const ForceModel& forces, const State& state, double longest, double tolerance);

} // namespace orrery
