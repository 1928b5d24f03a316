#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// Kepler splitting on two levels. Each planet with moons is a Wisdom-Holman system of its own, with its own step, in
/// which everything inside the planet's orbit is one distant mass. The outer step kicks with all that this leaves out.
std::unique_ptr<Stepper> makeHierarchical(const StepperSetup& setup);

} // namespace orrery
