#pragma once

#include "core/nbody/forces/force_term.h"
#include "core/orbits/rotation.h"

namespace orrery {

/// How a body turns during a run. Either it follows the scenario, or torques turn it. It then has four of the terms'
/// sums: the change of its angular velocity, and the angle that this change has added.
class Spin {
public:
    static constexpr Index sums = 4;

    /// With a `slot` of -1, it follows the scenario.
    Spin(const Body& body, const Scenario& scenario, Index slot);

    bool hasFixedPole() const { return m_slot < 0 && m_rotation.hasFixedPole(); }
    /// The angular velocity, in radians.
    Vec3 at(const Moment& moment) const;
    Vec3 poleAt(const Moment& moment) const;
    /// x points to the prime meridian, and z to the pole.
    Mat3 axesAt(const Moment& moment) const;
    /// `torque` is multiplied by G.
    void addTorque(const Instant& at, const Vec3& torque) const;

    /// The term that adds up the angle and writes the spin back, for the body in this row of the methods and of the
    /// scenario.
    ForceTerm term(Index row, Index scenarioRow) const;

private:
    Rotation m_rotation;
    Index m_slot;
    double m_gInertia;
};

} // namespace orrery
