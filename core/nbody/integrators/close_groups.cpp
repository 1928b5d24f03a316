#include "core/nbody/integrators/close_groups.h"

#include "core/nbody/integrators/taylor.h"

namespace orrery {
namespace {

constexpr Resolution aboutCentre{.order = 8, .secondOrder = 3e-3}, whileQuiet{.order = 6, .secondOrder = 5e-3},
    inCluster{.order = 10, .secondOrder = 1e-3, .secondPower = 4};

/// Finds the pairs to be linked. A pair of one body with itself asks for a group with the centre alone.
class Linker {
public:
    Linker(const ForceModel& forces, const State& state, double step, Index centre, double tolerance, int steps = 1)
        : m_forces(forces), m_state(state), m_size(std::abs(step)), m_centre(centre), m_tolerance(tolerance),
          m_resolution(centre < 0  ? inCluster
                       : steps > 1 ? whileQuiet
                                   : aboutCentre),
          m_close(forces, state, step, centre, steps),
          m_links(m_close.unresolved(m_resolution, tolerance, centre >= 0)) {
        // In a Hill sphere the host's pull is no small kick, and a moon's errors would add up at any step.
        for (std::size_t k = 0, passes = m_links.size(); k < passes; ++k) {
            const auto [host, body] = m_links[k];
            if (const double turn = m_close.swingAbout(host, body).turn; turn > smoothTurn)
                linkPerturbers(host, body, roughness(turn));
        }
        if (centre >= 0)
            m_close.forQuickOrbits(smoothTurn,
                                   [this](Index body, ClosePairs::Swing swing) { linkPeriapsis(body, swing); });
    }

    std::vector<RowPair> links() && { return std::move(m_links); }

private:
    static constexpr double smoothTurn = 0.4;

    /// The share by which kicks misjudge an impulse that follows a motion with this turn.
    double roughness(double turn) const {
        double share = 1;
        for (int k = 0; k < m_resolution.order; k += 2)
            share *= squared(turn / 4);
        return std::min(0.2, share);
    }

    /// A quick pair feels the tide of others at its own pace.
    void linkPerturbers(Index host, Index body, double rough) {
        const Vectors& at = m_state.position;
        const double size2 = (at.row(body) - at.row(host)).squaredNorm();
        const double speed2 = std::max((m_forces.gm[host] + m_forces.gm[body]) / std::sqrt(size2),
                                       (m_state.velocity.row(body) - m_state.velocity.row(host)).squaredNorm());
        const double strain2 = squared(m_size * rough / m_tolerance) * size2 / speed2;
        for (Index k = 0; k < m_forces.massive; ++k)
            if (k != host && k != body && k != m_centre &&
                squared(m_forces.gm[k]) * strain2 > cubed((at.row(k) - at.row(host)).squaredNorm() + size2 / 4))
                m_links.emplace_back(std::minmax(k, body));
    }

    /// A quick periapsis also jolts the centre, from which all others are measured.
    void linkPeriapsis(Index body, ClosePairs::Swing swing) {
        const double rough = roughness(swing.turn), gm = m_forces.gm[body];
        linkPerturbers(m_centre, body, rough);
        if (m_forces.hasTerms() ||
            squared(swing.periapsis) <
                1e-20 * (m_state.position.row(body) - m_state.position.row(m_centre)).squaredNorm())
            m_links.emplace_back(body, body);
        if (gm == 0)
            return;
        const double jolt =
            gm * std::min(1.0, 10 * rough) *
            std::min(m_size / squared(swing.periapsis), 3 / std::sqrt((m_forces.gm[m_centre] + gm) * swing.periapsis));
        for (Index k = 0; k < m_forces.gm.size(); ++k)
            if (k != body && k != m_centre && jolt * m_close.slownessOf(k) > m_tolerance)
                m_links.emplace_back(std::minmax(k, body));
    }

    const ForceModel& m_forces;
    const State& m_state;
    double m_size;
    Index m_centre;
    double m_tolerance;
    const Resolution& m_resolution;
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

bool needsNoGroup(const ForceModel& forces, const State& state, double step, Index centre, double tolerance,
                  int steps) {
    return Linker(forces, state, step, centre, tolerance, steps).links().empty();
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
    double cost = 200 + (kicks + 3) * forces.pullCost() +
                  kicks * (forces.termsCost() + 35 * static_cast<double>(forces.gm.size()));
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
