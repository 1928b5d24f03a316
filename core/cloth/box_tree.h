#pragma once

#include "core/compute/box_pairs.h"

#include <bit>

namespace orrery {

/// Boxes in an order that keeps neighbours together, and then the box around each run of 8, of 64, and so on.
/// It needs no pointers and no stack, so a GPU walks it as it is.
struct BoxTree {
    BoxTree() = default;
    explicit BoxTree(const std::vector<Box>& leaves);

    /// Calls `visit` with the number of each leaf that reaches into `box`, until it answers false.
    template <class Visit>
    void forOverlaps(const Box& box, const Visit& visit) const {
        const int top = static_cast<int>(levelStarts.size()) - 2;
        for (int place = 0, level = top; place < std::ssize(order);) {
            const bool overlaps = boxes[levelStarts[level] + (place >> 3 * level)].intersects(box);
            if (overlaps && level > 0) {
                --level;
                continue;
            }
            if (overlaps && !visit(order[place]))
                return;
            place += 1 << 3 * level;
            level = std::min(top, std::countr_zero(static_cast<unsigned>(place)) / 3);
        }
    }

    /// The number of the leaf in each place.
    std::vector<std::int32_t> order;
    std::vector<Box> boxes;
    /// Where each level begins among the boxes, and where the last ends. That one has a single box.
    std::vector<std::int32_t> levelStarts;
};

} // namespace orrery
