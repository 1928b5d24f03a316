#include "core/fitting/signal_observer.h"

namespace orrery {

SignalObserver::SignalObserver(const std::vector<Measurement>& observations, double timescale,
                               const OrderedBodies& bodies)
    : readings(observations.size()), m_observations(observations), m_timescale(timescale), m_bodies(bodies),
      m_gm(bodies.forces().gm), m_sight(bodies.settings().events.transit.normalized()) {
    for (const Measurement& one : observations)
        if (!std::isnan(one.number))
            m_counts.try_emplace(one.row, Count{one.star});
}

void SignalObserver::read(const Stop& stop, const State& state) {
    if (m_counts.empty() && stop.observations.empty())
        return;
    if (const double since = stop.time - m_bodies.scenario.time;
        !m_counts.empty() && (std::isnan(m_since) || (since >= 0) != (m_since >= 0)))
        for (auto& [row, count] : m_counts)
            restartCount(row, count);
    m_since = stop.time - m_bodies.scenario.time;
    for (auto& [row, count] : m_counts) {
        const auto isOwn = [&, row = row](Index place) { return m_observations[place].row == row; };
        if (std::abs(stop.time - count.time) < 10 * count.period && std::ranges::none_of(stop.observations, isOwn))
            continue;
        const NearestTransit next =
            nearestTransit(state[row] - state[count.star], m_gm[row] + m_gm[count.star], m_sight);
        count.number += std::round((stop.time + next.wait - count.time) / next.period);
        count.time = stop.time + next.wait;
        count.period = next.period;
    }
    for (const Index place : stop.observations) {
        const Measurement& one = m_observations[place];
        Reading& reading = readings[place];
        if (!one.isTransit()) {
            reading.excess = -(state[one.row].velocity - barycentreOf(m_bodies.forces(), state).velocity).dot(m_sight) -
                             one.velocity;
            continue;
        }
        if (!std::isnan(one.number)) { // the first numbered transit fixes the offset to the model's own count
            Count& count = m_counts.at(one.row);
            if (std::isnan(count.offset) && !one.isLeftOut)
                count.offset = one.number - count.number;
            const double cycles = one.number - count.offset - count.number;
            reading.cycles = std::isnan(cycles) ? 0 : cycles;
        }
        reading = transitOf(one, state[one.row] - state[one.star], m_gm[one.row] + m_gm[one.star], reading.cycles);
        reading.excess = state[one.row].velocity.allFinite() ? reading.excess : NAN;
    }
}

SignalObserver::Slopes SignalObserver::slopesOf(Index place, const State& state) const {
    const Measurement& one = m_observations[place];
    Slopes slopes{State(m_gm.size()), Scalars::Zero(m_gm.size())};
    if (!one.isTransit()) {
        slopes.state.velocity = m_gm / m_gm.sum() * m_sight.transpose();
        slopes.state.velocity.row(one.row) -= m_sight;
        slopes.gm = (state.velocity.topRows(m_gm.size()).rowwise() -
                     barycentreOf(m_bodies.forces(), state).velocity.transpose()) *
                    m_sight / m_gm.sum();
        return slopes;
    }
    const Motion relative = state[one.row] - state[one.star];
    const double mu = m_gm[one.row] + m_gm[one.star];
    const auto change = [&](const Motion& moved, double mass) {
        return transitOf(one, moved, mass, readings[place].cycles).excess - readings[place].excess;
    };
    constexpr double share = 1e-8;
    Motion slope;
    for (const auto part : {&Motion::position, &Motion::velocity}) {
        for (Index axis = 0; axis < 3; ++axis) {
            Motion moved = relative;
            (moved.*part)[axis] += share * (relative.*part).norm();
            (slope.*part)[axis] = change(moved, mu) / ((moved.*part)[axis] - (relative.*part)[axis]);
        }
    }
    slopes.state.set(one.row, slope);
    slopes.state.set(one.star, slope * -1);
    slopes.gm[one.row] = slopes.gm[one.star] = change(relative, mu * (1 + share)) / (mu * share);
    return slopes;
}

std::vector<FitResidual::Share> SignalObserver::sharesOf(const Measurement& one, const State& state) const {
    std::vector<FitResidual::Share> shares;
    for (Index row = 0; row < m_bodies.forces().massive; ++row) {
        if (row == one.row)
            continue;
        const Motion relative = state[row] - state[one.row];
        const NearestTransit transit = nearestTransit(relative, m_gm[row] + m_gm[one.row], m_sight);
        const double turns = -transit.wait / transit.period;
        shares.push_back({m_bodies.body(row).name, turns - std::floor(turns),
                          m_gm[row] / m_gm.sum() * relative.velocity.dot(m_sight)});
    }
    return shares;
}

void SignalObserver::restartCount(Index row, Count& count) const {
    const Motion relative = m_bodies.body(row).motion - m_bodies.body(count.star).motion;
    count.time = m_bodies.scenario.time + nearestTransit(relative, m_gm[row] + m_gm[count.star], m_sight).wait;
    count.number = 0;
}

/// A planet that passes the star by counts as a quarter of its period off, and more the farther it passes.
SignalObserver::Reading SignalObserver::transitOf(const Measurement& one, const Motion& relative, double mu,
                                                  double cycles) const {
    const NearestTransit transit = nearestTransit(relative, mu, m_sight);
    const double starRadius = m_bodies.body(one.star).radius, overlap = starRadius + m_bodies.body(one.row).radius;
    if (std::isnan(transit.wait))
        return {m_timescale * 1e3, true, cycles};
    const double excess = transit.wait + cycles * transit.period;
    if (starRadius == 0 || transit.distance < overlap)
        return {excess, cycles != 0, cycles};
    return {std::hypot(excess, transit.period / 4 * (1 + transit.distance / relative.position.norm())), true, cycles};
}

} // namespace orrery
