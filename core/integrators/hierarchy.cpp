#include "core/integrators/hierarchy.h"

#include <algorithm>

namespace orrery {
namespace {

bool outranks(const ForceModel& forces, Index host, Index body) {
    return forces.gm[host] > forces.gm[body] ||
           (forces.gm[host] == forces.gm[body] && host < body && host < forces.massive);
}

Hierarchy arranged(const System& system, const State& state, bool followParents) {
    Hierarchy hierarchy;
    system.forces.gm.maxCoeff(&hierarchy.root);
    hierarchy.hosts.assign(state.size(), hierarchy.root);
    hierarchy.ranks.assign(state.size(), 0);
    hierarchy.hosts[hierarchy.root] = -1;
    for (Index i = 0; i < state.size(); ++i) {
        if (i == hierarchy.root)
            continue;
        if (const Index parent = system.parents[i]; followParents && parent >= 0 && outranks(system.forces, parent, i))
            hierarchy.hosts[i] = parent;
        const Motion relative = state[i] - state[hierarchy.hosts[i]];
        const double distance = relative.position.norm();
        const double inverseAxis = 2 / distance - relative.velocity.squaredNorm() /
                                                      (system.forces.gm[hierarchy.hosts[i]] + system.forces.gm[i]);
        hierarchy.ranks[i] = inverseAxis > 0.5 / distance ? 1 / inverseAxis : distance;
    }
    return hierarchy;
}

} // namespace

Hierarchy Hierarchy::flat(const System& system, const State& state) {
    return arranged(system, state, false);
}

Hierarchy Hierarchy::nested(const System& system, const State& state) {
    return arranged(system, state, true);
}

Index Hierarchy::planetOf(Index body) const {
    while (body != root && hosts[body] != root)
        body = hosts[body];
    return body;
}

bool Hierarchy::hasMoons() const {
    return std::ranges::any_of(hosts, [this](Index host) { return host >= 0 && host != root; });
}

void Hierarchy::transfer(const Archive& archive, const ForceModel& forces) {
    archive.list("hosts", hosts, -1, static_cast<double>(forces.massive - 1));
    archive.list("ranks", ranks, 0, INFINITY);
    archive.require(std::ssize(hosts) == forces.gm.size() && ranks.size() == hosts.size(), "hosts");
    for (Index i = 0; i < std::ssize(hosts); ++i)
        archive.require(i == root ? hosts[i] < 0 : hosts[i] >= 0 && outranks(forces, hosts[i], i), "hosts");
}

ConicShape shapeAboutHost(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index body) {
    const Index host = hierarchy.hosts[body];
    return conicShape(state[body] - state[host], forces.gm[host] + forces.gm[body]);
}

} // namespace orrery
