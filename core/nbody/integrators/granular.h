#pragma once

#include "core/nbody/integrators/stepper.h"
#include "core/nbody/integrators/timescales.h"

namespace orrery {

/// Among more bodies there are millions of bounces, so they are not listed.
inline constexpr Index mostListedBouncers = 1000;

/// Short steps for a ring or another crowd of hard spheres. It drifts on Kepler orbits about a central body, on
/// epicycles in a shearing box (Rein and Tremaine 2011), or else straight. After each step, it bounces the spheres that
/// overlap as from the moment when they touched.
std::unique_ptr<Stepper> makeGranular(const StepperSetup& setup);

/// The step at which few bounces are missed, and the orbits and the spheres' pull on each other are followed.
Limit granularStep(const System& system, const State& state);

/// Whether the system is a crowd in a box, or a ring whose bodies bounce too often for each bounce to end a step.
bool isGranular(const System& system, const State& state);

} // namespace orrery
