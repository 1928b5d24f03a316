#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// The vertex-triangle and edge-edge pairs that may come within `margin` while the sheet moves straight from `start` to
/// where it is. The order does not depend on the threads.
std::vector<ContactPair> findContactPairs(const ClothModel& model, const Vectors& start, const Sheet& sheet,
                                          double margin);

} // namespace orrery
