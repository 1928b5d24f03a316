#pragma once

#include "core/compute/gpu.h"

namespace orrery {

struct FoundGpu {
    DeviceInfo info;
    /// EGL's handle of the device.
    void* handle = nullptr;
};

/// Those that can run the kernels and that this process may use, best first. The first call loads the drivers.
const std::vector<FoundGpu>& foundGpus();

/// Describes the devices by the names that OpenGL gives them, and numbers them: cards that have double precision, then
/// cards that emulate it, then drivers that run on the processor.
std::vector<FoundGpu> rankedGpus(std::vector<FoundGpu> named);

/// Throws in a process that was forked after the drivers were loaded: their threads did not come along.
void requireDriversOwner();

} // namespace orrery
