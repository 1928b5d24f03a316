#pragma once

#include "core/cloth/moving_cloth.h"
#include "core/compute/gpu.h"

namespace orrery {

/// XPBD in double precision. The sheet stays on the device until it is asked for.
std::unique_ptr<MovingCloth> clothOnGpu(Gpu& gpu, std::shared_ptr<const ClothModel> model, Sheet sheet);

} // namespace orrery
