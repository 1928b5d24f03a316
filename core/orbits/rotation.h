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

} // namespace orrery
