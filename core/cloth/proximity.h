#pragma once

#include "core/base/vectors.h"

#include <array>

namespace orrery {

using Corners = std::array<Vec3, 4>;

/// Four corners: a vertex and a triangle, or two edges. A negative slot is the complement of the number of a fixed
/// point.
struct ContactPair {
    std::array<std::int32_t, 4> slots;
    bool edges;
    /// Of the obstacle, if one is in it.
    double radius = 0;

    auto operator<=>(const ContactPair&) const = default;
    Corners cornersIn(const Vectors& position, const std::vector<Vec3>& fixed) const {
        const auto at = [&](std::int32_t slot) { return slot < 0 ? fixed[~slot] : Vec3(position.row(slot)); };
        return {at(slots[0]), at(slots[1]), at(slots[2]), at(slots[3])};
    }
};

/// The shortest line between the two parts is the sum of the corners times these weights, toward the first part.
std::array<double, 4> nearestWeights(const Corners& corners, bool edges);

inline Vec3 weighted(const Corners& corners, const std::array<double, 4>& weights) {
    return weights[0] * corners[0] + weights[1] * corners[1] + weights[2] * corners[2] + weights[3] * corners[3];
}

/// The width of the slab, across `normal`, that lies between the two parts.
inline double clearance(const Corners& p, bool edges, const Vec3& normal) {
    const double h0 = normal.dot(p[0]), h1 = normal.dot(p[1]), top = std::max(normal.dot(p[2]), normal.dot(p[3]));
    return edges ? std::min(h0, h1) - top : h0 - std::max(h1, top);
}

/// A quick test that the parts stay more than `margin` apart throughout such a move. It may miss pairs that do.
bool staysBeyond(const Corners& start, const Corners& end, bool edges, double margin);

/// True only if the parts certainly stay apart while their corners move straight from `start` to `end`, and come no
/// closer than `gap`, or than they were.
bool staysApart(const Corners& start, const Corners& end, bool edges, double gap);

} // namespace orrery
