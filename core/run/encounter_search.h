#pragma once

#include "core/nbody/encounters/path_search.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// One step that a method has tried.
struct TriedStep {
    const OrderedBodies& bodies;
    const State &start, &end;
    double time, span;
    /// The method's own state at a fraction of the step. It costs a step.
    std::function<State(double fraction)> stateAt;
};

/// The contacts and close approaches within a step. A step of a method with `longSteps` can hold a whole swing about a
/// star, planet or pebble, which no cubic follows; so every group of bodies that may meet is integrated on the side.
Encounters searchStep(const TriedStep& step, bool longSteps);

} // namespace orrery
