#pragma once

#include "core/cloth/proximity.h"
#include "core/cloth/sheet.h"

namespace orrery {

/// Thrown in place of work without bound, when a step sweeps the cloth through much of itself.
struct TooManyContacts : std::exception {};

/// A stretch of surface whose normals all point one way cannot cross itself (Volino and Magnenat-Thalmann 1994). These
/// are the least cosines, between the normals around a particle and their mean, that clear patches one and two apart.
inline constexpr float unfoldedCosine = 0.4F, gentleCosine = 0.8F;

/// No cloth that moves by a few cells in a step has so many pairs for each particle, even in a heap.
inline constexpr Index mostPairsOfParticle = 200;

/// The vertex-triangle and edge-edge pairs, within the cloth and with the parts of obstacles, that may come within
/// `margin` while the sheet moves straight from `start` to `end`. The order does not depend on the threads.
std::vector<ContactPair> findContactPairs(const ClothModel& model, const Scalars& intact, const Vectors& start,
                                          const Vectors& end, double margin);

} // namespace orrery
