#pragma once

#include "core/cloth/sheet.h"

namespace orrery {

/// Each three particles in a row or a column hold the energy k |a - 2 b + c|² / 2. This is k, across and down; it is 0
/// unless the cloth has a bend stiffness.
std::array<double, 2> bendSprings(const ClothModel& model);

/// Adds that force, as an acceleration to hold for `step`.
void addBending(const ClothModel& model, const Sheet& sheet, double step, Vectors& acceleration);
double bendingEnergy(const ClothModel& model, const Sheet& sheet);
/// The longest step over which that force can be held.
double longestBendingStep(const ClothModel& model);

} // namespace orrery
