#pragma once

#include "core/model/property.h"

namespace orrery {

/// The keys of an entry of `plots`.
const std::vector<Property<PlotSettings>>& plotProperties();

} // namespace orrery
