#pragma once

#include "core/compute/columns.h"

#include <algorithm>
#include <cstdint>

namespace orrery {

/// Every order is odd, as the coefficients come two at a time.
inline constexpr int highestTaylorOrder = 23;
/// Up to this many bodies, sums over pairs are small dense products.
inline constexpr std::ptrdiff_t mostDenseBodies = 8;
/// The terms of the polynomial that stands for all forces but Newton's.
inline constexpr int forcingTerms = 8;

/// The pairs that attract each other. Arrays by body have `padded(bodies)` entries, and by pair `padded(count)`.
struct TaylorPairs {
    std::ptrdiff_t bodies, count;
    const std::int32_t *first, *second;
    const double* gm;
    double softening2;
    /// For few bodies: what each pair's pull gives each body, and each body's motion gives each pair.
    const double *toBodies, *toPairs;

    /// The kernels fill their vectors now with bodies, now with pairs.
    std::ptrdiff_t lanesWanted() const { return std::max(bodies, count); }
};

/// Coefficient k of body i on an axis is at [(3 k + axis) padded(bodies) + i]. Time is counted in units of `scale`.
struct TaylorSeries {
    double* coefficients;
    int order;
    double scale;
    /// What the positions are too coarse to hold, laid out as one coefficient.
    const double* lost;
    /// Null, or `forcingTerms` coefficients of a further acceleration.
    const double* forcing;
};

/// The doubles of scratch space that `expandGravity` needs.
constexpr std::ptrdiff_t taylorScratch(std::ptrdiff_t pairs, bool varied) {
    return ((varied ? 10 : 5) * (highestTaylorOrder + 1) + 8) * padded(pairs) + widestLanes;
}

/// Fills in the coefficients from the second on. Returns the greatest squared size of the last one as a share of its
/// pair's separation, and sets `beforeLast` to that of the one before.
double expandGravity(const TaylorPairs& pairs, const TaylorSeries& series, double* scratch, double& beforeLast);
/// The same for a derivative of the series that `expandGravity` has just left in `scratch`. `gmChange` may be null.
void expandVariation(const TaylorPairs& pairs, const TaylorSeries& change, const double* gmChange,
                     double softening2Change, double* scratch);
/// The part of the series beyond its first two terms at `s`, and the derivative of that, each laid out as a
/// coefficient.
void sumSeries(const TaylorSeries& series, std::ptrdiff_t bodies, double s, double* position, double* velocity);

} // namespace orrery
