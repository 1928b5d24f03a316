#include "core/cloth/box_tree.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace orrery {
namespace {

/// Cuts across the longest side, at a power of two, so that no run of the tree straddles a cut.
void sortByHalves(std::span<std::int32_t> some, const std::vector<Box>& leaves) {
    if (some.size() < 2)
        return;
    Box centres;
    for (const std::int32_t leaf : some)
        centres.extend(leaves[leaf].center());
    Index axis = 0;
    centres.sizes().maxCoeff(&axis);
    const std::size_t half = std::bit_ceil(some.size()) / 2;
    std::ranges::nth_element(some, some.begin() + static_cast<Index>(half), {},
                             [&](std::int32_t leaf) { return std::pair(leaves[leaf].center()[axis], leaf); });
    sortByHalves(some.first(half), leaves);
    sortByHalves(some.subspan(half), leaves);
}

} // namespace

BoxTree::BoxTree(const std::vector<Box>& leaves) : order(leaves.size()) {
    std::iota(order.begin(), order.end(), 0);
    sortByHalves(order, leaves);
    for (const std::int32_t leaf : order)
        boxes.push_back(leaves[leaf]);
    levelStarts = {0, static_cast<std::int32_t>(boxes.size())};
    for (Index first = 0, end = std::ssize(boxes); end - first > 1; first = std::exchange(end, std::ssize(boxes))) {
        boxes.resize(end + (end - first + 7) / 8, Box());
        for (Index i = first; i < end; ++i)
            boxes[end + (i - first) / 8].extend(boxes[i]);
        levelStarts.push_back(static_cast<std::int32_t>(boxes.size()));
    }
}

} // namespace orrery
