#include "core/nbody/encounters/path_search.h"

#include "core/compute/box_pairs.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr int chords = 16;

struct RelativePath {
    Motion start, end;
    double span;

    Vec3 at(double fraction) const { return hermite(start, end, span, fraction).position; }
    bool isClosing(double fraction) const {
        const Motion motion = hermite(start, end, span, fraction);
        return motion.position.dot(motion.velocity) * span < 0;
    }
};

void examine(const RelativePath& path, Index i, Index j, double touching, double approach, Encounters& found) {
    if (path.start.position.norm() < touching * (1 + 1e-6)) {
        found.contacts.push_back({i, j, 0, path.start.position.norm()});
        if (path.start.position.norm() < touching * (1 - 1e-6) || path.isClosing(0))
            return; // otherwise they are parting, and may meet again within the step
    }
    for (int chord = 0; chord < chords; ++chord) {
        const double low = static_cast<double>(chord) / chords, high = low + 1.0 / chords;
        const bool turns = path.isClosing(low) && !path.isClosing(high);
        if (!turns && !path.isClosing(high))
            continue;
        const double nearest = turns ? bisect(low, high, [&](double s) { return path.isClosing(s); }) : high;
        const double distance = path.at(nearest).norm();
        if (distance < touching) {
            found.contacts.push_back(
                {i, j,
                 bisect(low, nearest, [&](double s) { return path.at(s).norm() > touching || !path.isClosing(s); }),
                 touching});
            return;
        }
        if (turns && distance < approach)
            found.approaches.push_back({i, j, nearest, distance});
    }
}

} // namespace

Encounters findEncounters(const EncounterQuery& query) {
    const auto radius = [&](Index i) { return query.radii ? (*query.radii)[i] : 0; };
    std::vector<Box> boxes;
    boxes.reserve(query.start.size());
    for (Index i = 0; i < query.start.size(); ++i) { // a cubic stays within its Bézier points
        const Motion from = query.start[i], to = query.end[i];
        Box box(from.position);
        box.extend(to.position)
            .extend(from.position + query.span / 3 * from.velocity)
            .extend(to.position - query.span / 3 * to.velocity);
        const Vec3 reach = Vec3::Constant(std::max(radius(i) * (1 + 1e-6), query.approach / 2));
        boxes.emplace_back(box.min() - reach, box.max() + reach);
    }
    Encounters found;
    for (const auto& [i, j] : overlappingPairs(boxes, query.massive))
        examine({query.start[j] - query.start[i], query.end[j] - query.end[i], query.span}, i, j, radius(i) + radius(j),
                query.approach, found);
    std::ranges::stable_sort(found.contacts, {}, &Encounter::fraction);
    std::ranges::stable_sort(found.approaches, {}, &Encounter::fraction);
    return found;
}

} // namespace orrery
