#pragma once

#include "core/compute/gpu.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// Newton's gravity on the model's GPU. `positions` starts with a copy of a `Vectors`, and `gm` is the model's. The
/// result is laid out likewise: the acceleration, and then a column that holds the sum of GM / r if that is asked for.
GpuBuffer fieldOnGpu(const ForceModel& forces, const GpuBuffer& positions, const GpuBuffer& gm,
                     bool asPotential = false);

/// The last good state of a run whose GPU is lost is described by the processor.
inline bool hasLiveGpu(const ForceModel& forces) {
    return forces.gpu != nullptr && !forces.gpu->isLost();
}

/// The same from the processor's memory and back.
void pullOnGpu(const ForceModel& forces, const Vectors& position, Vectors& acceleration);
Scalars potentialOnGpu(const ForceModel& forces, const Vectors& position);

} // namespace orrery
