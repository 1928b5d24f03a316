#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// Which way a body faces at any time.
class Rotation {
public:
    /// Throws if the body asks for a published model, and the scenario has no dates.
    Rotation(const Body& body, const Scenario& scenario);

    bool hasFixedPole() const { return m_figure.rotation == "steady" && m_figure.precessionPeriod == 0; }
    Vec3 poleAt(double time) const;
    /// x points to the prime meridian, and z to the pole.
    Mat3 axesAt(double time) const;
    /// The angular velocity, in radians.
    Vec3 spinAt(double time) const;

private:
    double daysAt(double time) const { return m_epochDays + time * m_daysPerUnit; }

    Figure m_figure;
    Vec3 m_pole;
    double m_epochDays, m_daysPerUnit;
};

/// The angle in degrees between a body's spin and the pole of its orbit about its host. For a body without one,
/// such as a star, the orbit is that of its innermost satellite. NaN if it has no spin period.
double obliquityOf(const Scenario& scenario, const State& state, double time, Index row);

} // namespace orrery
