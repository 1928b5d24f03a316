#pragma once

#include "core/studies/comparison.h"

#include <QColor>

namespace orrery {

/// A colour for each method. It is the same from one comparison to the next, unless another method there has it.
std::vector<QColor> methodColours(const Comparison& comparison);
std::vector<QColor> methodColours(const std::vector<WorkPrecision>& sweeps);

} // namespace orrery
