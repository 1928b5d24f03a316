#include "core/nbody/encounters/path_search.h"

#include "core/base/roots.h"
#include "core/compute/box_pairs.h"
#include "core/nbody/forces/cell_list.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr int chords = 16;
constexpr double precision = 1e-15;

struct RelativePath {
    Motion start, end;
    double span;

    double distanceAt(double fraction) const { return hermite(start, end, span, fraction).position.norm(); }
    /// Positive while the two draw nearer.
    double closingAt(double fraction) const {
        const Motion motion = hermite(start, end, span, fraction);
        return -motion.position.dot(motion.velocity) * span;
    }
    /// 1 if the two surely draw nearer all the way, -1 if they surely part, and otherwise 0. The position and the
    /// velocity each stay within their Bézier points.
    int trend() const {
        Eigen::Matrix<double, 3, 4> points;
        points << start.position, start.position + span / 3 * start.velocity, end.position - span / 3 * end.velocity,
            end.position;
        const Eigen::Matrix<double, 4, 3> rates = points.transpose() * (points.rightCols<3>() - points.leftCols<3>());
        return rates.maxCoeff() < 0 ? 1 : rates.minCoeff() > 0 ? -1 : 0;
    }
};

void examine(const RelativePath& path, Index i, Index j, double touching, double approach, Encounters& found) {
    const auto closing = [&](double fraction) { return path.closingAt(fraction); };
    if (path.start.position.norm() < touching * (1 + 1e-6)) {
        found.contacts.push_back({i, j, 0, path.start.position.norm()});
        if (path.start.position.norm() < touching * (1 - 1e-6) || closing(0) > 0)
            return; // otherwise they are parting, and may meet again within the step
    }
    if (const int trend = path.trend(); trend < 0 || (trend > 0 && path.end.position.norm() >= touching))
        return;
    for (int chord = 0; chord < chords; ++chord) {
        const double low = static_cast<double>(chord) / chords, high = low + 1.0 / chords;
        const bool closesAtEnd = closing(high) > 0, turns = !closesAtEnd && closing(low) > 0;
        if (!turns && !closesAtEnd)
            continue;
        const double nearest = turns ? findZero(closing, low, high, precision) : high;
        const double distance = path.distanceAt(nearest);
        if (distance < touching) {
            const auto gap = [&](double s) {
                return closing(s) > 0 || s == nearest ? path.distanceAt(s) - touching : touching;
            };
            found.contacts.push_back({i, j, findZero(gap, low, nearest, precision), touching});
            return;
        }
        if (turns && distance < std::max(touching, approach) + slackOf(path.start, path.end, path.span))
            found.passes.push_back({i, j, nearest, distance});
    }
}

/// Each pair is followed by the copies that are nearest at the start.
void examineInBox(const EncounterQuery& query, const PeriodicBox& box, Encounters& found) {
    const Lattice lattice(box, query.time);
    const double reach = std::max(2.001 * query.radii.maxCoeff(), query.approach) +
                         3 * std::abs(query.span) * fastestInBox(box, query.start.position, query.start.velocity);
    const auto visit = [&](Index i, Index j) {
        const Motion apart = query.start[j] - query.start[i], nearest = lattice.wrapped(apart), copy = nearest - apart;
        const double touching = i < query.massive ? query.radii[i] + query.radii[j] : 0;
        if (i < query.watched && (touching > 0 || query.approach > 0))
            examine({nearest, query.end[j] - query.end[i] + copy + Motion{query.span * copy.velocity}, query.span}, i,
                    j, touching, query.approach, found);
    };
    if (reach < lattice.shortestSide() / 2)
        return CellList(query.start.position, reach, lattice).forEachPair(visit);
    for (Index i = 0; i < query.watched; ++i)
        for (Index j = i + 1; j < query.start.size(); ++j)
            visit(i, j);
}

void examineInOpen(const EncounterQuery& query, Encounters& found) {
    std::vector<Box> boxes;
    boxes.reserve(query.start.size());
    for (Index i = 0; i < query.start.size(); ++i) { // a cubic stays within its Bézier points
        const Motion from = query.start[i], to = query.end[i];
        Box box(from.position);
        box.extend(to.position)
            .extend(from.position + query.span / 3 * from.velocity)
            .extend(to.position - query.span / 3 * to.velocity);
        const Vec3 reach =
            Vec3::Constant(std::max(query.radii[i] * (1 + 1e-6), query.approach / 2) + slackOf(from, to, query.span));
        boxes.emplace_back(box.min() - reach, box.max() + reach);
    }
    for (const auto& [i, j] : overlappingPairs(boxes, query.watched)) {
        const double touching = i < query.massive ? query.radii[i] + query.radii[j] : 0;
        if (touching > 0 || query.approach > 0)
            examine({query.start[j] - query.start[i], query.end[j] - query.end[i], query.span}, i, j, touching,
                    query.approach, found);
    }
}

} // namespace

double slackOf(const Motion& from, const Motion& to, double span) {
    return 0.02 * std::abs(span) * (to.velocity - from.velocity).norm();
}

Encounters findEncounters(const EncounterQuery& query) {
    Encounters found;
    query.box ? examineInBox(query, *query.box, found) : examineInOpen(query, found);
    std::ranges::stable_sort(found.contacts, {}, &Encounter::fraction);
    return found;
}

} // namespace orrery
