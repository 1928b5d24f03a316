#pragma once

#include "core/run/ordered_bodies.h"

namespace orrery {

/// The next time from `now` at which a burn comes or a term switches: at or after it going forward, and before it going
/// back. Infinite if there is none.
double nextSwitchTime(const OrderedBodies& bodies, double now, double direction);

/// Makes the burns that come at `time`, or undoes them if `direction` is backward. `state` is in the bodies' frame.
std::vector<Event> applyBurns(const OrderedBodies& bodies, double time, double direction, State& state);

/// Throws, naming the key, at a burn by a body that is not there.
void validateBurns(const Scenario& scenario);

} // namespace orrery
