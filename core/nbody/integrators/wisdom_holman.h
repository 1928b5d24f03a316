#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// Kepler drifts about the heaviest body, and kicks for all else (Wisdom and Holman 1991).
std::unique_ptr<Stepper> makeWisdomHolman(const StepperSetup& setup, const Scheme& scheme);

} // namespace orrery
