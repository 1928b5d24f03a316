#pragma once

#include "core/model/covariance.h"
#include "core/model/scenario.h"

namespace orrery {

/// That of a body which has one, in the scenario's units. Throws if it names what is not one of the body's numbers.
Covariance covarianceOf(const Body& body, const Scenario& scenario);

} // namespace orrery
