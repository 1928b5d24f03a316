#include "core/studies/lane_terms.h"

#include "core/nbody/terms/registry.h"

namespace orrery {

ForceModel forcesOf(const Scenario& scenario) {
    return forcesOf(scenario, massiveFirst(scenario.bodies), primariesOf(scenario));
}

LaneTerms::LaneTerms(const Scenario& scenario, const std::vector<Index>& rows, double timescale)
    : m_forces(forcesOf(scenario)), m_order(massiveFirst(scenario.bodies)), m_timescale(timescale),
      m_state(std::ssize(rows)), m_nudges(std::ssize(rows)) {
    m_forces.tree = false;
    std::vector<Index> places(rows.size());
    for (Index place = 0; const Index row : rows)
        places[row] = place++;
    for (Index& row : m_order)
        row = places[row];
}

void LaneTerms::evaluate(double time, const State& state, Vectors& acceleration) {
    const State sorted = state.select(m_order);
    if (m_forces.anyTerm(&ForceTerm::usesPull))
        m_forces.pull(sorted.position, m_pull);
    m_forces.evaluateTerms(m_forces.at(time), sorted.position, sorted.velocity, m_pull, m_push, nullptr);
    acceleration.resize(state.size(), 3);
    acceleration(m_order, Eigen::all) = m_push;
}

/// A length that is small beside the distance to the nearest mass. The cube root of the precision is best for a
/// central difference.
double LaneTerms::nudgeFor(Rows bodies, Index massive) const {
    double nearest2 = INFINITY, farthest2 = 0;
    for (Index i = bodies.begin; i < bodies.end; ++i) {
        farthest2 = std::max(farthest2, m_state.position.row(i).squaredNorm() +
                                            squared(m_timescale) * m_state.velocity.row(i).squaredNorm());
        for (Index j = 0; j < std::min(i, massive); ++j)
            nearest2 = std::min(nearest2, (m_state.position.row(i) - m_state.position.row(j)).squaredNorm());
    }
    if (std::isinf(nearest2))
        nearest2 = m_state.position.middleRows(bodies.begin, bodies.end - bodies.begin).squaredNorm();
    return 1e-5 * std::sqrt(nearest2 > 0 ? nearest2 : farthest2 > 0 ? farthest2 : 1);
}

/// One difference serves any variations that do not disturb each other.
void LaneTerms::addVariations(const LaneSystems& systems, Rows variations, int lane, double time,
                              const LaneState& inertial, LaneState& rates) {
    if (variations.begin == variations.end)
        return;
    for (Index number = variations.begin; number < variations.end; ++number) {
        const Rows bodies = bodiesOfVariation(systems, number);
        m_nudges.segment(bodies.begin, bodies.end - bodies.begin)
            .setConstant(nudgeFor(bodies, systems.massive) / variationSize(inertial, bodies, lane, m_timescale));
    }
    const Index first = bodiesOfVariation(systems, variations.begin).begin,
                end = bodiesOfVariation(systems, variations.end - 1).end;
    m_nudged = m_state;
    for (const double sign : {1, -1}) {
        for (Index i = first; i < end; ++i)
            m_nudged.set(i, m_state[i] + Motion{vectorIn(inertial[i], part::positionChange, lane),
                                                vectorIn(inertial[i], part::velocityChange, lane)} *
                                             (sign * m_nudges[i]));
        evaluate(time, m_nudged, sign > 0 ? m_ahead : m_behind);
    }
    for (Index i = first; i < end; ++i)
        for (int axis = 0; axis < 3; ++axis)
            rates[i][part::velocityChange + axis][lane] += (m_ahead(i, axis) - m_behind(i, axis)) / (2 * m_nudges[i]);
}

void LaneTerms::add(const LaneSystems& systems, int lane, double time, const LaneState& inertial, LaneState& rates) {
    for (Index i = 0; i < systems.count; ++i)
        m_state.set(i, {vectorIn(inertial[i], part::position, lane), vectorIn(inertial[i], part::velocity, lane)});
    evaluate(time, m_state, m_ahead);
    for (Index i = 0; i < systems.count; ++i)
        for (int axis = 0; axis < 3; ++axis)
            rates[i][part::velocity + axis][lane] += m_ahead(i, axis);
    if (!systems.varied)
        return;
    const Index shared = systems.coupled > 0 ? 1 : 0;
    addVariations(systems, {0, shared}, lane, time, inertial, rates);
    addVariations(systems, {shared, variationCount(systems)}, lane, time, inertial, rates);
}

} // namespace orrery
