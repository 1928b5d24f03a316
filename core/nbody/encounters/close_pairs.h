#pragma once

#include "core/nbody/encounters/pair_kernels.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// Who is close to whom during one step. Methods, the search for collisions and the warnings all ask this.
class ClosePairs {
public:
    /// `centre` is the body that the others orbit, or -1. No pair includes it. The state must outlive this.
    ClosePairs(const ForceModel& forces, const State& state, double span, Index centre);

    /// The pairs of which a method would put one off by more than `tolerance` of its speed.
    std::vector<RowPair> unresolved(const Resolution& resolution, double tolerance) const;
    /// The pairs that may come within the sum of their `reach`.
    std::vector<RowPair> withinReach(Scalars reach) const;
    /// What a body's error in velocity is measured against: its circular speed, or that of the whole cluster.
    double speedOf(Index body) const { return 1 / m_byBody(body, slowness); }

private:
    enum Column { bend, slowness, limit };

    PairScreen screen() const;

    const ForceModel& m_forces;
    const State& m_state;
    double m_span;
    Index m_centre;
    mutable Vectors m_byBody;
};

/// The heaviest body if the others orbit it, and otherwise -1.
Index centreOf(const ForceModel& forces);
/// The error in velocity that `screenForErrors` expects for a unit GM, in a pass at this distance and speed.
double passError(const Resolution& resolution, double distance, double speed, double mu, double step);
/// How far from a step of `span`, in complex time, a two-body motion is singular. Kicks follow a longer time well.
double smoothTime(const Motion& relative, double mu, double span);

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
