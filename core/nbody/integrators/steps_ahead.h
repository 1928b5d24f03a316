#pragma once

#include "core/nbody/integrators/jacobi.h"

// A system of a few planets leaves most of each vector idle. So the runs of a scan have their next steps computed side
// by side, one system to a lane. Each run then reads its states from that record, with the very bits that it would have
// computed itself, and goes through the one run loop as ever.

namespace orrery {

/// One system's lane of such a record.
class StepsAhead {
public:
    /// Moves `orbits` on by as many as it can of `count` steps of this size, and returns how many that is. It is of no
    /// more use once it has fallen short.
    std::int64_t take(double step, std::int64_t count, State& orbits);

private:
    friend void computeSideBySide(std::span<const LaneRequest> requests);

    std::shared_ptr<const Scalars> m_states;
    Index m_lane = 0, m_slots = 0, m_layers = 0;
    double m_step = 0;
    std::int64_t m_taken = 0, m_sound = 0;
};

/// A stepper's part in that, which is valid until the stepper next changes.
struct LaneRequest {
    const JacobiFrame* frame;
    const Scheme* scheme;
    const State* orbits;
    double pendingDrift, step;
    std::int64_t count;
    StepsAhead* ahead;
};

/// Requests of a like shape share a kernel. One that has no like is left to compute its own steps.
void computeSideBySide(std::span<const LaneRequest> requests);

} // namespace orrery
