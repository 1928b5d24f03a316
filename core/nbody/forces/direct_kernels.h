#pragma once

#include "core/compute/columns.h"

#include <span>

namespace orrery {

struct PointMasses {
    ConstColumns position;
    const double* gm;
    double softening2;
};

/// Adds the pull of `sources` on `targets`. No row pulls itself.
void addPull(const PointMasses& bodies, Rows sources, Rows targets, Columns acceleration);

/// The same where no row is both, and the sources fill the vectors better than the targets do.
void addPullOfMany(const PointMasses& bodies, Rows sources, Rows targets, Columns acceleration);

/// Adds the sum of GM / r, which is minus the potential.
void addPotential(const PointMasses& bodies, Rows sources, Rows targets, double* potential);

/// Adds the pull of two separate sets of rows on each other. Both must be whole multiples of `widestLanes`.
void addMutualPull(const PointMasses& bodies, Rows first, Rows second, Columns acceleration);

/// How the masses and the softening change in one layer of derivatives. `gm` may be null.
struct MassChange {
    const double* gm;
    double softening2;
};

/// Adds the derivatives of `addPull`. The positions and the accelerations have a further layer of `stride` rows for
/// each of `changes`.
void addPullChanges(const PointMasses& bodies, std::span<const MassChange> changes, std::ptrdiff_t stride, Rows sources,
                    Rows targets, Columns acceleration);

inline constexpr int screeningTerms = 9;

/// Takes α³ r times a polynomial in (α r)² from each pull, and ends it at `reach`.
struct Screening {
    double alpha, reach;
    const double* series;
};

void addScreenedPull(const PointMasses& bodies, const Screening& screening, std::span<const Rows> sources, Rows targets,
                     Columns acceleration);

struct RelativityInput {
    ConstColumns velocity;
    const double* frameVelocity; // x, y and z, which is added to each
    ConstColumns newtonian;      // acceleration
    const double* potential;
    double lightSpeed;
};

/// Adds the first post-Newtonian terms of the Einstein-Infeld-Hoffmann equations.
void addRelativity(const PointMasses& bodies, const RelativityInput& input, Rows sources, Rows targets,
                   Columns acceleration);

inline constexpr std::ptrdiff_t fewRelativistic = 16;
/// The same for a whole system of up to so many rows. It finds the potential itself, and each distance once.
void addRelativityAmongFew(const PointMasses& bodies, const RelativityInput& input, std::ptrdiff_t massive,
                           std::ptrdiff_t count, Columns acceleration);

} // namespace orrery
