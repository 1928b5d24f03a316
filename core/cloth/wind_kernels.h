#pragma once

#include "core/compute/columns.h"

namespace orrery {

/// The force across a flat plate gives both its drag and its lift; the one along it stands for a flag's skin friction.
inline constexpr double normalCoefficient = 1.5, tangentialCoefficient = 0.06;

/// One plane wave of the wind, at one moment.
struct Gust {
    double cyclesPerLength[3], amplitude[3], phase;
};

/// The cells that start in one plane of the mesh: cell i has the slots self + i, right + i, below + i and far + i.
struct CellPlane {
    std::ptrdiff_t self, right, below, far, count;
};

struct AirArrays {
    ConstColumns position, flow; // the air's velocity less the particle's
    const double *joinedRight, *joinedDown;
    Columns acceleration;
};

void addGust(const Gust& gust, ConstColumns position, Columns air, std::ptrdiff_t count);
/// Adds the drag and lift on each whole triangle to its corners. `density` is the air's, over the mass of a particle.
void addAirForces(const AirArrays& arrays, const CellPlane& cells, double density, double step);

} // namespace orrery
