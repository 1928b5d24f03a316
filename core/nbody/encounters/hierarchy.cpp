#include "core/nbody/encounters/hierarchy.h"

#include "core/orbits/elements.h"

#include <algorithm>

namespace orrery {
namespace {

bool outranks(const ForceModel& forces, Index host, Index body) {
    return forces.gm[host] > forces.gm[body] ||
           (forces.gm[host] == forces.gm[body] && host < body && host < forces.massive);
}

double hillRadiusOf(const ForceModel& forces, const State& state, Index body, Index host) {
    return hillRadius((state.position.row(body) - state.position.row(host)).norm(), forces.gm[body], forces.gm[host]);
}

void followParents(const System& system, const State& state, Hierarchy& hierarchy) {
    for (Index i = 0; i < state.size(); ++i)
        if (const Index parent = system.parents[i];
            parent >= 0 && parent != hierarchy.root && outranks(system.forces, parent, i) &&
            (state[i] - state[parent]).position.norm() < 3 * hillRadiusOf(system.forces, state, parent, hierarchy.root))
            hierarchy.hosts[i] = parent;
}

/// The heaviest go first, so that a moon has found its planet before it adopts satellites of its own.
void adoptStrayMoons(const ForceModel& forces, const State& state, Hierarchy& hierarchy) {
    const std::vector<Index> given = hierarchy.hosts;
    for (const Index major : forces.heaviestBodies()) {
        if (major == hierarchy.root)
            continue;
        const Motion centre = state[major];
        const double reach = hillRadiusOf(forces, state, major, hierarchy.hosts[major]) / 2;
        for (Index i = 0; i < state.size(); ++i)
            if (given[i] == hierarchy.root &&
                (state.position.row(i) - state.position.row(major)).squaredNorm() < squared(reach) &&
                outranks(forces, major, i) &&
                conicShape(state[i] - centre, forces.gm[major] + forces.gm[i]).apoapsis < reach)
                hierarchy.hosts[i] = major;
    }
}

Hierarchy arranged(const System& system, const State& state, bool withMoons) {
    Hierarchy hierarchy;
    system.forces.gm.maxCoeff(&hierarchy.root);
    hierarchy.hosts.assign(state.size(), hierarchy.root);
    hierarchy.ranks.assign(state.size(), 0);
    hierarchy.hosts[hierarchy.root] = -1;
    if (withMoons) {
        followParents(system, state, hierarchy);
        adoptStrayMoons(system.forces, state, hierarchy);
    }
    for (Index i = 0; i < state.size(); ++i) {
        if (i == hierarchy.root)
            continue;
        const Motion relative = state[i] - state[hierarchy.hosts[i]];
        // The semi-major axis of a round orbit. An eccentric one is ranked near its periapsis, where a wrong centre
        // hurts.
        const ConicShape shape = conicShape(relative, system.forces.gm[hierarchy.hosts[i]] + system.forces.gm[i]);
        hierarchy.ranks[i] =
            std::min((shape.periapsis + shape.apoapsis) / 2, 3 * shape.periapsis + 1e-3 * relative.position.norm());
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

Index partnerOf(const ForceModel& forces, const State& state, Index body) {
    Index partner = -1;
    double shortest = INFINITY; // the square of the fall time, to the power 2
    for (Index j = 0; j < forces.massive; ++j) {
        if (j == body || forces.gm[j] < forces.gm[body])
            continue;
        const double r2 = (state.position.row(j) - state.position.row(body)).squaredNorm() + squared(forces.softening);
        if (const double time = r2 * squared(r2 / (forces.gm[j] + forces.gm[body])); time < shortest) {
            shortest = time;
            partner = j;
        }
    }
    return partner;
}

ConicShape shapeAboutHost(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index body) {
    const Index host = hierarchy.hosts[body];
    return conicShape(state[body] - state[host], forces.gm[host] + forces.gm[body]);
}

} // namespace orrery
