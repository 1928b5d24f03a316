#pragma once

#include "core/nbody/encounters/path_search.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// The close approaches worth listing, of those found in a step of `span` from the time `from`.
EventList approachEvents(const OrderedBodies& roster, const std::vector<Encounter>& approaches, const State& end,
                         double from, double span);

/// The bodies that pass the scenario's escape distance in that step, never to return. Satellites go unnamed.
EventList escapeEvents(const OrderedBodies& roster, const State& start, const State& end, double from, double span);

} // namespace orrery
