#pragma once

#include "core/nbody/forces/force_model.h"
#include "core/studies/lanes.h"

namespace orrery {

inline Vec3 vectorIn(const LaneBody& body, int at, int lane) {
    return {body[at][lane], body[at + 1][lane], body[at + 2][lane]};
}

inline Index variationCount(const LaneSystems& systems) {
    return systems.count - std::max<Index>(systems.coupled - 1, 0);
}

inline Rows bodiesOfVariation(const LaneSystems& systems, Index number) {
    const Index last = number + std::max<Index>(systems.coupled - 1, 0);
    return {number == 0 ? 0 : last, last + 1};
}

/// As a length, in which a change of velocity counts for the way that it makes in `timescale`.
inline double variationSize(const LaneState& state, Rows bodies, int lane, double timescale) {
    double size2 = 0;
    for (Index i = bodies.begin; i < bodies.end; ++i)
        size2 += vectorIn(state[i], part::positionChange, lane).squaredNorm() +
                 squared(timescale) * vectorIn(state[i], part::velocityChange, lane).squaredNorm();
    return std::sqrt(size2);
}

ForceModel forcesOf(const Scenario& scenario);

/// The force terms on one system, with their variations by central differences.
class LaneTerms {
public:
    LaneTerms(const Scenario& scenario, const std::vector<Index>& rows, double timescale);

    void add(const LaneSystems& systems, int lane, double time, const LaneState& inertial, LaneState& rates);

private:
    void evaluate(double time, const State& state, Vectors& acceleration);
    double nudgeFor(Rows bodies, Index massive) const;
    void addVariations(const LaneSystems& systems, Rows variations, int lane, double time, const LaneState& inertial,
                       LaneState& rates);

    ForceModel m_forces;
    std::vector<Index> m_order; // the place in the lane of each row of the forces
    double m_timescale;
    State m_state, m_nudged;
    Scalars m_nudges;
    Vectors m_pull, m_push, m_ahead, m_behind;
};

} // namespace orrery
