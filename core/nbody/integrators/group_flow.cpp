#include "core/nbody/integrators/group_flow.h"

#include "core/nbody/integrators/ias15.h"
#include "core/orbits/kepler.h"

namespace orrery {
namespace {

constexpr int groupOrder = 15;
constexpr Index mostGroupPairs = 2000;

} // namespace

GroupFlow::GroupFlow(const ForceModel& whole, CloseGroup group, Index centre, double tolerance)
    : m_group(std::move(group)), m_forces(whole.select(m_group.rows)), m_centred(centre >= 0),
      m_anchor(m_centred ? std::ranges::find(m_group.rows, centre) - m_group.rows.begin() : 0),
      m_tolerance(std::clamp(3e-5 * tolerance, 1e-16, 1e-11)), m_state(std::ssize(m_group.rows)),
      m_sums(TermSums::Zero(whole.sumCount)) {}

void GroupFlow::gather(const State& state) {
    for (Index place = 0; place < m_state.size(); ++place)
        m_state.set(place, m_centred && place == m_anchor ? Motion() : state[m_group.rows[place]]);
}

bool GroupFlow::driftAsConic(double span) {
    if (m_state.size() != 2 || m_forces.hasTerms() || m_forces.softening > 0)
        return false;
    const Index other = 1 - m_anchor;
    const double mu = m_forces.gm.sum(), share = m_forces.gm[other] / mu;
    const Motion start = m_state[other];
    if (start.position.cross(start.velocity).squaredNorm() < 1e-10 * mu * start.position.norm())
        return false; // a straight fall has no continuation
    const Motion end = keplerDrift(start, mu, span);
    m_state.set(m_anchor, (Motion{start.position + span * start.velocity, start.velocity} - end) * share);
    m_state.set(other, m_state[m_anchor] + end);
    return true;
}

void GroupFlow::drift(const Moment& start, double span) {
    const Motion anchor = m_state[m_anchor];
    for (Index place = 0; place < m_state.size(); ++place)
        m_state.set(place, m_state[place] - anchor);
    m_forces.frame = {start.time, start.origin + anchor};

    bool singular = false;
    if (span == 0 || driftAsConic(span)) {
        singular = false;
    } else if (attractingPairs(m_forces) <= mostGroupPairs && !m_forces.anyTerm(&ForceTerm::isConstraint)) {
        if (!m_series)
            m_series.emplace(m_forces, groupOrder, m_tolerance);
        m_series->start(m_state, start.time, std::abs(span));
        singular = integrateAdaptively(*m_series, span) != span;
        m_series->copyState(m_state);
    } else {
        const auto stepper = makeIas15(
            {std::make_shared<System>(System{m_forces, {}}), m_state, std::abs(span) / 16, ias15Tolerance, start.time});
        singular = integrateAdaptively(*stepper, span) != span;
        m_state = stepper->state();
        m_sums += stepper->sums();
    }

    const Motion shift =
        m_centred ? m_state[m_anchor] * -1 : Motion{anchor.position + span * anchor.velocity, anchor.velocity};
    for (Index place = 0; place < m_state.size(); ++place)
        m_state.set(place, (m_state[place] + shift) * (singular ? NAN : 1));
}

void GroupFlow::scatter(State& state) const {
    for (Index place = 0; place < m_state.size(); ++place)
        if (owns(place))
            state.set(m_group.rows[place], m_state[place]);
}

void GroupFlow::writeOwnForces(const Moment& moment, double duration, Vectors& applied) {
    m_forces.pull(m_state.position, m_pull);
    if (m_forces.hasTerms()) {
        Vectors others;
        TermSums rates;
        m_forces.evaluateTerms(moment, m_state.position, m_state.velocity, m_pull, others, &rates);
        m_pull += others;
        m_sums -= duration * rates;
    }
    const Eigen::RowVector3d ofCentre =
        m_centred ? Eigen::RowVector3d(m_pull.row(m_anchor)) : Eigen::RowVector3d::Zero();
    for (Index place = 0; place < m_state.size(); ++place)
        if (owns(place))
            applied.row(m_group.rows[place]) = m_pull.row(place) - ofCentre;
}

TermSums GroupFlow::sums() const {
    return m_group.guest >= 0 ? TermSums::Zero(m_sums.size()) : m_series ? TermSums(m_sums + m_series->sums) : m_sums;
}

} // namespace orrery
