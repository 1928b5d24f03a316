#include "core/nbody/terms/spin.h"

#include "core/orbits/elements.h"

namespace orrery {

Spin::Spin(const Body& body, const Scenario& scenario, Index slot)
    : m_rotation(body, scenario), m_slot(slot),
      m_gInertia(scenario.units.gravitationalConstant() * body.figure().momentOfInertia) {}

Vec3 Spin::at(const Moment& moment) const {
    const Vec3 given = m_rotation.spinAt(moment.time);
    return m_slot < 0 || !moment.sums ? given : Vec3(given + Vec3(moment.sums + m_slot));
}

Vec3 Spin::poleAt(const Moment& moment) const {
    const Vec3 given = m_rotation.poleAt(moment.time), spin = m_slot < 0 ? Vec3::Zero() : at(moment);
    // A body that turns backward keeps its north.
    const double sense = spin.dot(m_rotation.spinAt(moment.time)) < 0 || m_rotation.spinAt(moment.time).isZero(0)
                             ? spin.dot(given)
                             : m_rotation.spinAt(moment.time).dot(given);
    return spin.isZero(0) ? given : Vec3(std::copysign(1.0, sense) * spin.normalized());
}

Mat3 Spin::axesAt(const Moment& moment) const {
    const Mat3 given = m_rotation.axesAt(moment.time);
    if (m_slot < 0 || !moment.sums)
        return given;
    // The shortest turn from the given pole to the present one, by Rodrigues's formula.
    const Vec3 pole = poleAt(moment), axis = given.col(2).cross(pole);
    const double cosine = given.col(2).dot(pole);
    Mat3 axes = given * Eigen::AngleAxisd(moment.sums[m_slot + 3], Vec3::UnitZ());
    for (auto column : axes.colwise())
        column = (cosine * column + axis.cross(Vec3(column)) + axis.dot(column) / (1 + cosine) * axis).eval();
    return axes;
}

void Spin::addTorque(const Instant& at, const Vec3& torque) const {
    if (m_slot >= 0 && at.rates)
        Eigen::Map<Vec3>(at.rates + m_slot) += torque / m_gInertia;
}

ForceTerm Spin::term(Index row, Index scenarioRow) const {
    ForceTerm term{.label = Core::tr("Spin"), .targets = {{row, -1}}, .sumsEnd = m_slot + sums};
    term.accelerate = [*this](const ForceTerm&, const Instant& now, Vectors&) {
        if (now.rates)
            now.rates[m_slot + 3] +=
                at(now).dot(poleAt(now)) - m_rotation.spinAt(now.time).dot(m_rotation.poleAt(now.time));
    };
    term.evolve = [*this, scenarioRow](Scenario& scenario, const Moment& moment) {
        const Vec3 pole = poleAt(moment), meridian = equatorFrame(pole).transpose() * axesAt(moment).col(0);
        const double rate = at(moment).dot(pole);
        if (!moment.sums || Vec3(moment.sums + m_slot).isZero(0) || rate == 0)
            return;
        Body& body = scenario.bodies.edit(scenarioRow);
        Figure& figure = body.editFigure();
        body.pole = pole;
        figure.spinPeriod = 2 * pi / rate;
        figure.meridian = std::remainder(
            std::atan2(meridian.y(), meridian.x()) / degree - 360 * std::fmod(moment.time / figure.spinPeriod, 1), 360);
    };
    return term;
}

} // namespace orrery
