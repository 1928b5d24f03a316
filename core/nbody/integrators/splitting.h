#pragma once

#include "core/nbody/integrators/schemes.h"
#include "core/nbody/integrators/stepper.h"

namespace orrery {

/// Straight drifts and kicks, in the pattern of `scheme`.
std::unique_ptr<Stepper> makeSplitting(const StepperSetup& setup, const Scheme& scheme);

} // namespace orrery
