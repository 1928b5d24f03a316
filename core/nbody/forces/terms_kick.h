#pragma once

#include "core/nbody/forces/force_model.h"

namespace orrery {

/// The terms for one kick, at the velocity and the sums midway through it, which keeps a method symmetric in time. It
/// keeps its arrays from one kick to the next, but nothing in them.
class TermsKick {
public:
    /// `velocity` has had half of the kick's other forces. It moves `sums` on by `duration`.
    const Vectors& acceleration(const ForceModel& forces, const Moment& moment, const Vectors& position,
                                const Vectors& velocity, const Vectors& pull, double duration, TermSums& sums);

private:
    Vectors m_push, m_before, m_midway;
    TermSums m_rates, m_midwaySums;
};

} // namespace orrery
