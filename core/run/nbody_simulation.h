#pragma once

#include "core/run/simulation.h"

namespace orrery {

std::unique_ptr<Simulation> makeNBodySimulation(const Scenario& scenario);

/// The scenario's bodies as a stepper sees them; `order` is from `massiveFirst`.
System systemOf(const Scenario& scenario, const std::vector<Index>& order);

/// Whether every step has to be searched for collisions, close approaches or escapes.
bool watchesEvents(const Scenario& scenario);

} // namespace orrery
