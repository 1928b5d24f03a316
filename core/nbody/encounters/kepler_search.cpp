#include "core/nbody/encounters/kepler_search.h"

#include "core/nbody/integrators/ias15.h"

namespace orrery {
namespace {

/// Whether gravity could bend the straight way between the two ends of the step to within `reach`.
bool mayComeClose(const Motion& start, const Motion& end, double span, double fall, double reach) {
    const Vec3 chord = end.position - start.position;
    const double along = std::clamp(-start.position.dot(chord) / (chord.squaredNorm() + 1e-300), 0.0, 1.0);
    const double bend = fall + std::abs(span) / 2 * (end.velocity - start.velocity).norm();
    return !((start.position + along * chord).norm() > reach + bend); // true also if the step met a singularity
}

/// The major bodies and those that pass close to them, in order; nothing if none does.
std::vector<Index> rowsToFollow(const ForceModel& forces, const EncounterQuery& query) {
    const std::vector<Index> majors = forces.majorBodies();
    std::vector<Index> rows;
    for (const Index j : majors) {
        const Motion from = query.start[j], to = query.end[j];
        const double fall = 1.5 * std::cbrt(forces.gm[j] * squared(query.span));
        for (Index i = 0; i < query.start.size(); ++i) {
            const double reach = std::max(query.approach, query.radii ? (*query.radii)[i] + (*query.radii)[j] : 0);
            if (i != j && reach > 0 && forces.gm[i] <= forces.gm[j] &&
                mayComeClose(query.start[i] - from, query.end[i] - to, query.span, fall, reach))
                rows.push_back(i);
        }
    }
    if (rows.empty())
        return rows;
    rows.insert(rows.end(), majors.begin(), majors.end());
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

/// The encounters among `rows`, up to the first contact within the step or to a singularity.
Encounters follow(const ForceModel& forces, const EncounterQuery& query, const std::vector<Index>& rows) {
    const auto system = std::make_shared<System>(System{forces.select(rows), {}});
    const Scalars radii = query.radii ? Scalars((*query.radii)(rows)) : Scalars();
    State before = query.start.select(rows);
    const auto stepper = makeIas15({system, before, std::abs(query.span), ias15Tolerance});
    Encounters all;
    for (double done = 0; done < 1 && (all.contacts.empty() || all.contacts.back().fraction == 0);) {
        const double wanted = stepper->wantedStep() / std::abs(query.span), share = std::min(wanted, 1 - done);
        if (!(wanted > 1e-14))
            break;
        if (!stepper->attempt(share * query.span))
            continue;
        State after = stepper->state();
        const Encounters part = findEncounters({before, after, share * query.span, system->forces.massive,
                                                query.radii ? &radii : nullptr, query.approach});
        const auto inWhole = [&](const Encounter& own) {
            return Encounter{rows[own.first], rows[own.second], done + share * own.fraction, own.distance};
        };
        for (const Encounter& contact : part.contacts)
            if (done == 0 || contact.fraction > 0) // an overlap that lasts is not a new contact
                all.contacts.push_back(inWhole(contact));
        std::ranges::transform(part.approaches, std::back_inserter(all.approaches), inWhole);
        done = share < wanted ? 1 : done + share;
        before = std::move(after);
    }
    return all;
}

} // namespace

bool followClosePasses(const ForceModel& forces, const EncounterQuery& query, Encounters& found) {
    const std::vector<Index> rows = rowsToFollow(forces, query);
    if (rows.empty())
        return false;
    const Encounters followed = follow(forces, query, rows);
    for (const auto list : {&Encounters::contacts, &Encounters::approaches}) {
        std::erase_if(found.*list, [&](const Encounter& guess) {
            return std::ranges::binary_search(rows, guess.first) && std::ranges::binary_search(rows, guess.second);
        });
        std::ranges::copy(followed.*list, std::back_inserter(found.*list));
        std::ranges::stable_sort(found.*list, {}, &Encounter::fraction);
    }
    return !followed.contacts.empty();
}

} // namespace orrery
