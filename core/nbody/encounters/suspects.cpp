#include "core/nbody/encounters/suspects.h"

#include "core/nbody/encounters/close_pairs.h"

#include <numeric>

namespace orrery {
namespace {

/// The room that is left about a conic, as a factor of the reach.
constexpr double margin = 1.05;

class Suspects {
public:
    Suspects(const StepEnds& step, const Reach& reach, const std::function<bool(Index, Index)>& isKnown)
        : m_step(step), m_forces(step.system.forces), m_reach(reach), m_centre(centreOf(m_forces)),
          m_pushed(pushedByTerms()), m_sets(step.start.size()), m_flags(step.start.size(), false) {
        Scalars extents = reach.radii.cwiseMax(reach.approach / 2) + m_pushed;
        if (m_centre >= 0) {
            const Hierarchy& hierarchy = m_hierarchy.emplace(hierarchyOf(step.system, step.start));
            const OrbitRanges& ranges = m_ranges.emplace(hierarchy, m_forces, step.start);
            for (Index i = 0; i < m_forces.massive; ++i)
                extents[i] += ranges.extentOf(i);
            ranges.findMeetings(reach, step.system.parents, std::abs(step.span), true,
                                [this](Index i, Index j) { return m_flags[i] = m_flags[j] = true; });
            flagPlunges(hierarchy, ranges);
        }
        flagPairs(ClosePairs(m_forces, step.start, step.span, m_centre).withinReach(std::move(extents)), isKnown);
        if (reach.amongMassless && step.end.isFinite())
            flagMasslessPairs();
    }

    std::vector<std::vector<Index>> groups() {
        const Index count = m_step.start.size();
        if (std::ranges::count(m_flags, true) == 0)
            return {};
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
    double extentOf(Index body) const { return m_ranges ? m_ranges->extentOf(body) : 0; }

    /// How far the terms may take each body from where gravity alone would, with a factor of two to spare.
    Scalars pushedByTerms() const {
        Scalars pushed = Scalars::Zero(m_step.start.size());
        const bool matters = std::ranges::any_of(m_forces.terms, [](const ForceTerm& term) {
            return !(term.addIntegrals && term.isInternal) && !term.isConstraint;
        });
        for (const State* state : {&m_step.start, &m_step.end}) {
            if (!matters || !state->isFinite())
                continue;
            Vectors pull, push;
            if (m_forces.anyTerm(&ForceTerm::usesPull))
                m_forces.pull(state->position, pull);
            m_forces.evaluateTerms(m_forces.at(m_step.time), state->position, state->velocity, pull, push, nullptr);
            pushed = pushed.cwiseMax(squared(m_step.span) * push.rowwise().norm());
        }
        return pushed;
    }

    void flagPlunges(const Hierarchy& hierarchy, const OrbitRanges& ranges) {
        for (Index i = 0; i < m_step.start.size(); ++i) {
            if (hierarchy.hosts[i] != m_centre)
                continue;
            // Its own periapsis is no approach, but its moons come near the centre then too.
            const bool usual =
                m_step.system.parents[i] == m_centre && std::isfinite(ranges.shapeOf(i).apoapsis) && extentOf(i) == 0;
            const double own =
                std::max(m_reach.radii[i] + m_reach.radii[m_centre], usual ? 0 : m_reach.approach) + extentOf(i);
            const double nearest = std::min((m_step.end[i] - m_step.end[m_centre]).position.norm(),
                                            ranges.nearestToHost(i, std::abs(m_step.span)));
            if (own > 0 && !(nearest > margin * own + m_pushed[i]))
                m_flags[i] = true;
        }
    }

    /// Whether the pair's own conic, with room for what else pulls on it, stays clear.
    bool passesClear(Index i, Index j) const {
        const Motion relative = m_step.start[j] - m_step.start[i];
        const double reach =
            std::max(m_reach.radii[i] + m_reach.radii[j], m_reach.approach) + extentOf(i) + extentOf(j);
        const double mu = m_forces.gm[i] + m_forces.gm[j], span = std::abs(m_step.span);
        const Motion end = keplerDrift(relative, mu, m_step.span);
        const double stray = (end.position - (m_step.end[j] - m_step.end[i]).position).norm();
        const ConicShape shape = conicShape(relative, mu);
        const bool turns = relative.position.dot(relative.velocity) * m_step.span < 0 &&
                           end.position.dot(end.velocity) * m_step.span > 0;
        const double nearest = turns || orbitalPeriod(relative, mu) < 2.1 * span
                                   ? shape.periapsis
                                   : std::min(relative.position.norm(), end.position.norm());
        return reach == 0 || (m_forces.softening == 0 && nearest > margin * reach + 2 * stray);
    }

    void flagPairs(const std::vector<RowPair>& pairs, const std::function<bool(Index, Index)>& isKnown) {
        for (const auto& [i, j] : pairs) {
            if (planetOf(i) != i || planetOf(j) != j)
                continue; // its planet stands for it
            const bool meets = !passesClear(i, j) && !isKnown(i, j);
            if (meets || j < m_forces.massive) // a massive neighbour bends the others' paths
                m_sets.link(i, j);
            if (meets)
                m_flags[i] = m_flags[j] = true;
        }
    }

    /// They do not bend each other's paths, so it is enough that they may be within the distance at some time.
    void flagMasslessPairs() {
        const State &start = m_step.start, &end = m_step.end;
        for (Index i = m_forces.massive; i < start.size(); ++i) {
            for (Index j = i + 1; j < start.size(); ++j) {
                const Motion before = start[j] - start[i], after = end[j] - end[i];
                const double way = std::abs(m_step.span) * (before.velocity.norm() + after.velocity.norm());
                if (std::min(before.position.norm(), after.position.norm()) < m_reach.approach + way) {
                    m_sets.link(planetOf(i), planetOf(j));
                    m_flags[i] = m_flags[j] = true;
                }
            }
        }
    }

    const StepEnds& m_step;
    const ForceModel& m_forces;
    const Reach& m_reach;
    Index m_centre;
    Scalars m_pushed;
    LinkedRows m_sets;
    std::vector<bool> m_flags;
    std::optional<Hierarchy> m_hierarchy;
    std::optional<OrbitRanges> m_ranges;
};

} // namespace

std::vector<std::vector<Index>> suspectGroups(const StepEnds& step, const Reach& reach,
                                              const std::function<bool(Index, Index)>& isKnown) {
    if (!step.system.forces.anyTerm(&ForceTerm::needsWholeSystem))
        return Suspects(step, reach, isKnown).groups();
    std::vector<Index> all(step.start.size());
    std::iota(all.begin(), all.end(), 0);
    return {all};
}

} // namespace orrery
