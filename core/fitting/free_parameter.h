#pragma once

#include "core/fitting/fit.h"

namespace orrery {

/// Reads one entry of --free: KEY, KEY=LOW:HIGH or KEY=MEAN~SIGMA. It starts from its value in `guess`.
FitParameter freeParameter(const std::string& request, const Scenario& guess);

/// A change of the parameter that is small enough for a difference, at its starting value.
double nudgeAt(const FitParameter& parameter, const Scenario& guess);

} // namespace orrery
