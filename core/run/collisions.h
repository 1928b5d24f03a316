#pragma once

#include "core/run/snapshot.h"

namespace orrery {

/// Two rows of a scenario's bodies that touched a time `ago`, which is negative in a backward run.
struct Collision {
    Index first, second;
    double ago;
};

/// Merges or bounces bodies as the scenario says, at `scenario.time`, and lists what happened. A merger keeps mass,
/// momentum and volume, and the name of the heavier body. `direction` is that of time.
void resolveCollisions(Scenario& scenario, const std::vector<Collision>& collisions, double direction,
                       EventList& events);

} // namespace orrery
