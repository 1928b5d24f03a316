#pragma once

#include "core/nbody/integrators/close_groups.h"
#include "core/nbody/integrators/taylor.h"

namespace orrery {

/// The exact motion of one close group under its own forces, relative to itself.
class GroupFlow {
public:
    GroupFlow(const ForceModel& whole, CloseGroup group, Index centre, double tolerance);
    GroupFlow(const GroupFlow&) = delete;

    const CloseGroup& group() const { return m_group; }

    /// Notes the members' rows of `state`, which is measured from the centre if there is one.
    void gather(const State& state);
    /// Moves what was gathered on by `span`. At a singularity it becomes NaN.
    /// `origin` has the motion of the point that `gather` measured from, in a row for each layer.
    void drift(double time, const State& origin, const TermSums& sums, double span);
    /// Writes the bodies that the group is responsible for.
    void scatter(State& state) const;
    /// Writes the acceleration that its drifts give those bodies, which a kick of `duration` must leave out.
    void writeOwnForces(double time, const State& origin, const TermSums& sums, double duration, Vectors& applied);
    template <class Visit>
    void forEachOwnRow(const Visit& visit) const {
        for (Index place = 0; place < size(); ++place)
            if (owns(place))
                visit(m_group.rows[place]);
    }
    /// Adds what its terms have given since the last call, less what the kicks were told to leave out.
    void handOverSums(TermSums& sums);

private:
    Index size() const { return std::ssize(m_group.rows); }
    bool owns(Index place) const {
        return place != m_anchor || !m_centred ? m_group.guest < 0 || m_group.rows[place] == m_group.guest : false;
    }
    bool driftAsConic(double span);

    CloseGroup m_group;
    ForceModel m_forces;
    bool m_centred;
    Index m_anchor; // the member from which the others are measured
    double m_tolerance;
    State m_state;
    Vectors m_pull;
    TermSums m_sums;
    std::optional<TaylorFlow> m_series;
};

} // namespace orrery
