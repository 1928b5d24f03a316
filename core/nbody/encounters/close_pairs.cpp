#include "core/nbody/encounters/close_pairs.h"

#include "core/orbits/elements.h"

#include <numeric>

namespace orrery {

ClosePairs::ClosePairs(const ForceModel& forces, const State& state, double step, Index centre, int steps)
    : m_forces(forces), m_state(state), m_byBody(padded(count()), columns) {
    const double span = steps * step, bend = centre < 0 ? 0.02 : 0.5 * span * span * forces.gm[centre];
    m_screen = {columnsOf(state.position),
                columnsOf(state.velocity),
                forces.gm.data(),
                column(nearness),
                column(limit),
                count(),
                state.size(),
                forces.massive,
                centre,
                squared(forces.softening),
                span,
                std::abs(step),
                bend,
                forces.major};
    if (centre >= 0) {
        measureField(m_screen, column(nearness), column(slowness));
        return;
    }
    const Motion middle = barycentreOf(forces, state);
    double whole = 1e-300, reach = 1e-300, speed2 = 0;
    for (Index i = 0; i < forces.massive; ++i) {
        whole += forces.gm[i];
        reach += forces.gm[i] * (state[i].position - middle.position).norm();
        speed2 += forces.gm[i] * (state[i].velocity - middle.velocity).squaredNorm();
    }
    m_byBody.col(nearness).setOnes();
    m_byBody.col(slowness).setConstant(1 / std::sqrt(speed2 / whole + whole / (2 * reach / whole + forces.softening)));
}

/// Each of the two parts of a pair's error is held to half of what would count.
FarField ClosePairs::farField(const Resolution& resolution, bool hillSpheres) const {
    if (count() <= 32)
        return {};
    // Only bodies with a later one to meet need a far field. Minor ones meet test particles alone.
    const Index leaders = m_forces.massive < count() ? m_forces.massive : m_forces.major, rest = count() - leaders;
    double heaviest = rest > 0 ? m_forces.gm.tail(rest).maxCoeff() : 0, // of the later bodies
        touchiest = rest > 0 ? m_byBody.col(limit).segment(leaders, rest).maxCoeff() : 0;
    double weight = 0, fall = 0, distance2 = 0, turn2 = 0, hillShare2 = 0;
    for (Index i = leaders - 1; i >= 0; --i) {
        if (i == m_screen.centre)
            continue;
        const double gm = m_forces.gm[i], own = m_byBody(i, limit);
        const double neededWeight = std::max(heaviest * own, gm * touchiest) * m_screen.step,
                     neededFall = (gm + heaviest) * squared(m_screen.step);
        heaviest = std::max(heaviest, gm);
        touchiest = std::max(touchiest, own);
        if (!(neededWeight <= weight && neededFall <= fall && 4 * neededWeight > weight)) { // most rows share bounds
            weight = 1.5 * neededWeight;
            fall = 1.5 * neededFall;
            const double distance =
                std::max(std::pow(2 * weight * resolution.secondOrder * fall, 0.2), std::cbrt(100 * fall));
            distance2 = squared(distance);
            turn2 = std::clamp(16 * std::pow(distance2 / (4 * weight * resolution.order), 2.0 / resolution.order),
                               std::min(1.0, squared(resolution.leastTurn)), 1.0) -
                    fall / cubed(distance);
            hillShare2 =
                hillSpheres ? squared(hillRadius(1, fall / squared(m_screen.step), m_forces.gm[m_screen.centre])) : 0;
        }
        const double out2 =
            hillSpheres ? (m_state.position.row(i) - m_state.position.row(m_screen.centre)).squaredNorm() : 0;
        m_byBody(i, farDistance2) = std::max(distance2, hillShare2 * out2);
        m_byBody(i, farTurn2) = turn2;
    }
    return {column(farDistance2), column(farTurn2)};
}

ClosePairs::Swing ClosePairs::swingAbout(Index host, Index body) const {
    std::array<double, widestLanes> turns{}, periapses{};
    measureTurns(m_screen, host, {body, body + 1}, turns.data(), periapses.data());
    return {turns[0], periapses[0]};
}

std::vector<RowPair> ClosePairs::unresolved(const Resolution& resolution, double tolerance, bool hillSpheres) const {
    m_byBody.col(limit).head(count()) = m_byBody.col(slowness).head(count()) * (1 / tolerance);
    m_byBody.col(limit).tail(m_byBody.rows() - count()).setZero();
    std::vector<RowPair> pairs;
    screenForErrors(m_screen, resolution, hillSpheres, farField(resolution, hillSpheres), pairs);
    return pairs;
}

std::vector<RowPair> ClosePairs::withinReach(Scalars reach) const {
    PairScreen screen = m_screen;
    if (!reach.segment(m_forces.major, m_forces.massive - m_forces.major).isZero(0))
        screen.firstUnpaired = m_forces.massive; // minor bodies do not pull each other, but they can meet
    for (Index i = 0; i < m_forces.massive; ++i) // as far as a body can fall toward it
        reach[i] += 1.7 * std::cbrt(m_forces.gm[i] * squared(m_screen.span));
    m_byBody.col(limit).setZero();
    m_byBody.col(limit).head(count()) = reach;
    std::vector<RowPair> pairs;
    screenForReach(screen, pairs);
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
