#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

namespace orrery {

/// The scenario as its own run leaves it at a time.
Scenario flownTo(const Scenario& scenario, double time, const Progress& progress);

/// How the position and velocity of a burn's body at `until` change with the burn's prograde, radial and normal parts.
Eigen::Matrix<double, 6, 3> derivativesByBurn(const Scenario& scenario, std::size_t burn, double until,
                                              const Progress& progress);

} // namespace orrery
