#pragma once

#include "core/nbody/encounters/pair_kernels.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// Who is close to whom during one step, or a few. Methods, the search for collisions and the warnings all ask this.
class ClosePairs {
public:
    /// `centre` is the body that the others orbit, or -1. No pair includes it. The state must outlive this, and may end
    /// in spare rows.
    ClosePairs(const ForceModel& forces, const State& state, double step, Index centre, int steps = 1);

    /// The pairs of which a method would put one off by more than `tolerance` of its speed, and with `hillSpheres`
    /// those of which one may enter the other's.
    std::vector<RowPair> unresolved(const Resolution& resolution, double tolerance, bool hillSpheres = false) const;
    /// The pairs that may come within the sum of their `reach`.
    std::vector<RowPair> withinReach(Scalars reach) const;
    /// What a body's error in velocity is multiplied by: the reciprocal of its circular speed, or of the cluster's.
    double slownessOf(Index body) const { return m_byBody(body, slowness); }

    /// How quick a conic is for the step: the step over the time in which it is smooth, or 0 if that is small.
    struct Swing {
        double turn, periapsis;
    };
    Swing swingAbout(Index host, Index body) const;
    /// Calls `visit(body, swing)` for each body whose conic about the centre turns by more than `least`.
    template <class Visit>
    void forQuickOrbits(double least, const Visit& visit) const {
        measureTurns(m_screen, m_screen.centre, {0, count()}, column(turn), column(periapsis));
        for (Index i = 0; i < count(); ++i)
            if (m_byBody(i, turn) > least)
                visit(i, Swing{m_byBody(i, turn), m_byBody(i, periapsis)});
    }

private:
    enum Column { nearness, slowness, limit, turn, periapsis, farDistance2, farTurn2, columns };

    Index count() const { return m_forces.gm.size(); }
    double* column(Column which) const { return m_byBody.col(which).data(); }

    FarField farField(const Resolution& resolution, bool hillSpheres) const;

    const ForceModel& m_forces;
    const State& m_state;
    mutable Eigen::Matrix<double, Eigen::Dynamic, columns> m_byBody;
    PairScreen m_screen;
};

/// The heaviest body if the others orbit it, and otherwise -1.
Index centreOf(const ForceModel& forces);
/// The error in velocity that `screenForErrors` expects for a unit GM, in a pass at this distance and speed.
double passError(const Resolution& resolution, double distance, double speed, double mu, double step);

/// Sets of rows, joined pair by pair.
class LinkedRows {
public:
    explicit LinkedRows(Index count);

    /// The lowest row of the set.
    Index leaderOf(Index row);
    void link(Index first, Index second);

private:
    std::vector<Index> m_leaders;
};

} // namespace orrery
