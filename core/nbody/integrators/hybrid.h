#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// The error that one step may leave in a body's velocity, as a share of its speed.
inline constexpr double hybridTolerance = 1e-7;

/// Kicks, and between them drifts: on Kepler orbits about a central body, or straight in a cluster. At each step the
/// bodies too close for kicks form groups, each of which drifts by its own exact integration. Like TRACE (Lu, Hernandez
/// and Rein 2024) it switches outright; the kicks are of a high order, so that a switch costs no more than the
/// tolerance.
std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup);

} // namespace orrery
