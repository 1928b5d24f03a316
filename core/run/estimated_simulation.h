#pragma once

#include "core/run/nbody_simulation.h"

namespace orrery {

/// The same run, with an `ErrorEstimate` beside it, unless no single path of it is meant to be right. The arguments are
/// those of that class.
std::unique_ptr<Simulation> withErrorEstimate(NBodySimulation run, const Scenario& start,
                                              const std::optional<Archive>& saved);

} // namespace orrery
