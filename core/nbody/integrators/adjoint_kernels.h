#pragma once

#include "core/nbody/integrators/kepler_kernels.h"

namespace orrery {

/// What the way back needs beside `MassiveBodies`, and what it adds up. All have the layout of that struct's arrays,
/// and are padded.
struct AdjointArrays {
    const double *toCentredTransposed, *toJacobiTransposed;
    /// The derivatives of the result by these numbers. That by the centre's GM is the sum of its array.
    double *gm, *centreGm, *mu, *toCentred, *toJacobi;
    /// Twice `recordSize`.
    double* scratch;
};

/// Undoes the stages of `advanceMassive`, from the last to the first. The second layer of `slots` holds the derivatives
/// of some result by the first, and is carried back with it. False if a drift was too long to be undone.
bool retreatMassive(const MassiveBodies& bodies, const OrbitSlots& slots, std::span<const Stage> stages,
                    const AdjointArrays& arrays);

} // namespace orrery
