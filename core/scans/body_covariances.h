#pragma once

#include "core/scans/axes.h"

namespace orrery {

/// Gives clones that have nothing else to scatter the covariances of the scenario's bodies, and returns the request.
/// Throws if one of those is for another time than the scenario's.
const CloneRequest& adoptCovariances(CloneRequest& request, const Scenario& scenario);

} // namespace orrery
