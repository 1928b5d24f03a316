#pragma once

#include "core/compute/gpu.h"
#include "core/formats/scenario_file.h"
#include "tests/cloth/cloths.h"

namespace orrery {

/// The first GPU, which is Mesa's software driver on a machine that has no other.
inline Scenario onGpu(Scenario scenario, const std::string& precision = "double") {
    scenario.compute = {"gpu", 0, precision};
    return scenario;
}

} // namespace orrery
