#pragma once

#include "core/base/vectors.h"

namespace orrery {

/// Gravity by the fast multipole method (Dehnen 2002), in time that grows about linearly with the bodies.
/// `potential`, if not null, receives the sum of GM / r at every body.
void treePull(const Vectors& position, const Scalars& gm, double softening, double openingAngle, Vectors& acceleration,
              Scalars* potential = nullptr);

} // namespace orrery
