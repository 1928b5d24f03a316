#pragma once

#include "core/model/archive.h"
#include "core/nbody/forces/force_model.h"
#include "core/run/snapshot.h"

namespace orrery {

/// What the errors of a gravity run are measured from. Collisions, burns and terms move it by what they take or give.
class Baseline {
public:
    Baseline() = default;
    Baseline(const ForceModel& forces, double time, const State& start);

    void add(const Integrals& integrals, double sign);
    /// What the terms have given.
    void add(const TermSums& sums);
    /// `g` is the gravitational constant.
    Diagnostics diagnose(const Integrals& now, double g) const;
    void transfer(const Archive& archive);

private:
    double m_energy = 0;
    Vec3 m_momentum = Vec3::Zero(), m_angularMomentum = Vec3::Zero();
    Vec3 m_scales = Vec3::Zero(); // of those three
};

} // namespace orrery
