#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// A system's terms within the Kepler kernels, which know its bodies by slot and from the centre. All of them must have
/// mass. It moves the barycentre and adds up the sums as the stages pass.
class CentredTerms final : public KickTerms {
public:
    CentredTerms(const ForceModel& forces, Index centre, TermSums& sums);

    /// Where the next stage starts from.
    void startAt(double time, const Motion& barycentre) {
        std::tie(m_time, m_barycentre) = std::pair(time, barycentre);
    }
    const Motion& barycentre() const { return m_barycentre; }
    void evaluate(Stage stage, ConstColumns position, ConstColumns velocity, ConstColumns pull, Columns push) override;

private:
    /// Copies the slots into the rows, and returns the mean of the rows by mass.
    Vec3 spread(ConstColumns slots, Vectors& rows) const;

    const ForceModel& m_forces;
    Index m_centre;
    TermSums& m_sums;
    Scalars m_shares;
    bool m_needsPull;
    double m_time = 0;
    Motion m_barycentre;
    State m_state;
    Vectors m_pull, m_push;
};

} // namespace orrery
