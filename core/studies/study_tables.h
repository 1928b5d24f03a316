#pragma once

#include "core/studies/derivatives.h"
#include "core/studies/trust.h"

// The results of studies, as CSV.

namespace orrery {

std::string comparisonTable(const Comparison& comparison);
std::string comparisonCurves(const Comparison& comparison);
std::string workPrecisionTable(const std::vector<WorkPrecision>& sweeps);
std::string trustTable(const Trust& trust);
/// name,by,x,y,z,vx,vy,vz
std::string derivativesTable(const Derivatives& derivatives);

} // namespace orrery
