#pragma once

#include "core/formats/scenario_file.h"

namespace orrery {

/// The overrides that select the device `cpu`, `gpu`, or one such as `gpu1`. Throws for any other id.
std::vector<Override> deviceOverrides(const std::string& id);
/// The overrides that restore these settings. A scenario's text does not hold them.
std::vector<Override> overridesFor(const ComputeSettings& compute);

} // namespace orrery
