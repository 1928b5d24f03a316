#pragma once

#include "core/nbody/encounters/orbit_ranges.h"

namespace orrery {

/// The two ends of a step.
struct StepEnds {
    const System& system;
    const State &start, &end;
    double time, span;
};

/// The groups of bodies among which two may come within `reach` during a step, however long it is. Each has its rows in
/// rising order, with whole families of a planet and its moons, and the centre. `isKnown` pairs do not count.
std::vector<std::vector<Index>> suspectGroups(const StepEnds& step, const Reach& reach,
                                              const std::function<bool(Index, Index)>& isKnown);

} // namespace orrery
