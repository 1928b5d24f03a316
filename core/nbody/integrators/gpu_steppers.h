#pragma once

#include "core/nbody/integrators/schemes.h"
#include "core/nbody/integrators/stepper.h"

// Methods whose state stays on the GPU until it is asked for. They carry no terms, and save what their likes on the
// processor do.

namespace orrery {

std::unique_ptr<Stepper> makeGpuSplitting(const StepperSetup& setup, const Scheme& scheme);
/// The processor moves the massive bodies, which are few, and the GPU the test particles.
std::unique_ptr<Stepper> makeGpuWisdomHolman(const StepperSetup& setup, const Scheme& scheme);

} // namespace orrery
