#pragma once

#include "core/forces/columns.h"

namespace orrery {

struct XpbdArrays {
    Columns position, velocity, previous;
    const double* inverseMass;
    const double* intact;
    double* tension; // null if not wanted
};

struct XpbdColour {
    std::ptrdiff_t lane, a, b;
    double rest;
    /// 1 / (the inverse masses + 1 / (k h²)), with one end free and with both.
    double yieldOfOne, yieldOfTwo;
    double lag; // viscosity / k
    double inverseStep2;
};

/// Remembers the positions, and moves them on under `acceleration`. With `derive`, the velocities are first taken from
/// the last such move.
void predictPositions(const XpbdArrays& arrays, ConstColumns acceleration, std::ptrdiff_t slots, double step,
                      bool derive);
/// One projection of each link (Macklin et al. 2019, equation 7). `links` counts from the start of the colour.
void projectLinks(const XpbdArrays& arrays, const XpbdColour& colour, Rows links);

} // namespace orrery
