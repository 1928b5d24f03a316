#include "core/cloth/proximity.h"

#include <algorithm>

namespace orrery {
namespace {

double unitClamp(double x) {
    return std::clamp(x, 0.0, 1.0);
}

std::array<double, 4> nearestOnEdges(const Corners& p) {
    const Vec3 u = p[1] - p[0], v = p[3] - p[2], w = p[0] - p[2];
    const double uu = u.dot(u) + 1e-300, vv = v.dot(v) + 1e-300, uv = u.dot(v), uw = u.dot(w), vw = v.dot(w),
                 determinant = uu * vv - uv * uv;
    double s = determinant > 1e-12 * uu * vv ? unitClamp((uv * vw - vv * uw) / determinant) : 0.5;
    const double t = unitClamp((uv * s + vw) / vv);
    s = unitClamp((uv * t - uw) / uu);
    return {1 - s, s, t - 1, -t};
}

std::array<double, 4> nearestOnTriangle(const Corners& p) {
    const Vec3 u = p[2] - p[1], v = p[3] - p[1], w = p[0] - p[1];
    const double uu = u.dot(u), vv = v.dot(v), uv = u.dot(v), uw = u.dot(w), vw = v.dot(w),
                 determinant = uu * vv - uv * uv;
    const double s = vv * uw - uv * vw, t = uu * vw - uv * uw;
    if (s >= 0 && t >= 0 && s + t < determinant && determinant > 1e-12 * uu * vv)
        return {1, (s + t) / determinant - 1, -s / determinant, -t / determinant};
    std::array<double, 4> best{};
    double least = INFINITY;
    for (int from = 1; from <= 3; ++from) {
        const int to = from % 3 + 1;
        const Vec3 edge = p[to] - p[from], offset = p[0] - p[from];
        const double along = unitClamp(offset.dot(edge) / (edge.squaredNorm() + 1e-300));
        if (const double distance2 = (offset - along * edge).squaredNorm(); distance2 < least) {
            least = distance2;
            best = {1, 0, 0, 0};
            best[from] = along - 1;
            best[to] = -along;
        }
    }
    return best;
}

/// A slab that parts them at both ends of a straight move parts them throughout. Failing that, halve the move.
bool partedBySlabs(const Corners& start, const Corners& end, bool edges, double gap, int halvings) {
    const Vec3 normal = weighted(start, nearestWeights(start, edges)).normalized();
    const double before = clearance(start, edges, normal);
    if (!(before > 0))
        return false;
    if (clearance(end, edges, normal) >= std::min(gap, before))
        return true;
    if (halvings == 0)
        return false;
    Corners middle;
    for (int k = 0; k < 4; ++k)
        middle[k] = (start[k] + end[k]) / 2;
    return partedBySlabs(start, middle, edges, gap, halvings - 1) &&
           partedBySlabs(middle, end, edges, gap, halvings - 1);
}

} // namespace

std::array<double, 4> nearestWeights(const Corners& corners, bool edges) {
    return edges ? nearestOnEdges(corners) : nearestOnTriangle(corners);
}

bool staysBeyond(const Corners& start, const Corners& end, bool edges, double margin) {
    const Vec3 line = weighted(start, nearestWeights(start, edges));
    const double least = margin * line.norm();
    return clearance(start, edges, line) > least && clearance(end, edges, line) > least;
}

bool staysApart(const Corners& start, const Corners& end, bool edges, double gap) {
    return partedBySlabs(start, end, edges, gap, 5);
}

} // namespace orrery
