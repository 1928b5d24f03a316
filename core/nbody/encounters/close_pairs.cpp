#include "core/nbody/encounters/close_pairs.h"

#include "core/orbits/kepler.h"

#include <numeric>

namespace orrery {

ClosePairs::ClosePairs(const ForceModel& forces, const State& state, double span, Index centre)
    : m_forces(forces), m_state(state), m_span(span), m_centre(centre), m_byBody(state.size(), 3) {
    if (centre >= 0) {
        const auto along = [&](Index axis) {
            return (state.position.col(axis).array() - state.position(centre, axis)).square();
        };
        auto distance = m_byBody.col(limit).array();
        distance = (along(0) + along(1) + along(2) + 1e-100).sqrt();
        m_byBody.col(bend) = (0.5 * span * span * forces.gm[centre] / distance.cube()).min(0.5);
        m_byBody.col(slowness) = (distance * (1 / forces.gm[centre])).sqrt();
        return;
    }
    const Motion middle = barycentreOf(forces, state);
    double whole = 1e-300, reach = 1e-300, speed2 = 0;
    for (Index i = 0; i < forces.massive; ++i) {
        whole += forces.gm[i];
        reach += forces.gm[i] * (state[i].position - middle.position).norm();
        speed2 += forces.gm[i] * (state[i].velocity - middle.velocity).squaredNorm();
    }
    m_byBody.col(bend).setConstant(0.02);
    m_byBody.col(slowness).setConstant(1 / std::sqrt(speed2 / whole + whole / (2 * reach / whole + forces.softening)));
}

PairScreen ClosePairs::screen() const {
    return {columnsOf(m_state.position),
            columnsOf(m_state.velocity),
            m_forces.gm.data(),
            m_byBody.col(bend).data(),
            m_byBody.col(limit).data(),
            m_state.size(),
            m_forces.massive,
            m_centre,
            squared(m_forces.softening),
            m_span};
}

std::vector<RowPair> ClosePairs::unresolved(const Resolution& resolution, double tolerance) const {
    m_byBody.col(limit) = m_byBody.col(slowness) / tolerance;
    std::vector<RowPair> pairs;
    screenForErrors(screen(), resolution, pairs);
    std::erase_if(pairs,
                  [&](const RowPair& pair) { return pair.first >= m_forces.major && pair.second < m_forces.massive; });
    return pairs;
}

std::vector<RowPair> ClosePairs::withinReach(Scalars reach) const {
    for (Index i = 0; i < m_forces.massive; ++i) // as far as a body can fall toward it
        reach[i] += 1.7 * std::cbrt(m_forces.gm[i] * m_span * m_span);
    m_byBody.col(limit) = reach;
    std::vector<RowPair> pairs;
    screenForReach(screen(), pairs);
    return pairs;
}

Index centreOf(const ForceModel& forces) {
    Index heaviest = -1;
    if (forces.hasCentre())
        forces.gm.maxCoeff(&heaviest);
    return heaviest;
}

double passError(const Resolution& resolution, double distance, double speed, double mu, double step) {
    const double fall = mu * step * step / cubed(distance), turn2 = squared(speed * step / distance) + fall;
    if (turn2 <= squared(resolution.leastTurn))
        return 0;
    double share = 2 * resolution.order, second = resolution.secondOrder * fall;
    for (int k = 0; k < resolution.order; k += 2)
        share *= turn2 / 16;
    for (int k = 0; k < resolution.secondPower; k += 2)
        second *= turn2;
    return step / squared(distance) * std::min(1.0, share + second);
}

double smoothTime(const Motion& relative, double mu, double span) {
    const double r2 = relative.position.squaredNorm(), r = std::sqrt(r2);
    const double toPeriapsis = 0.6 * r / std::sqrt(std::max(relative.velocity.squaredNorm(), mu / r)) - std::abs(span);
    if (toPeriapsis > 3 * std::abs(span))
        return toPeriapsis;
    // A fit to (acosh(1/e) - sqrt(1 - e²)) / n, which is held finite for a circle.
    const ConicShape shape = conicShape(relative, mu);
    return std::max(toPeriapsis,
                    shape.periapsisTime * (1.3 + 1.7 * squared(squared(1 - std::min(1.0, shape.eccentricity)))));
}

LinkedRows::LinkedRows(Index count) : m_leaders(count) {
    std::iota(m_leaders.begin(), m_leaders.end(), 0);
}

Index LinkedRows::leaderOf(Index row) {
    while (m_leaders[row] != row)
        row = m_leaders[row] = m_leaders[m_leaders[row]];
    return row;
}

void LinkedRows::link(Index first, Index second) {
    const Index a = leaderOf(first), b = leaderOf(second);
    m_leaders[std::max(a, b)] = std::min(a, b);
}

} // namespace orrery
