#pragma once

#include "core/studies/trust.h"

// The results of studies, as CSV.

namespace orrery {

std::string comparisonTable(const Comparison& comparison);
std::string comparisonCurves(const Comparison& comparison);
std::string workPrecisionTable(const std::vector<WorkPrecision>& sweeps);
std::string trustTable(const Trust& trust);

} // namespace orrery
