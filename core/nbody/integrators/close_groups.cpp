#include "core/nbody/integrators/close_groups.h"

#include "core/nbody/integrators/taylor.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"

namespace orrery {
namespace {

constexpr Resolution aboutCentre{.order = 8, .secondOrder = 3e-3},
    inCluster{.order = 10, .secondOrder = 1e-3, .secondPower = 4};

/// Finds the pairs to be linked. A pair of one body with itself asks for a group with the centre alone.
class Linker {
public:
    Linker(const ForceModel& forces, const State& state, double step, Index centre, double tolerance)
        : m_forces(forces), m_state(state), m_size(std::abs(step)), m_centre(centre), m_tolerance(tolerance),
          m_close(forces, state, step, centre), m_links(m_close.unresolved(resolution(), tolerance)) {
        if (centre >= 0)
            linkHillSpheres();
        std::ranges::sort(m_links);
        m_links.erase(std::unique(m_links.begin(), m_links.end()), m_links.end());
        for (std::size_t k = 0, passes = m_links.size(); k < passes; ++k)
            linkPerturbers(m_links[k].first, m_links[k].second);
        for (Index i = 0; centre >= 0 && i < state.size(); ++i)
            if (i != centre)
                linkPeriapsis(i);
    }

    std::vector<RowPair> links() && { return std::move(m_links); }

private:
    const Resolution& resolution() const { return m_centre >= 0 ? aboutCentre : inCluster; }

    /// The share by which kicks misjudge an impulse that follows this pair's motion; 0 if that is smooth.
    double roughness(const Motion& relative, double mu) const {
        if (relative.position.norm() < m_forces.softening)
            return 0;
        const double turn = m_size / smoothTime(relative, mu, m_size);
        return turn < 0.4 ? 0 : std::min(0.2, std::pow(turn / 4, resolution().order));
    }

    /// There the host's pull is no small kick, and a moon's errors would add up at any step.
    void linkHillSpheres() {
        const Vectors& at = m_state.position;
        const Scalars& gm = m_forces.gm;
        double heaviest = 0;
        for (Index i = 0; i < m_forces.major; ++i)
            heaviest = i == m_centre ? heaviest : std::max(heaviest, gm[i]);
        const double third = 1 / (3 * gm[m_centre]);
        // A bound that spares most rows of a crowd the test below.
        const double widest2 = at.rows() > 9 ? squared(1.01 * hillRadius(1, heaviest, gm[m_centre])) : INFINITY;
        for (Index i = 0; i < std::min(m_forces.major, at.rows() - 1); ++i) {
            const Index later = at.rows() - 1 - i;
            const auto along = [&](Index axis) { return (at.col(axis).tail(later).array() - at(i, axis)).square(); };
            const double r2 = (at.row(i) - at.row(m_centre)).squaredNorm();
            if (i == m_centre || (later > 8 && (along(0) + along(1) + along(2)).minCoeff() > widest2 * r2))
                continue;
            for (Index j = i + 1; j < at.rows(); ++j)
                if (j != m_centre &&
                    cubed((at.row(j) - at.row(i)).squaredNorm()) < cubed(r2) * squared(std::max(gm[i], gm[j]) * third))
                    m_links.emplace_back(i, j);
        }
    }

    /// A quick pair feels the tide of others at its own pace.
    double linkPerturbers(Index host, Index body) {
        const Motion relative = m_state[body] - m_state[host];
        const double mu = m_forces.gm[host] + m_forces.gm[body], rough = roughness(relative, mu);
        if (rough == 0)
            return 0;
        const double size = relative.position.norm(), speed = std::sqrt(mu / size);
        const double bearable = m_tolerance * std::max(speed, relative.velocity.norm()) / (m_size * size * rough);
        for (Index k = 0; k < m_forces.massive; ++k) {
            const double distance2 =
                (m_state.position.row(k) - m_state.position.row(host)).squaredNorm() + squared(size) / 4;
            if (k != host && k != body && k != m_centre && squared(m_forces.gm[k] / bearable) > cubed(distance2))
                m_links.emplace_back(std::minmax(k, body));
        }
        return rough;
    }

    /// A quick periapsis also jolts the centre, from which all others are measured.
    void linkPeriapsis(Index body) {
        const double r2 = (m_state.position.row(body) - m_state.position.row(m_centre)).squaredNorm(),
                     v2 = (m_state.velocity.row(body) - m_state.velocity.row(m_centre)).squaredNorm();
        const double mu = m_forces.gm[m_centre] + m_forces.gm[body], slow2 = 0.02 * r2 / squared(m_size);
        if (v2 < slow2 && squared(mu) < squared(slow2) * r2)
            return;
        const Motion relative = m_state[body] - m_state[m_centre];
        const double rough = linkPerturbers(m_centre, body);
        if (rough == 0)
            return;
        const double periapsis = conicShape(relative, mu).periapsis;
        if (m_forces.hasTerms() || squared(periapsis) < 1e-20 * r2)
            m_links.emplace_back(body, body);
        if (m_forces.gm[body] == 0)
            return;
        const double jolt = m_forces.gm[body] * std::min(1.0, 10 * rough) *
                            std::min(m_size / squared(periapsis), 3 / std::sqrt(mu * periapsis));
        for (Index k = 0; k < m_state.size(); ++k)
            if (k != body && k != m_centre && jolt > m_tolerance * m_close.speedOf(k))
                m_links.emplace_back(std::minmax(k, body));
    }

    const ForceModel& m_forces;
    const State& m_state;
    double m_size;
    Index m_centre;
    double m_tolerance;
    ClosePairs m_close;
    std::vector<RowPair> m_links;
};

double groupCost(const ForceModel& forces, const State& state, const CloseGroup& group, double step, double drifts) {
    const auto size = static_cast<double>(group.rows.size());
    if (size == 2 && forces.softening == 0 && !forces.hasTerms())
        return 1000 + 400 * drifts;
    double pace2 = 0;
    for (std::size_t a = 0; a < std::min<std::size_t>(group.rows.size(), 300); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Motion apart = state[group.rows[a]] - state[group.rows[b]];
            const double r2 = apart.position.squaredNorm() + squared(forces.softening);
            pace2 = std::max(pace2, (forces.gm[group.rows[a]] + forces.gm[group.rows[b]]) / (r2 * std::sqrt(r2)));
        }
    }
    return 1000 + (drifts + 4 * std::sqrt(pace2) * step) * taylorExpansionCost(size * (size - 1) / 2) / 2 *
                      (forces.hasTerms() ? 25 : 1);
}

} // namespace

const Scheme& hybridScheme(Index centre) {
    return centre >= 0 ? schemes::laskarRobutel2001Saba4() : schemes::blanes2013Aba1064();
}

std::vector<CloseGroup> findCloseGroups(const ForceModel& forces, const State& state, double step, Index centre,
                                        double tolerance) {
    const std::vector<RowPair> links = Linker(forces, state, step, centre, tolerance).links();
    if (links.empty())
        return {};

    LinkedRows sets(forces.massive);
    for (const auto& [first, second] : links)
        if (second < forces.massive)
            sets.link(first, second);
    std::map<Index, std::vector<Index>> members, hosts; // by leader, and by guest
    for (const auto& [first, second] : links)
        if (second < forces.massive)
            members[sets.leaderOf(first)].insert(members[sets.leaderOf(first)].end(), {first, second});
    const auto finished = [&](std::vector<Index>& rows) {
        if (centre >= 0)
            rows.push_back(centre);
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        return rows;
    };

    std::vector<CloseGroup> groups;
    groups.reserve(members.size());
    for (auto& [leader, rows] : members)
        groups.push_back({finished(rows)});
    for (const auto& [first, second] : links) {
        if (second < forces.massive)
            continue;
        std::vector<Index>& rows = hosts[second];
        rows.insert(rows.end(), {first, second});
        if (const auto group = first == second ? members.end() : members.find(sets.leaderOf(first));
            group != members.end())
            rows.insert(rows.end(), group->second.begin(), group->second.end());
    }
    for (auto& [guest, rows] : hosts)
        groups.push_back({finished(rows), guest});
    return groups;
}

bool isBestTakenWhole(const ForceModel& forces, const std::vector<CloseGroup>& groups) {
    return !groups.empty() && groups.front().guest < 0 &&
           (forces.gm.size() == std::ssize(groups.front().rows) ||
            (forces.gm.size() == forces.massive && forces.massive <= 6)) &&
           !(groups.front().rows.size() == 2 && !forces.hasTerms());
}

double hybridStepCost(const ForceModel& forces, const State& state, double step, double tolerance) {
    const Index centre = centreOf(forces);
    const auto kicks = static_cast<double>(hybridScheme(centre).kicks.size());
    double cost =
        200 + (kicks + 3) * forces.pullCost() + kicks * (forces.termsCost() + 35 * static_cast<double>(state.size()));
    if (std::isinf(tolerance))
        return cost;
    for (const CloseGroup& group : findCloseGroups(forces, state, step, centre, tolerance))
        cost += groupCost(forces, state, group, step, kicks + 1);
    return cost;
}

double cheapestHybridStep(const ForceModel& forces, const State& state, double longest, double tolerance) {
    // A shorter step must gain clearly, as this counts the groups of one moment only.
    const double bare = hybridStepCost(forces, state, longest, INFINITY);
    double best = longest, least = hybridStepCost(forces, state, longest, tolerance) / longest;
    for (double step = 0.7 * longest; bare / step < least && step > 1e-6 * longest; step *= 0.7)
        if (const double cost = hybridStepCost(forces, state, step, tolerance) / step; cost < 0.85 * least)
            std::tie(best, least) = std::pair(step, cost);
    return best;
}

} // namespace orrery
