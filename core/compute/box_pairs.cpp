#include "core/compute/box_pairs.h"

#include <unsupported/Eigen/BVH>

#include <algorithm>
#include <numeric>

namespace orrery {

std::vector<std::pair<Index, Index>> overlappingPairs(const std::vector<Box>& boxes, Index active) {
    std::vector<std::pair<Index, Index>> pairs;
    if (active <= 64 || active * std::ssize(boxes) < 70'000) {
        for (Index i = 0; i < active; ++i)
            for (Index j = i + 1; j < std::ssize(boxes); ++j)
                if (boxes[i].intersects(boxes[j]))
                    pairs.emplace_back(i, j);
        return pairs;
    }
    std::vector<Index> rows(active);
    std::iota(rows.begin(), rows.end(), 0);
    const Eigen::KdBVH<double, 3, Index> hierarchy(rows.begin(), rows.end(), boxes.begin(), boxes.begin() + active);
    struct Query {
        const std::vector<Box>& boxes;
        std::vector<std::pair<Index, Index>>& pairs;
        Index j;
        bool intersectVolume(const Box& volume) const { return volume.intersects(boxes[j]); }
        bool intersectObject(Index i) {
            if (i < j && intersectVolume(boxes[i]))
                pairs.emplace_back(i, j);
            return false;
        }
    };
    for (Query query{boxes, pairs, 0}; query.j < std::ssize(boxes); ++query.j)
        Eigen::BVIntersect(hierarchy, query);
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace orrery
