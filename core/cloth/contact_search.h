#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// Thrown in place of work without bound, when a step sweeps the cloth through much of itself.
struct TooManyContacts : std::exception {};

/// No cloth that moves by a few cells in a step has so many pairs for each particle, even in a heap.
inline constexpr Index mostPairsOfParticle = 200;

/// The vertex-triangle and edge-edge pairs that may come within `margin` while the sheet moves straight from `start` to
/// where it is. The order does not depend on the threads.
std::vector<ContactPair> findContactPairs(const ClothModel& model, const Vectors& start, const Sheet& sheet,
                                          double margin);

} // namespace orrery
