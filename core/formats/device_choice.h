#pragma once

#include "core/formats/scenario_file.h"

namespace orrery {

/// What chooses the device `cpu`, `gpu`, or one such as `gpu1`. Throws if that is no id.
std::vector<Override> deviceOverrides(const std::string& id);
/// What carries a choice of device over to a scenario that is read from text.
std::vector<Override> overridesFor(const ComputeSettings& compute);

} // namespace orrery
