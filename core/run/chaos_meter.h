#pragma once

#include "core/run/megno.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// Follows how fast small variations grow. The bodies with mass share one, in the first layer. Each test particle has
/// its own in a second layer, which moves no other body.
class ChaosMeter {
public:
    /// `timescale` turns a change of velocity into a length.
    ChaosMeter(const OrderedBodies& bodies, double timescale, double start);

    /// Random ones, the same for every run.
    State startingVariations() const;
    std::int64_t stepsToSample(std::int64_t steps) const { return m_nextSample - steps; }
    /// Notes the size of each. True if it has had to scale them back to 1, so that the run must go on from these.
    bool sample(double time, std::int64_t steps, State& variations);

    ChaosIndicators whole() const { return m_whole.indicators(); }
    ChaosIndicators ofBody(Index row) const { return m_groups[groupOf(row)].megno.indicators(); }

private:
    struct Group {
        Index begin, end; // rows of the variations
        double logScale = 0;
        Megno megno;
    };

    std::size_t groupOf(Index row) const { return row < m_coupled ? 0 : row - m_coupled + (m_coupled > 0 ? 1 : 0); }
    Index rows() const { return m_groups.back().end > m_count ? 2 * m_count : m_count; }
    double sizeOf(const Group& group, const State& variations) const;

    Index m_count, m_coupled;
    double m_timescale, m_start, m_largest;
    std::vector<Group> m_groups;
    Megno m_whole;
    std::int64_t m_nextSample = 0;
};

} // namespace orrery
