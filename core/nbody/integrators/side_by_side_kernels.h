#pragma once

#include "core/compute/columns.h"

#include <span>

namespace orrery {

/// Systems with more bodies fill the lanes by themselves.
inline constexpr std::ptrdiff_t mostSlotsInLane = 8;

/// Systems of massive bodies side by side, one to a lane. Each number of `MassiveBodies` and `OrbitSlots` becomes
/// `widestLanes` numbers. There is no J2, and no variation changes a mass.
struct SystemLanes {
    std::ptrdiff_t count, layers, width;
    const double *gm, *mu, *centreGm;
    /// Column-major, with `count` rows.
    const double *toCentred, *toJacobi;
    /// Those of the scheme. For each lane, its step and the drift that is still to be made.
    std::span<const double> drifts, kicks;
    const double *step, *pendingDrift;

    /// The doubles in one state: for each layer and slot, a position and a velocity.
    std::ptrdiff_t stateSize() const { return layers * count * 6 * widestLanes; }
};

/// `states` starts with one, and gets another for each step. The bits are those that `advanceMassive` gives one system.
/// `soundSteps` gets, for each lane, the steps before the first drift that only that function can make.
void advanceSideBySide(const SystemLanes& systems, std::ptrdiff_t steps, double* states, double* soundSteps);

} // namespace orrery
