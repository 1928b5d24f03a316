#include "core/nbody/integrators/centred_terms.h"

namespace orrery {

CentredTerms::CentredTerms(const ForceModel& forces, Index centre, const Scheme& scheme, double step, Motion barycentre,
                           StepClock& clock, TermSums& sums)
    : m_forces(forces), m_centre(centre), m_scheme(scheme), m_step(step), m_barycentre(std::move(barycentre)),
      m_clock(clock), m_sums(sums), m_shares(forces.gm / forces.gm.sum()), m_recoil(1 / m_shares[centre]),
      m_time(clock.time(0)), m_state(forces.gm.size()), m_pull(forces.gm.size(), 3) {}

inline Motion CentredTerms::spread(ConstColumns position, ConstColumns velocity, ConstColumns pull, double kick) {
    const Index slots = m_shares.size() - 1;
    const auto alongAxis = [&](Index axis, const double* places, const double* speeds, const double* pulls) {
        double place = 0, speed = 0, momentum = 0;
        for (Index slot = 0; slot < slots; ++slot) {
            const Index row = rowOf(slot);
            const double share = m_shares[row];
            place += share * (m_state.position(row, axis) = places[slot]);
            speed += share * (m_state.velocity(row, axis) = speeds[slot]);
            momentum += share * (m_pull(row, axis) = pulls[slot]);
        }
        m_pull(m_centre, axis) = -m_recoil * momentum; // which is conserved
        m_state.velocity(m_centre, axis) = kick / 2 * m_pull(m_centre, axis);
        return std::pair(place, speed - kick / 2 * momentum);
    };
    const auto [x, vx] = alongAxis(0, position.x, velocity.x, pull.x);
    const auto [y, vy] = alongAxis(1, position.y, velocity.y, pull.y);
    const auto [z, vz] = alongAxis(2, position.z, velocity.z, pull.z);
    return {packed(x, y, z), packed(vx, vy, vz)};
}

[[gnu::flatten]] void CentredTerms::evaluate(ConstColumns position, ConstColumns velocity, ConstColumns pull,
                                             Columns whole) {
    const double drift = m_scheme.drifts[m_nextKick] * m_step, kick = m_scheme.kicks[m_nextKick] * m_step;
    m_time += drift;
    m_barycentre.position += drift * m_barycentre.velocity;
    Moment moment = m_forces.at(m_time);
    moment.origin = moment.origin + m_barycentre - spread(position, velocity, pull, kick);
    const ConstColumns push =
        columnsOf(m_kick.acceleration(m_forces, moment, m_state.position, m_state.velocity, m_pull, kick, m_sums));

    double x = 0, y = 0, z = 0;
    for (Index row = 0; row < m_shares.size(); ++row) {
        x += m_shares[row] * push.x[row];
        y += m_shares[row] * push.y[row];
        z += m_shares[row] * push.z[row];
    }
    for (Index slot = 0; slot + 1 < m_shares.size(); ++slot) {
        whole.x[slot] = pull.x[slot] + (push.x[rowOf(slot)] - x);
        whole.y[slot] = pull.y[slot] + (push.y[rowOf(slot)] - y);
        whole.z[slot] = pull.z[slot] + (push.z[rowOf(slot)] - z);
    }
    m_barycentre.velocity += kick * packed(x, y, z);

    if (++m_nextKick < m_scheme.kicks.size())
        return;
    m_nextKick = 0;
    m_barycentre.position += m_scheme.drifts.back() * m_step * m_barycentre.velocity;
    m_clock.addSpan(m_step);
    m_time = m_clock.time(0);
}

} // namespace orrery
