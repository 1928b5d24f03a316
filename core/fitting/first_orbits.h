#pragma once

#include "core/fitting/correction.h"

// Orbits about the Sun alone that pass near some sightlines. Each is given as a point of the correction's model.

namespace orrery {

/// By Gauss's method, through the first, the middle and the last. There are up to three.
std::vector<Scalars> orbitsByGauss(const Correction& correction, std::span<const Sightline> lines);
/// By ranging: the best at each of a few distances, among arcs between the first and the last. The best comes first.
std::vector<Scalars> orbitsByRanging(const Correction& correction, std::span<const Sightline> lines);

} // namespace orrery
