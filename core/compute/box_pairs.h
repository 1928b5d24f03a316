#pragma once

#include "core/base/vectors.h"

#include <vector>

namespace orrery {

using Box = Eigen::AlignedBox3d;

/// Every pair (i, j), i < j, of boxes that overlap and of which i is among the first `active`, in order.
/// The time grows as n log n, whatever the boxes' sizes.
std::vector<std::pair<Index, Index>> overlappingPairs(const std::vector<Box>& boxes, Index active);

} // namespace orrery
