#pragma once

#include "core/forces/columns.h"

namespace orrery {

struct XpbdArrays {
    Columns position, velocity, previous;
    const double* inverseMass;
    const double* intact;
    double* tension;
};

struct XpbdColour {
    std::ptrdiff_t lane, a, b;
    double rest;
    double compliance; // 1 / (k h²)
    double lag;        // viscosity / k
    double inverseStep2;
};

/// Remembers the positions, and moves them on under `acceleration`.
void predictPositions(const XpbdArrays& arrays, ConstColumns acceleration, Rows slots, double step);
/// One projection of each link (Macklin et al. 2019, equation 7). `links` counts from the start of the colour.
void projectLinks(const XpbdArrays& arrays, const XpbdColour& colour, Rows links);
void deriveVelocities(const XpbdArrays& arrays, Rows slots, double step);

} // namespace orrery
