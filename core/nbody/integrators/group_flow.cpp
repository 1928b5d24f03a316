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
      m_tolerance(std::clamp(3e-5 * tolerance, 1e-16, 1e-11)), m_state(size() * whole.layers()),
      m_sums(TermSums::Zero(whole.sumCount * whole.layers())) {}

void GroupFlow::gather(const State& state) {
    const Index layers = m_forces.layers(), stride = state.size() / layers;
    for (Index layer = 0; layer < layers; ++layer)
        for (Index place = 0; place < size(); ++place)
            m_state.set(layer * size() + place,
                        m_centred && place == m_anchor ? Motion() : state[layer * stride + m_group.rows[place]]);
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

/// The bodies are measured from the anchor, to keep their digits. Their derivatives are taken in the scenario's frame,
/// which is where the terms need them.
void GroupFlow::drift(double time, const State& origin, const TermSums& sums, double span) {
    const Motion anchor = m_state[m_anchor];
    for (Index row = 0; row < m_state.size(); ++row)
        m_state.set(row, row < size() ? m_state[row] - anchor : m_state[row] + origin[row / size()]);
    m_forces.frame = {time, origin[0] + anchor};

    bool singular = false;
    if (span == 0 || (m_forces.layers() == 1 && driftAsConic(span))) {
        singular = false;
    } else if (attractingPairs(m_forces) <= mostGroupPairs && !m_forces.anyTerm(&ForceTerm::isConstraint)) {
        TaylorFlow& series = m_series ? *m_series : m_series.emplace(m_forces, groupOrder, m_tolerance);
        series.start(m_state, time, std::abs(span));
        series.sums = sums;
        singular = integrateAdaptively(series, span) != span;
        series.copyState(m_state);
        m_sums += series.sums - sums;
    } else {
        const auto stepper = makeIas15({std::make_shared<System>(System{m_forces, {}}),
                                        m_state,
                                        std::abs(span) / 16,
                                        ias15Tolerance,
                                        time,
                                        0,
                                        {},
                                        sums});
        singular = integrateAdaptively(*stepper, span) != span;
        m_state = stepper->state();
        m_sums += stepper->sums() - sums;
    }

    for (Index first = 0; first < m_state.size(); first += size()) {
        const Motion shift = m_centred    ? m_state[first + m_anchor] * -1
                             : first == 0 ? Motion{anchor.position + span * anchor.velocity, anchor.velocity}
                                          : Motion();
        for (Index row = first; row < first + size(); ++row)
            m_state.set(row, (m_state[row] + shift) * (singular ? NAN : 1));
    }
}

void GroupFlow::scatter(State& state) const {
    const Index layers = m_forces.layers(), stride = state.size() / layers;
    for (Index layer = 0; layer < layers; ++layer)
        for (Index place = 0; place < size(); ++place)
            if (owns(place))
                state.set(layer * stride + m_group.rows[place], m_state[layer * size() + place]);
}

void GroupFlow::writeOwnForces(double time, const State& origin, const TermSums& sums, double duration,
                               Vectors& applied) {
    m_forces.pull(m_state.position, m_pull);
    if (m_forces.hasTerms()) {
        for (Index row = size(); row < m_state.size(); ++row)
            m_state.set(row, m_state[row] + origin[row / size()]);
        Vectors others;
        TermSums rates;
        m_forces.evaluateTerms({time, origin[0], sums.data()}, m_state.position, m_state.velocity, m_pull, others,
                               &rates);
        m_pull += others;
        m_sums -= duration * rates;
    }
    const Index layers = m_forces.layers(), stride = applied.rows() / layers;
    for (Index layer = 0; layer < layers; ++layer) {
        const Eigen::RowVector3d ofCentre =
            m_centred ? Eigen::RowVector3d(m_pull.row(layer * size() + m_anchor)) : Eigen::RowVector3d::Zero();
        for (Index place = 0; place < size(); ++place)
            if (owns(place))
                applied.row(layer * stride + m_group.rows[place]) = m_pull.row(layer * size() + place) - ofCentre;
    }
}

void GroupFlow::handOverSums(TermSums& sums) {
    if (m_group.guest < 0)
        sums += m_sums;
    m_sums.setZero();
}

} // namespace orrery
