#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

std::unique_ptr<Stepper> makeEuler(const StepperSetup& setup);
std::unique_ptr<Stepper> makeKutta1901(const StepperSetup& setup);
std::unique_ptr<Stepper> makeDormandPrince1980(const StepperSetup& setup);

} // namespace orrery
