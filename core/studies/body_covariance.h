#pragma once

#include "core/model/covariance.h"
#include "core/model/scenario.h"

namespace orrery {

/// The covariance of a body that has one, in the scenario's units. Throws if a parameter is not one of that body's.
Covariance covarianceOf(const Body& body, const Scenario& scenario);

} // namespace orrery
