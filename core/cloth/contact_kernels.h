#pragma once

#include "core/cloth/patch_kernels.h"

#include <cstdint>
#include <vector>

namespace orrery {

/// A box that moves is 12 floats: its low and its high corner at the start, and then at the end. Two of them stay apart
/// if one lies beyond the other at both ends, so motion that they share does not bring them closer.
inline constexpr int movingBoxFloats = 12;

/// The boxes of a tile's patches, and in the lane after them the box around them all.
struct TileBoxes {
    static constexpr int room = 16;
    float values[movingBoxFloats][room];
};

/// Of the patches that have a bit in `ofA` and `ofB`: sets bit j of `near[i]` if patch i of `a` may come within
/// `margin` of patch j of `b`. The result has a bit for each i that it has set.
unsigned findNearPatches(const TileBoxes& a, unsigned ofA, const TileBoxes& b, unsigned ofB, float margin,
                         unsigned* near);

/// Boxes in the order in which they begin along some axis.
struct SortedBoxes {
    /// Twelve runs, and then where each begins and ends along the axis. A run has `stride` floats, 8 more than are
    /// used.
    const float* values;
    std::ptrdiff_t count, stride;
};

/// Adds the places of the boxes that may come within `margin` of each other, until there are over `most` pairs.
void sweepBoxes(const SortedBoxes& boxes, float margin, std::size_t most,
                std::vector<std::pair<std::int32_t, std::int32_t>>& pairs);

/// Pairs of patches, to be tested side by side.
struct PatchPairs {
    static constexpr int room = 64;
    int count = 0;
    std::int32_t a[room]{}, b[room]{}; // slots
    /// From the particle of `b` to that of `a`, at both ends of the move.
    float offset[2][3][room]{};
    /// The result: a bit for each pair of their parts that may come within the margin. Bits 0 and 1 are the particle of
    /// `a` with the triangles of `b`, and 2 and 3 the reverse. Bit 4 + 3 i + j is edge i of `a` with edge j of `b`.
    std::int32_t near[room];
};

/// The test of `staysBeyond`, for many pairs at once. It does not leave out parts that are torn or share a corner.
void testPatchPairs(const PatchShapes* ends, std::ptrdiff_t slots, float margin, PatchPairs& pairs);

} // namespace orrery
