#pragma once

#include "core/nbody/integrators/stepper.h"
#include "core/orbits/hierarchy.h"

namespace orrery {

/// Kepler splitting on two levels. Each planet with moons is a Wisdom-Holman system of its own, with its own step, in
/// which everything inside the planet's orbit is one distant mass. The outer step kicks with all that this leaves out.
std::unique_ptr<Stepper> makeHierarchical(const StepperSetup& setup);

/// About the nanoseconds that its moons take for a unit of time, at their usual steps.
double moonsCost(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, double outerStep);

} // namespace orrery
