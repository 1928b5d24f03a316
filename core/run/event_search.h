#pragma once

#include "core/run/encounter_search.h"

namespace orrery {

/// The approaches, escapes and transits worth listing in the first `fraction` of a step, in order. `reached` is the
/// state there. An escape passes the scenario's distance never to return; satellites go unnamed.
std::vector<Event> eventsIn(const TriedStep& step, double fraction, const State& reached,
                            const std::vector<Encounter>& approaches);

} // namespace orrery
