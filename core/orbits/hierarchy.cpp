#include "core/orbits/hierarchy.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

constexpr Index mostHosts = 20;
/// Two bodies have a like mass if neither has less than this share of the other's.
constexpr double likeMass = 0.05;
/// Among more bodies, a neighbour is a companion only if it names the host as its parent.
constexpr Index mostWithoutParents = 100;

bool outranks(const Scalars& gm, Index host, Index body) {
    return gm[host] > gm[body] || (gm[host] == gm[body] && host < body && gm[host] > 0);
}

double hillRadiusOf(const Scalars& gm, const State& state, Index body, Index host) {
    return hillRadius((state.position.row(body) - state.position.row(host)).norm(), gm[body], gm[host]);
}

Hierarchy aboutHeaviest(const Scalars& gm) {
    Hierarchy hierarchy;
    gm.maxCoeff(&hierarchy.root);
    hierarchy.hosts.assign(gm.size(), hierarchy.root);
    hierarchy.hosts[hierarchy.root] = -1;
    return hierarchy;
}

Hierarchy withMoons(const Scalars& gm, const State& state, const std::vector<Index>& parents) {
    Hierarchy hierarchy = aboutHeaviest(gm);
    const Index root = hierarchy.root;
    for (Index i = 0; i < gm.size(); ++i)
        if (const Index parent = parents[i];
            parent >= 0 && parent != root && outranks(gm, parent, i) &&
            (state[i] - state[parent]).position.norm() < 3 * hillRadiusOf(gm, state, parent, root))
            hierarchy.hosts[i] = parent;

    // The heaviest go first, so that a moon has found its planet before it adopts satellites of its own.
    const std::vector<Index> given = hierarchy.hosts;
    for (const Index major : heaviestBodies(gm)) {
        if (major == root)
            continue;
        const Motion centre = state[major];
        const double reach = hillRadiusOf(gm, state, major, hierarchy.hosts[major]) / 2;
        for (Index i = 0; i < gm.size(); ++i)
            if (given[i] == root &&
                (state.position.row(i) - state.position.row(major)).squaredNorm() < squared(reach) &&
                outranks(gm, major, i) && conicShape(state[i] - centre, gm[major] + gm[i]).apoapsis < reach)
                hierarchy.hosts[i] = major;
    }
    return hierarchy;
}

/// A round orbit is ranked by its semi-major axis. An eccentric one is ranked near its periapsis, where the choice of
/// its centre matters most.
Hierarchy ranked(Hierarchy hierarchy, const Scalars& gm, const State& state) {
    hierarchy.ranks.assign(gm.size(), 0);
    for (Index i = 0; i < gm.size(); ++i) {
        if (i == hierarchy.root)
            continue;
        const ConicShape shape = hierarchy.shapeAboutHost(gm, state, i);
        const double distance = (state[i] - state[hierarchy.hosts[i]]).position.norm();
        hierarchy.ranks[i] = std::min((shape.periapsis + shape.apoapsis) / 2, 3 * shape.periapsis + 1e-3 * distance);
    }
    return hierarchy;
}

/// There a body orbits only a parent that it names.
bool isInBox(const Scenario& scenario) {
    return !scenario.isCloth() && scenario.nbody().box.exists();
}

Scalars gmOf(const Scenario& scenario) {
    Scalars gm(scenario.bodies.size());
    for (Index row = 0; const Body& body : scenario.bodies)
        gm[row++] = body.mass;
    return gm * scenario.units.gravitationalConstant();
}

/// The host of each of `rows`, which rise and include the heaviest bodies.
std::vector<Index> hostsAmong(const BodyList& bodies, const Scalars& gm, const std::vector<Index>& rows,
                              const std::vector<Index>& parents) {
    std::vector<Index> placeOf(bodies.size(), -1), local;
    State state(std::ssize(rows));
    for (Index place = 0; const Index row : rows) {
        state.set(place, bodies[row].motion);
        placeOf[row] = place++;
    }
    for (const Index row : rows)
        local.push_back(parents[row] < 0 ? -1 : placeOf[parents[row]]);
    const Hierarchy hierarchy = withMoons(gm(rows), state, local);

    Index top = rows[hierarchy.root]; // the heaviest body may name a parent of its own
    while (parents[top] >= 0)
        top = parents[top];
    std::vector<Index> hosts;
    for (Index place = 0; const Index row : rows) {
        const Index found = hierarchy.hosts[place++];
        // A moon is lighter than its host, but the host may still name it as an ancestor.
        Index ancestor = found < 0 ? -1 : rows[found];
        while (ancestor >= 0 && ancestor != row)
            ancestor = parents[ancestor];
        const bool isMoon = found >= 0 && found != hierarchy.root && ancestor != row;
        hosts.push_back(parents[row] >= 0 ? parents[row] : row == top ? -1 : isMoon ? rows[found] : top);
    }
    return hosts;
}

} // namespace

Hierarchy Hierarchy::flat(const Scalars& gm, const State& state) {
    return ranked(aboutHeaviest(gm), gm, state);
}

Hierarchy Hierarchy::nested(const Scalars& gm, const State& state, const std::vector<Index>& parents) {
    return ranked(withMoons(gm, state, parents), gm, state);
}

Index Hierarchy::planetOf(Index body) const {
    while (body != root && hosts[body] != root)
        body = hosts[body];
    return body;
}

bool Hierarchy::hasMoons() const {
    return std::ranges::any_of(hosts, [this](Index host) { return host >= 0 && host != root; });
}

ConicShape Hierarchy::shapeAboutHost(const Scalars& gm, const State& state, Index body) const {
    return conicShape(state[body] - state[hosts[body]], gm[hosts[body]] + gm[body]);
}

void Hierarchy::transfer(const Archive& archive, const Scalars& gm) {
    archive.list("hosts", hosts, -1, static_cast<double>(gm.size() - 1));
    archive.list("ranks", ranks, 0, INFINITY);
    archive.require(std::ssize(hosts) == gm.size() && ranks.size() == hosts.size(), "hosts");
    for (Index i = 0; i < std::ssize(hosts); ++i)
        archive.require(i == root ? hosts[i] < 0 : hosts[i] >= 0 && outranks(gm, hosts[i], i), "hosts");
}

std::vector<Index> heaviestBodies(const Scalars& gm) {
    std::vector<Index> rows;
    for (Index i = 0; i < gm.size(); ++i)
        if (gm[i] > 0)
            rows.push_back(i);
    const Index count = std::min(std::ssize(rows), mostHosts);
    std::ranges::partial_sort(rows, rows.begin() + count, {}, [&](Index row) { return std::pair(-gm[row], row); });
    rows.resize(count);
    return rows;
}

std::vector<Index> hostRows(const Scenario& scenario) {
    std::vector<Index> parents = scenario.bodies.parentRows();
    if (std::ranges::count(parents, -1) <= 1 || isInBox(scenario))
        return parents;
    std::vector<Index> rows(parents.size());
    std::iota(rows.begin(), rows.end(), 0);
    return hostsAmong(scenario.bodies, gmOf(scenario), rows, parents);
}

Index hostOf(const Scenario& scenario, Index row) {
    const BodyList& bodies = scenario.bodies;
    if (!bodies[row].parent.empty())
        return bodies.find(bodies[row].parent);
    if (isInBox(scenario))
        return -1;
    const Scalars gm = gmOf(scenario);
    std::vector<Index> rows = heaviestBodies(gm), parents(bodies.size(), -1);
    rows.insert(rows.end(), {row, bodies.heaviest()});
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    for (const Index major : rows)
        for (Index up = major; up >= 0 && !bodies[up].parent.empty(); up = parents[up])
            parents[up] = bodies.find(bodies[up].parent);
    return hostsAmong(bodies, gm, rows, parents)[std::ranges::find(rows, row) - rows.begin()];
}

std::vector<Index> companionsOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host,
                                const Vec3& position) {
    const Body& primary = bodies[host];
    const Vec3 centre = motionOf(host).position;
    const double reach = (position - centre).norm() / 2;
    std::vector<Index> rows;
    for (Index i = 0; i < std::min(mostWithoutParents, bodies.size()); ++i) {
        const Body& other = bodies[i];
        if (i != host && other.mass > likeMass * primary.mass && likeMass * other.mass < primary.mass &&
            (bodies.size() <= mostWithoutParents || other.parent == primary.name) &&
            (motionOf(i).position - centre).norm() < reach)
            rows.push_back(i);
    }
    return rows;
}

std::vector<Primary> primariesOf(const Scenario& scenario) {
    const BodyList& bodies = scenario.bodies;
    const auto motionOf = [&](Index row) { return bodies[row].motion; };
    std::vector<Primary> primaries(bodies.size());
    for (Index row = 0; const Index host : hostRows(scenario)) {
        if (host >= 0 && bodies[host].mass > 0)
            primaries[row] = {host, companionsOf(bodies, motionOf, host, bodies[row].motion.position)};
        ++row;
    }
    return primaries;
}

Index dominantBodyAt(const Scenario& scenario, const Vec3& point) {
    const BodyList& bodies = scenario.bodies;
    const State state = bodies.state();
    const std::vector<Index> hosts = hostRows(scenario);
    Index best = bodies.heaviest();
    double smallest = INFINITY;
    for (Index i = 0; i < bodies.size(); ++i) {
        if (hosts[i] < 0 || bodies[i].mass == 0)
            continue;
        const double reach =
            hillRadius((state[i] - state[hosts[i]]).position.norm(), bodies[i].mass, bodies[hosts[i]].mass) / 2;
        if (reach < smallest && (point - state[i].position).norm() < reach) {
            smallest = reach;
            best = i;
        }
    }
    return best >= 0 && bodies[best].mass > 0 ? best : -1;
}

} // namespace orrery
