#pragma once

#include "core/nbody/forces/direct_kernels.h"

#include <array>
#include <span>

// Symmetric tensors list their components as xx xy xz yy yz zz, and as xxx xxy xxz xyy xyz xzz yyy yyz yzz zzz.

namespace orrery {

/// A cell as seen from afar: its GM and second moments about its centre of mass.
struct Multipole {
    std::array<double, 3> centre{};
    double gm = 0;
    std::array<double, 6> moments{};
};

/// The sum of GM / r and its first three derivatives at one point.
struct LocalField {
    double potential = 0;
    std::array<double, 3> first{};
    std::array<double, 6> second{};
    std::array<double, 10> third{};
};

/// Cell to cell: adds what `cells` contribute at `centre`.
void addCellField(std::span<const Multipole* const> cells, const double* centre, double softening2, LocalField& field);

/// The same field about a point that lies `offset` away.
LocalField shifted(const LocalField& field, const double* offset);

/// All that acts on the bodies of one leaf.
struct LeafSources {
    const LocalField* field;
    const double* centre;
    std::span<const Multipole* const> cells;
    std::span<const Rows> neighbours;
};

/// `potential` may be null. It includes each body's own softened term. Bodies at the same place exert no pull.
void evaluateLeaf(const PointMasses& bodies, Rows leaf, const LeafSources& sources, Columns acceleration,
                  double* potential);

} // namespace orrery
