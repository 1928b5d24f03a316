#include "core/nbody/encounters/orbit_ranges.h"

#include "core/nbody/encounters/close_pairs.h"
#include "core/orbits/elements.h"

namespace orrery {
namespace {

/// Osculating orbits wander by about this share between two looks.
constexpr double wander = 0.02;

double fastest(const ConicShape& shape) {
    return shape.periapsis / shape.periapsisTime;
}

} // namespace

OrbitRanges::OrbitRanges(const Hierarchy& hierarchy, const ForceModel& forces, const State& state)
    : m_hierarchy(hierarchy), m_forces(forces), m_state(state), m_ranges(state.size()) {
    for (Index i = 0; i < state.size(); ++i) {
        const Index host = hierarchy.hosts[i];
        if (host < 0)
            continue;
        const Motion relative = state[i] - state[host];
        Range& range = m_ranges[i];
        range.shape = conicShape(relative, forces.gm[host] + forces.gm[i]);
        range.pole = relative.position.cross(relative.velocity).normalized();
        range.circularSpeed = fastest(range.shape) / (1 + range.shape.eccentricity);
        double reach = 0;
        for (Index below = i; hierarchy.hosts[below] != hierarchy.root; below = hierarchy.hosts[below]) {
            const Index above = hierarchy.hosts[below];
            reach += 1.2 * std::min(hierarchy.shapeAboutHost(forces.gm, state, below).apoapsis,
                                    1e3 * (state[below] - state[above]).position.norm());
            m_ranges[above].extent = std::max(m_ranges[above].extent, reach);
        }
    }
}

double OrbitRanges::nearestToHost(Index body, double horizon) const {
    const Index host = m_hierarchy.hosts[body];
    const Motion relative = m_state[body] - m_state[host];
    const double r = relative.position.norm(), periapsis = (1 - wander) * shapeOf(body).periapsis;
    const double speedAtHalf =
        std::sqrt(relative.velocity.squaredNorm() + 2 * (m_forces.gm[host] + m_forces.gm[body]) / r);
    return speedAtHalf * horizon < r / 2 ? std::max(periapsis, r - speedAtHalf * horizon) : periapsis;
}

template <class Visit>
bool OrbitRanges::forEachPair(Index active, bool moonsOnly, bool amongMinors, const Visit& visit) const {
    for (Index j = 0; j < active; ++j) {
        const Index host = m_hierarchy.hosts[j];
        if (host < 0 || (moonsOnly && host == m_hierarchy.root))
            continue;
        for (Index i = amongMinors || j < m_forces.major ? j + 1 : std::max(j + 1, m_forces.massive);
             i < m_state.size(); ++i)
            if (m_hierarchy.hosts[i] == host && !visit(i, j, host))
                return false;
    }
    return true;
}

double OrbitRanges::gapBetween(Index i, Index j) const {
    const ConicShape &a = shapeOf(i), &b = shapeOf(j);
    return std::max((1 - wander) * a.periapsis - b.apoapsis, (1 - wander) * b.periapsis - a.apoapsis);
}

double OrbitRanges::nearest(Index i, Index j, double horizon) const {
    const auto pace = [&](Index body) { // by the energy, at the nearest that it gets to its host
        const Index host = m_hierarchy.hosts[body];
        const Motion relative = m_state[body] - m_state[host];
        return std::sqrt(relative.velocity.squaredNorm() +
                         2 * (m_forces.gm[host] + m_forces.gm[body]) *
                             (1 / nearestToHost(body, horizon) - 1 / relative.position.norm()));
    };
    return std::max(gapBetween(i, j),
                    (m_state.position.row(i) - m_state.position.row(j)).norm() - (pace(i) + pace(j)) * horizon);
}

void OrbitRanges::flagQuickPasses(const Scalars& steps, double horizon, const Resolution& resolution, double tolerance,
                                  std::vector<bool>& flags) const {
    const Scalars hillShares =
        m_forces.gm.head(m_forces.massive).unaryExpr([](double gm) { return hillRadius(1, gm, 1); });
    forEachPair(m_forces.massive, steps[m_hierarchy.root] == 0, false, [&](Index i, Index j, Index host) {
        const Range &a = m_ranges[i], &b = m_ranges[j];
        const double speed =
            std::min(fastest(a.shape) + fastest(b.shape), (a.circularSpeed * a.pole - b.circularSpeed * b.pole).norm() +
                                                              a.circularSpeed * a.shape.eccentricity +
                                                              b.circularSpeed * b.shape.eccentricity);
        const double size = std::min(a.shape.apoapsis, b.shape.apoapsis), mu = m_forces.gm[i] + m_forces.gm[j];
        const auto isSafe = [&](double distance, double pace) {
            return distance > 0 &&
                   mu * passError(resolution, distance, pace, mu, steps[host]) <
                       tolerance * std::sqrt(m_forces.gm[host] / (m_state[j] - m_state[host]).position.norm());
        };
        // Orbits within a few Hill radii of each other do not keep their ranges.
        const double gap = gapBetween(i, j), hill = size *
                                                    std::max(hillShares[j], i < m_forces.massive ? hillShares[i] : 0) /
                                                    (1.44 * hillShares[host]);
        if (gap > 3 * hill && isSafe(gap, speed))
            return true;
        const Motion apart = m_state[i] - m_state[j];
        const double distance = nearest(i, j, horizon), far = apart.position.norm();
        const double pace = (far - distance) / horizon + std::sqrt(2 * mu / far);
        if (!(distance > far / 3) || distance <= gap || mu * squared(horizon) > 0.1 * cubed(far) ||
            !isSafe(distance, pace))
            flags[i] = flags[j] = true;
        return true;
    });
}

void OrbitRanges::findMeetings(const Reach& reach, const std::vector<Index>& parents, double horizon, bool moonsOnly,
                               const std::function<bool(Index, Index)>& visit) const {
    const Scalars& radii = reach.radii;
    const double approach = reach.approach;
    const Index active = reach.amongMassless ? m_state.size() : m_forces.massive;
    const bool minorsMeet = approach > 0 || !radii.segment(m_forces.major, m_forces.massive - m_forces.major).isZero(0);
    const bool goesOn = forEachPair(active, moonsOnly, minorsMeet, [&](Index i, Index j, Index host) {
        const double mu = m_forces.gm[i] + m_forces.gm[j],
                     limit = std::max(radii[i] + radii[j], approach) + extentOf(i) + extentOf(j);
        const double size = std::min(shapeOf(i).apoapsis, shapeOf(j).apoapsis), clearance = gapBetween(i, j) - limit;
        if (limit == 0 || (clearance > 0 && cubed(clearance / size) > 3 * mu / m_forces.gm[host]))
            return true;
        const double spare = nearest(i, j, horizon) - limit;
        return (spare > 0 && cubed(spare) > 5 * mu * squared(horizon)) || visit(i, j);
    });
    for (Index i = 0; goesOn && i < m_state.size(); ++i) {
        const Index host = m_hierarchy.hosts[i];
        if (host < 0 || (moonsOnly && host == m_hierarchy.root))
            continue;
        const bool usual = parents[i] == host && std::isfinite(shapeOf(i).apoapsis); // its periapsis is no event
        const double limit = std::max(radii[i] + radii[host], usual ? 0 : approach),
                     beyond = std::max(radii[host], approach);
        const bool meets = (limit > 0 && nearestToHost(i, horizon) <= limit) ||
                           (extentOf(i) > 0 && nearestToHost(i, horizon) <= beyond + extentOf(i));
        if (meets && !visit(i, i))
            return;
    }
}

} // namespace orrery
