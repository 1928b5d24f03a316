#pragma once

#include "core/run/encounters.h"
#include "core/run/roster.h"

namespace orrery {

/// The close approaches worth listing, of those found in a step of `span` from the time `from`.
EventList approachEvents(const Roster& roster, const std::vector<Encounter>& approaches, const State& end, double from,
                         double span);

/// The bodies that pass the scenario's escape distance in that step, never to return. Satellites go unnamed.
EventList escapeEvents(const Roster& roster, const State& start, const State& end, double from, double span);

} // namespace orrery
