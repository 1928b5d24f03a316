#pragma once

#include "core/run/ordered_bodies.h"

namespace orrery {

/// The next time from `now` at which a burn comes or a term switches: at or after it going forward, and before it going
/// back. Infinite if there is none.
double nextSwitchTime(const OrderedBodies& bodies, double now, double direction);

/// Whether one stepper can take the bodies through all time: they keep their masses and spins, and have no box, burns,
/// switches or forces from a program.
bool hasSteadyForces(const OrderedBodies& bodies);

/// Makes the burns that come at `time`, or undoes them if `direction` is backward. `state` is in the bodies' frame.
std::vector<Event> applyBurns(const OrderedBodies& bodies, double time, double direction, State& state);

/// Throws, naming the key, at a burn by a body that is not there.
void validateBurns(const Scenario& scenario);

/// The numbers of the burns at `time`, in the order in which a run in this direction meets them.
std::vector<std::size_t> burnsAt(const OrderedBodies& bodies, double time, double direction);
Index burningRow(const OrderedBodies& bodies, std::size_t burn);
/// What one burn adds to its body's velocity, or going backward what undoes it. NaN if nothing does.
Vec3 velocityChangeOf(const OrderedBodies& bodies, std::size_t burn, const Moment& moment, double direction,
                      const State& state);

} // namespace orrery
