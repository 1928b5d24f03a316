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
    /// By body: how much of their distance the field can bend two bodies toward each other within the span.
    const double* bend;
    /// By body: the reciprocal of the error in velocity that it can bear, or else how near it must be approached.
    const double* limit;
    std::ptrdiff_t count, massive, except;
    double softening2, span;
};

// Each appends pairs (i, j), with i < j and i massive, in order.
void screenForErrors(const PairScreen& screen, const Resolution& resolution, std::vector<RowPair>& pairs);
/// Those that may come within the sum of their limits, allowing for their own attraction.
void screenForReach(const PairScreen& screen, std::vector<RowPair>& pairs);

} // namespace orrery
