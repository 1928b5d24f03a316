#include "core/nbody/integrators/centred_terms.h"

namespace orrery {

CentredTerms::CentredTerms(const ForceModel& forces, Index centre, TermSums& sums)
    : m_forces(forces), m_centre(centre), m_sums(sums), m_shares(forces.gm / forces.gm.sum()),
      m_needsPull(forces.anyTerm(&ForceTerm::usesPull)), m_state(forces.gm.size()),
      m_pull(Vectors::Zero(forces.gm.size(), 3)) {}

inline Vec3 CentredTerms::spread(ConstColumns slots, Vectors& rows) const {
    const Columns to = writableColumns(rows);
    double x = 0, y = 0, z = 0;
    for (Index slot = 0; slot + 1 < rows.rows(); ++slot) {
        const Index row = slot < m_centre ? slot : slot + 1;
        x += m_shares[row] * (to.x[row] = slots.x[slot]);
        y += m_shares[row] * (to.y[row] = slots.y[slot]);
        z += m_shares[row] * (to.z[row] = slots.z[slot]);
    }
    return {x, y, z};
}

void CentredTerms::evaluate(Stage stage, ConstColumns position, ConstColumns velocity, ConstColumns pull,
                            Columns push) {
    m_time += stage.drift;
    m_barycentre.position += stage.drift * m_barycentre.velocity;
    Moment moment = m_forces.at(m_time);
    moment.origin =
        moment.origin + m_barycentre - Motion{spread(position, m_state.position), spread(velocity, m_state.velocity)};
    if (m_needsPull) // momentum is conserved
        m_pull.row(m_centre) = spread(pull, m_pull) / -m_shares[m_centre];
    m_forces.termsForKick(moment, m_state.position, m_state.velocity, m_pull, stage.kick, m_push, m_sums);

    const ConstColumns from = columnsOf(m_push);
    double x = 0, y = 0, z = 0;
    for (Index row = 0; row < m_push.rows(); ++row) {
        x += m_shares[row] * from.x[row];
        y += m_shares[row] * from.y[row];
        z += m_shares[row] * from.z[row];
    }
    for (Index slot = 0; slot + 1 < m_push.rows(); ++slot) {
        const Index row = slot < m_centre ? slot : slot + 1;
        push.x[slot] = from.x[row] - x;
        push.y[slot] = from.y[row] - y;
        push.z[slot] = from.z[row] - z;
    }
    m_barycentre.velocity += stage.kick * Vec3(x, y, z);
}

} // namespace orrery
