#include "core/run/encounter_search.h"

#include "core/nbody/encounters/close_pairs.h"
#include "core/nbody/encounters/shells.h"
#include "core/nbody/integrators/ias15.h"

namespace orrery {
namespace {

/// Finds the groups of bodies among which something may happen within a step.
class Suspects {
public:
    Suspects(const TriedStep& step, const Scalars& radii)
        : m_step(step), m_forces(step.bodies.forces()), m_radii(radii),
          m_approach(step.bodies.settings().events.approach), m_centre(centreOf(m_forces)), m_sets(step.start.size()),
          m_flags(step.start.size(), false) {
        Scalars reach = radii.cwiseMax(m_approach / 2);
        if (m_centre >= 0) {
            m_hierarchy = Hierarchy::nested(step.bodies.system, step.start);
            m_shells.emplace(*m_hierarchy, m_forces, step.start);
            for (Index i = 0; i < m_forces.massive; ++i)
                reach[i] += m_shells->extentOf(i);
            m_shells->findMeetings(radii, m_approach, step.bodies.system.parents, std::abs(step.span), true,
                                   [this](Index i, Index j) { return m_flags[i] = m_flags[j] = true; });
            flagPlunges();
        }
        flagPairs(ClosePairs(m_forces, step.start, step.span, m_centre).withinReach(std::move(reach)));
    }

    /// Each has whole families of a planet and its moons, and the centre.
    std::vector<std::vector<Index>> groups() {
        const Index count = m_step.start.size();
        std::vector<bool> wanted(count, false);
        for (Index i = 0; i < count; ++i)
            if (m_flags[i])
                wanted[m_sets.leaderOf(planetOf(i))] = true;
        std::map<Index, std::vector<Index>> byLeader;
        for (Index i = 0; i < count; ++i)
            if (const Index leader = m_sets.leaderOf(planetOf(i)); wanted[leader] && i != m_centre)
                byLeader[leader].push_back(i);
        std::vector<std::vector<Index>> all;
        for (auto& [leader, rows] : byLeader) {
            if (m_centre >= 0)
                rows.insert(std::ranges::lower_bound(rows, m_centre), m_centre);
            all.push_back(std::move(rows));
        }
        return all;
    }

private:
    Index planetOf(Index body) const { return m_hierarchy ? m_hierarchy->planetOf(body) : body; }
    double extentOf(Index body) const { return m_shells ? m_shells->extentOf(body) : 0; }

    void flagPlunges() {
        for (Index i = 0; i < m_step.start.size(); ++i) {
            if (m_hierarchy->hosts[i] != m_centre)
                continue;
            const bool usual =
                m_step.bodies.system.parents[i] == m_centre && std::isfinite(m_shells->shapeOf(i).apoapsis);
            const double reach = std::max(m_radii[i] + m_radii[m_centre], usual ? 0 : m_approach) + extentOf(i);
            const Motion end = m_step.end[i] - m_step.end[m_centre]; // a term may have changed the orbit
            if (reach > 0 && (m_shells->nearestToHost(i, std::abs(m_step.span)) < 1.05 * reach ||
                              !(end.position.norm() > 1.05 * reach)))
                m_flags[i] = true;
        }
    }

    /// Whether the pair's own conic, with room for what else pulls on it, stays clear.
    bool passesClear(Index i, Index j) const {
        const Motion relative = m_step.start[j] - m_step.start[i];
        const double reach = std::max(m_radii[i] + m_radii[j], m_approach) + extentOf(i) + extentOf(j);
        const double mu = m_forces.gm[i] + m_forces.gm[j], span = std::abs(m_step.span);
        const Motion end = keplerDrift(relative, mu, m_step.span);
        const double stray = (end.position - (m_step.end[j] - m_step.end[i]).position).norm();
        const ConicShape shape = conicShape(relative, mu);
        const bool turns = relative.position.dot(relative.velocity) * m_step.span < 0 &&
                           end.position.dot(end.velocity) * m_step.span > 0;
        const double nearest = turns || orbitalPeriod(relative, mu) < 2.1 * span
                                   ? shape.periapsis
                                   : std::min(relative.position.norm(), end.position.norm());
        return reach == 0 || (m_forces.softening == 0 && nearest > 1.05 * reach + 2 * stray);
    }

    void flagPairs(const std::vector<RowPair>& pairs) {
        for (const auto& [i, j] : pairs) {
            if (planetOf(i) != i || planetOf(j) != j)
                continue; // its planet stands for it
            const bool meets = !passesClear(i, j) && !m_step.bodies.isResting(i, j);
            if (meets || j < m_forces.massive) // a massive neighbour bends the others' paths
                m_sets.link(i, j);
            if (meets)
                m_flags[i] = m_flags[j] = true;
        }
    }

    const TriedStep& m_step;
    const ForceModel& m_forces;
    const Scalars& m_radii;
    double m_approach;
    Index m_centre;
    LinkedRows m_sets;
    std::vector<bool> m_flags;
    std::optional<Hierarchy> m_hierarchy;
    std::optional<Shells> m_shells;
};

void dropResting(const OrderedBodies& bodies, std::vector<Encounter>& contacts) {
    std::erase_if(contacts, [&](const Encounter& contact) { return bodies.isResting(contact.first, contact.second); });
}

/// Adds the encounters among `rows`, up to their first contact within the step or to a singularity.
void followGroup(const TriedStep& step, const Scalars& allRadii, const std::vector<Index>& rows, Encounters& all) {
    const auto system = std::make_shared<System>(System{step.bodies.forces().select(rows), {}});
    const Scalars radii = allRadii(rows);
    State before = step.start.select(rows);
    const auto stepper = makeIas15({system, before, std::abs(step.span), ias15Tolerance, step.time});
    bool touched = false;
    for (double done = 0; done < 1 && !touched;) {
        const double wanted = stepper->wantedStep() / std::abs(step.span), share = std::min(wanted, 1 - done);
        if (!(wanted > 1e-14))
            break;
        if (!stepper->attempt(share * step.span))
            continue;
        State after = stepper->state();
        const Encounters part = findEncounters(
            {before, after, share * step.span, system->forces.massive, &radii, step.bodies.settings().events.approach});
        const auto inWhole = [&](const Encounter& own) {
            return Encounter{rows[own.first], rows[own.second], done + share * own.fraction, own.distance};
        };
        for (const Encounter& contact : part.contacts) {
            if ((done > 0 && contact.fraction == 0) || step.bodies.isResting(rows[contact.first], rows[contact.second]))
                continue; // an overlap that lasts is not a new contact
            all.contacts.push_back(inWhole(contact));
            touched |= contact.fraction > 0;
        }
        std::ranges::transform(part.approaches, std::back_inserter(all.approaches), inWhole);
        done = share < wanted ? 1 : done + share;
        before = std::move(after);
    }
}

} // namespace

Encounters searchStep(const TriedStep& step, bool longSteps) {
    const NBody& settings = step.bodies.settings();
    const bool collides = settings.collisions != "none";
    Encounters found;
    if (!collides && settings.events.approach == 0)
        return found;
    if (!longSteps) {
        if (step.end.isFinite())
            found = findEncounters({step.start, step.end, step.span, step.bodies.forces().massive,
                                    collides ? &step.bodies.radii : nullptr, settings.events.approach});
        dropResting(step.bodies, found.contacts);
        return found;
    }
    const Scalars radii = collides ? step.bodies.radii : Scalars::Zero(step.start.size());
    for (const std::vector<Index>& rows : Suspects(step, radii).groups())
        followGroup(step, radii, rows, found);
    std::ranges::stable_sort(found.contacts, {}, &Encounter::fraction);
    std::ranges::stable_sort(found.approaches, {}, &Encounter::fraction);
    return found;
}

} // namespace orrery
