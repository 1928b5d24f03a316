#pragma once

#include "core/compute/gpu.h"
#include "core/run/simulation.h"

namespace orrery {

/// Wraps a simulation that is meant for `gpu`. It says what is left to the processor. It also fetches the state about
/// once a second, and goes back to that if the device fails, so that there is always something to show and to save.
std::unique_ptr<Simulation> guardedOn(Gpu& gpu, std::unique_ptr<Simulation> simulation);

/// Whether a run on the processor is large, and of a kind that has kernels. It loads no driver.
bool mightGainFromGpu(const Snapshot& snapshot);
/// A sentence that names a real GPU among `devices`; empty if there is none.
std::string gpuSuggestion(const std::vector<DeviceInfo>& devices);

} // namespace orrery
