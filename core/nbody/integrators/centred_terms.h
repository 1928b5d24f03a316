#pragma once

#include "core/nbody/forces/terms_kick.h"
#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// A system's terms within the Kepler kernels, which know its bodies by slot and from the centre. All of them must have
/// mass. As the kicks of whole steps pass, it moves the barycentre and the clock, and adds up the sums.
class CentredTerms final : public KickTerms {
public:
    CentredTerms(const ForceModel& forces, Index centre, const Scheme& scheme, double step, Motion barycentre,
                 StepClock& clock, TermSums& sums);

    const Motion& barycentre() const { return m_barycentre; }
    void evaluate(ConstColumns position, ConstColumns velocity, ConstColumns pull, Columns whole) override;

private:
    Index rowOf(Index slot) const { return slot < m_centre ? slot : slot + 1; }
    /// Copies the slots into the rows, and returns the motion of the barycentre among them.
    Motion spread(ConstColumns position, ConstColumns velocity, ConstColumns pull, double kick);

    const ForceModel& m_forces;
    Index m_centre;
    const Scheme& m_scheme;
    double m_step;
    Motion m_barycentre;
    StepClock& m_clock;
    TermSums& m_sums;
    Scalars m_shares; // of the whole mass
    double m_recoil;  // the whole mass over the centre's
    std::size_t m_nextKick = 0;
    double m_time;
    State m_state;
    Vectors m_pull;
    TermsKick m_kick;
};

} // namespace orrery
