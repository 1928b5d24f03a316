#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

inline constexpr double ias15Tolerance = 1e-9;

/// Everhart's 15th-order Gauss-Radau method with the compensated sums of Rein and Spiegel 2015, and the step
/// criterion of Pham, Rein and Spiegel 2024.
std::unique_ptr<Stepper> makeIas15(const StepperSetup& setup);
/// The same in long double, as a reference for the methods whose error is round-off.
std::unique_ptr<Stepper> makeExtendedIas15(const StepperSetup& setup);

} // namespace orrery
