#include "core/nbody/forces/terms_kick.h"

namespace orrery {
namespace {

/// The largest component in the first `count` rows.
double largestAmong(const Vectors& rows, Index count) {
    double x = 0, y = 0, z = 0;
    for (Index i = 0; i < count; ++i) {
        x = std::max(x, std::abs(rows(i, 0)));
        y = std::max(y, std::abs(rows(i, 1)));
        z = std::max(z, std::abs(rows(i, 2)));
    }
    return std::max({x, y, z});
}

} // namespace

const Vectors& TermsKick::acceleration(const ForceModel& forces, const Moment& moment, const Vectors& position,
                                       const Vectors& velocity, const Vectors& pull, double duration, TermSums& sums) {
    TermSums* rates = sums.size() > 0 ? &m_rates : nullptr;
    forces.evaluateTerms(moment.with(sums), position, velocity, pull, m_push, rates, duration);
    // An error of a part in 1e7 in the midway velocity is one of 1e14 in the result. A term's own sums need it exactly.
    const Index count = forces.gm.size();
    const bool hasOwnSums = forces.sumCount > firstOwnSum,
               iterates = hasOwnSums || forces.anyTerm(&ForceTerm::usesVelocity) || (rates && forces.terms.size() > 1);
    for (int pass = 0; iterates && pass < 12; ++pass) {
        if (pass > 0)
            m_before -= m_push;
        const double change = std::abs(duration) / 2 * largestAmong(pass == 0 ? m_push : m_before, count);
        if (!(change > (hasOwnSums || (pass > 0 && rates) ? 1e-13 : 1e-7) * largestAmong(velocity, count)))
            break;
        m_before = m_push;
        m_midway = velocity + duration / 2 * m_push;
        if (rates)
            m_midwaySums = sums + duration / 2 * m_rates;
        forces.evaluateTerms(moment.with(m_midwaySums), position, m_midway, pull, m_push, rates);
    }
    for (Index k = 0; k < sums.size(); ++k)
        sums[k] += duration * m_rates[k];
    return m_push;
}

} // namespace orrery
