#pragma once

#include "core/nbody/forces/multipole_kernels.h"

namespace orrery {

/// Units in which a leaf's surroundings fit single precision: no body of the leaf is farther than `length` from its
/// centre, and no source outweighs `gm`.
struct LeafUnits {
    double length, gm;
};

/// Adds the pull of the cells and neighbours of `sources`, to about 1e-4, at twice the lanes of `evaluateLeaf`. The
/// neighbours must not include the leaf. If a pair is too close or too far for that, it adds nothing and returns false.
bool addRoughPull(const PointMasses& bodies, Rows leaf, const LeafSources& sources, LeafUnits units,
                  Columns acceleration);

} // namespace orrery
