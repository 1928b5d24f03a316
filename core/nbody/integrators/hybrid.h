#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// Wisdom-Holman steps, redone with IAS15 for the bodies that have a close encounter or periapsis in them. Like TRACE
/// (Lu, Hernandez and Rein 2024) it switches outright, on a test that looks at both ends of the step.
std::unique_ptr<Stepper> makeHybrid(const StepperSetup& setup);

} // namespace orrery
