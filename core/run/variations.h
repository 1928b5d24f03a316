#pragma once

#include "core/run/chaos_meter.h"
#include "core/run/parameters.h"

namespace orrery {

/// What a run is asked to follow beside the motion: its derivatives by parameters, or the growth of random variations.
struct Variations {
    std::vector<Parameter> parameters;
    /// A layer for each, by the methods' rows.
    State start;
    std::optional<ChaosMeter> chaos;
};

/// Those that measure chaos.
Variations chaosVariations(const Scenario& scenario);

/// The variations at one moment. Point masses say nothing of what follows a collision, so they end at the first.
struct VariedSnapshot {
    double time = 0;
    bool hasEnded = false;
    /// The bodies that the run began with.
    std::shared_ptr<const OrderedBodies> bodies;
    /// A layer for each parameter, by the methods' rows.
    State changes;
    std::optional<ChaosMeter> chaos;
};

} // namespace orrery
