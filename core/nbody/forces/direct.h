#pragma once

#include "core/base/vectors.h"
#include "core/compute/parallel.h"
#include "core/nbody/forces/direct_kernels.h"

namespace orrery {

/// From so many massive bodies each pair is evaluated once, and from so many pairs threads share the work.
inline constexpr Index leastPaired = 96, leastThreaded = 60'000;

/// Calls `work(rows)` over all of `targets`, on several threads if `sources` bodies make that worth while.
template <class Work>
void overTargets(Rows targets, Index sources, const Work& work) {
    const Index count = targets.end - targets.begin;
    if (count * sources < leastThreaded)
        return work(targets);
    forBlocks(count, sources > 100 ? 64 : 1024, true, [&](Index begin, Index end) {
        work(Rows{targets.begin + begin, targets.begin + end});
    });
}

/// The exact pull of the first `massive` rows on every row.
void directPull(const Vectors& position, const Scalars& gm, Index massive, double softening, Vectors& acceleration);

/// The sum of GM / r over the first `massive` rows, at each of the first `count` rows.
Scalars directPotential(const Vectors& position, const Scalars& gm, Index massive, double softening, Index count);

} // namespace orrery
