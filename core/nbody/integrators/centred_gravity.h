#pragma once

#include "core/nbody/forces/force_model.h"

namespace orrery {

/// The kicks of Newton's gravity for bodies that drift on Kepler orbits about one centre. The last kick of a step and
/// the first of the next see the same positions, so it keeps the pull until it is told that they have changed.
class CentredGravity {
public:
    /// Whether the kernels can take these forces, leaving their derivatives aside.
    static bool suits(const ForceModel& forces, Index centre);
    CentredGravity(const ForceModel& forces, Index centre);

    /// The arrays are padded, and the centre's own slot is a spare one.
    void kick(State& orbits, const Scalars& mu, double duration);
    void forgetPull() { m_isKnown = false; }

private:
    void measurePull(const Vectors& position);

    Index m_count, m_major, m_massive, m_centre;
    Scalars m_gm;
    Vectors m_pull;
    /// A column for each block of rows, with x, y and z of its pull on each major body.
    Eigen::MatrixXd m_onMajors;
    bool m_isKnown = false;
};

} // namespace orrery
