#include "core/nbody/encounters/path_search.h"

#include "core/base/roots.h"
#include "core/compute/box_pairs.h"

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
};

void examine(const RelativePath& path, Index i, Index j, double touching, double approach, Encounters& found) {
    const auto closing = [&](double fraction) { return path.closingAt(fraction); };
    if (path.start.position.norm() < touching * (1 + 1e-6)) {
        found.contacts.push_back({i, j, 0, path.start.position.norm()});
        if (path.start.position.norm() < touching * (1 - 1e-6) || closing(0) > 0)
            return; // otherwise they are parting, and may meet again within the step
    }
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

} // namespace

double slackOf(const Motion& from, const Motion& to, double span) {
    return 0.02 * std::abs(span) * (to.velocity - from.velocity).norm();
}

Encounters findEncounters(const EncounterQuery& query) {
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
    Encounters found;
    for (const auto& [i, j] : overlappingPairs(boxes, query.watched)) {
        const double touching = i < query.massive ? query.radii[i] + query.radii[j] : 0;
        if (touching > 0 || query.approach > 0)
            examine({query.start[j] - query.start[i], query.end[j] - query.end[i], query.span}, i, j, touching,
                    query.approach, found);
    }
    std::ranges::stable_sort(found.contacts, {}, &Encounter::fraction);
    return found;
}

} // namespace orrery
