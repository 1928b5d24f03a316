#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// Kepler drifts about the heaviest body, and kicks for all else (Wisdom and Holman 1991).
std::unique_ptr<Stepper> makeWisdomHolman(const StepperSetup& setup, const Scheme& scheme);

/// Takes `count` steps but for the very last drift, whose time it returns; `owed` is such a time from before.
double stepWisdomHolman(const JacobiFrame& frame, const ForceModel& forces, const Scheme& scheme, JacobiState& state,
                        double step, std::int64_t count, double owed);

/// Kicks every orbit, and the barycentre, by inertial accelerations.
void kickJacobi(const JacobiFrame& frame, const ForceModel& forces, const Vectors& acceleration, double time,
                JacobiState& state);

} // namespace orrery
