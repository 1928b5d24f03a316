#pragma once

#include "core/compute/columns.h"

#include <utility>
#include <vector>

namespace orrery {

using RowPair = std::pair<std::ptrdiff_t, std::ptrdiff_t>;

/// How well a method's kicks follow two bodies past each other. If their direction turns by θ in a step, it misjudges
/// the impulse by the share 2 order (θ/4)^order, and by `secondOrder` g θ^secondPower, with g = GM step² / distance³.
struct Resolution {
    int order = 2;
    double secondOrder = 0;
    int secondPower = 0;
    /// A slower turn never counts.
    double leastTurn = 0;
};

struct PairScreen {
    ConstColumns position, velocity;
    const double* gm;
    /// By body: the reciprocal of its distance from the centre, or 1 if there is none.
    const double* nearness;
    /// By body: the reciprocal of the error in velocity that it can bear, or else how near it must be approached.
    const double* limit;
    /// `nearness` and `limit` are padded, and the motions have `rows` rows.
    std::ptrdiff_t count, rows, massive, centre;
    double softening2;
    /// The time that is looked ahead, and the size of a step within it.
    double span, step;
    /// How much of their distance the field can bend two bodies toward each other within the span, at a nearness of 1.
    double bend;
    /// Pairs of the rows from here up to `massive` are left out.
    std::ptrdiff_t firstUnpaired;
};

/// By massive body: no later body counts that keeps beyond a distance and turns by less than an angle, both squared.
struct FarField {
    const double *distance2 = nullptr, *turn2 = nullptr;
};

/// Writes each body's nearness, and the reciprocal of its circular speed about the centre.
void measureField(const PairScreen& screen, double* nearness, double* slowness);
/// For the conics of `rows` about `host`: the step over the time in which they are smooth, or 0 if that is small, and
/// then the periapsis. That time is the distance from the span to a singularity in complex time. Both are padded.
void measureTurns(const PairScreen& screen, std::ptrdiff_t host, Rows rows, double* turn, double* periapsis);

// Each appends pairs (i, j), with i < j and i massive, in order.
/// With `hillSpheres`, also those of which one may enter the other's.
void screenForErrors(const PairScreen& screen, const Resolution& resolution, bool hillSpheres, FarField far,
                     std::vector<RowPair>& pairs);
/// Those that may come within the sum of their limits, allowing for their own attraction.
void screenForReach(const PairScreen& screen, std::vector<RowPair>& pairs);

} // namespace orrery
