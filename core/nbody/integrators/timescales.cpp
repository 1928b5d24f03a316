#include "core/nbody/integrators/timescales.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr Index mostPairs = 4'000'000;

double fallTime2(const ForceModel& forces, const State& state, Index i, Index j) {
    const double r2 = (state.position.row(i) - state.position.row(j)).squaredNorm() + squared(forces.softening);
    return r2 * std::sqrt(r2) / (forces.gm[i] + forces.gm[j]);
}

/// A plunge would ask for no step at all, so it counts as no faster than a thousandth of the time at its distance now.
double periapsisTime(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index body) {
    const double now = std::sqrt(fallTime2(forces, state, body, hierarchy.hosts[body]));
    return std::max(shapeAboutHost(hierarchy, forces, state, body).periapsisTime, 1e-3 * now);
}

/// The Sun's tide on a moon at its farthest, as a share of the planet's pull.
double tideOn(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index moon) {
    const Index host = hierarchy.hosts[moon];
    const double reach = shapeAboutHost(hierarchy, forces, state, moon).apoapsis /
                         shapeAboutHost(hierarchy, forces, state, host).periapsis;
    return forces.gm[hierarchy.hosts[host]] / forces.gm[host] * cubed(reach);
}

} // namespace

Limit dynamicalTime(const System& system, const State& state) {
    const ForceModel& forces = system.forces;
    Limit limit;
    if (forces.massive == 0)
        return limit;
    const Index stride =
        std::clamp<Index>(state.size() * forces.massive / mostPairs, 1, std::max<Index>(1, state.size() / 16));
    for (Index i = 0; i < state.size(); i += stride) {
        double density = 0; // the tidal field, whose root is a frequency
        for (Index j = 0; j < forces.massive; ++j)
            if (j != i && forces.gm[j] >= forces.gm[i])
                density += 1 / fallTime2(forces, state, i, j);
        limit.tighten(1 / std::sqrt(density), i);
    }
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    const bool hasCentre = forces.gm[hierarchy.root] > 0.49 * forces.gm.sum() && forces.softening == 0;
    for (Index i = 0; i < state.size() && hasCentre; ++i)
        if (i != hierarchy.root)
            limit.tighten(periapsisTime(hierarchy, forces, state, i), i);
    return limit;
}

Limit keplerTime(const System& system, const State& state) {
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    Limit limit;
    for (Index i = 0; i < state.size(); ++i)
        if (i != hierarchy.root)
            limit.tighten(
                periapsisTime(hierarchy, system.forces, state, i) / (hierarchy.hosts[i] == hierarchy.root ? 1 : 4), i);
    return limit;
}

Limit outerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state) {
    Limit limit;
    double planetsGm = 0;
    for (Index i = 0; i < state.size(); ++i) {
        if (i == hierarchy.root)
            continue;
        planetsGm += forces.gm[i];
        // The outer kicks must follow a moon that feels the other planets, as the Earth's does. Any other moon only
        // bounds the work in one step, which every frame between two steps has to redo.
        const double share = hierarchy.hosts[i] == hierarchy.root         ? 0.7
                             : tideOn(hierarchy, forces, state, i) > 1e-3 ? 2
                                                                          : 500;
        limit.tighten(share * periapsisTime(hierarchy, forces, state, i), i);
    }
    // The leading error goes as the square of both the step and the planets' masses.
    limit.time *= std::min(1.0, 1.5e-3 * forces.gm[hierarchy.root] / planetsGm);
    return limit;
}

Limit innerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index planet) {
    Limit limit;
    double perturbation = 1e-9;
    Index moons = 0;
    double moonsGm = 0;
    for (Index i = 0; i < state.size(); ++i) {
        if (i == planet || hierarchy.planetOf(i) != planet)
            continue;
        limit.tighten(periapsisTime(hierarchy, forces, state, i), i);
        if (limit.body == i)
            perturbation = std::min(0.1, tideOn(hierarchy, forces, state, i));
        moonsGm += forces.gm[i];
        ++moons;
    }
    if (limit.body < 0)
        return limit;
    if (moons > 1)
        perturbation += moonsGm / forces.gm[planet];
    for (const Oblateness& body : forces.oblate)
        if (body.row == planet)
            perturbation +=
                std::abs(body.j2r2) / squared(shapeAboutHost(hierarchy, forces, state, limit.body).periapsis);
    // With this factor the solar system's moons stray by about 1e-5 of their orbits a year.
    limit.time *= std::min(4.0, 0.2 * std::pow(perturbation, -0.2));
    return limit;
}

bool isOrderly(const System& system, const State& state, double step, double horizon) {
    const ForceModel& forces = system.forces;
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    std::vector<ConicShape> shapes(state.size());
    std::vector<double> speeds(state.size()), steps(forces.massive, step);
    for (Index i = 0; i < state.size(); ++i) {
        const Index host = hierarchy.hosts[i];
        if (host < 0)
            continue;
        shapes[i] = shapeAboutHost(hierarchy, forces, state, i);
        speeds[i] = shapes[i].periapsis / shapes[i].periapsisTime;
        if (!(shapes[i].eccentricity < 0.8))
            return false;
        if (host == hierarchy.root ? forces.gm[i] > 0.02 * forces.gm[host] || shapes[i].periapsisTime < step
                                   : tideOn(hierarchy, forces, state, i) > 0.03)
            return false;
        if (host != hierarchy.root)
            steps[host] = std::min(steps[host], shapes[i].periapsisTime / 8);
    }
    for (Index j = 0; j < forces.massive; ++j) {
        const Index host = hierarchy.hosts[j];
        for (Index i = j + 1; i < state.size() && host >= 0; ++i) {
            if (hierarchy.hosts[i] != host)
                continue;
            const double gap =
                std::max(shapes[i].periapsis - shapes[j].apoapsis, shapes[j].periapsis - shapes[i].apoapsis);
            const double speed = speeds[i] + speeds[j];
            const double nearest =
                std::max(gap, (state.position.row(i) - state.position.row(j)).norm() - speed * horizon);
            const double hill = std::min(shapes[i].apoapsis, shapes[j].apoapsis) *
                                std::cbrt((forces.gm[i] + forces.gm[j]) / (3 * forces.gm[host]));
            if (nearest < 3 * hill || nearest < speed * steps[host] / 2)
                return false;
        }
    }
    return true;
}

Index bodyInStrongField(const System& system, const State& state) {
    const ForceModel& forces = system.forces;
    if (forces.lightSpeed == 0 || forces.massive == 0)
        return -1;
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    for (Index i = 0; i < state.size(); ++i) {
        const Index host = hierarchy.hosts[i];
        if (host >= 0 && shapeAboutHost(hierarchy, forces, state, i).periapsis <
                             50 * (forces.gm[host] + forces.gm[i]) / squared(forces.lightSpeed))
            return i;
    }
    return -1;
}

std::pair<Index, Index> tightestPair(const ForceModel& forces, const State& state) {
    std::pair<Index, Index> pair{0, 0};
    double shortest = INFINITY;
    const auto search = [&](Index i) {
        for (Index j = 0; j < forces.massive; ++j) {
            if (const double time2 = j == i ? INFINITY : fallTime2(forces, state, i, j); time2 < shortest) {
                shortest = time2;
                pair = std::minmax(i, j);
            }
        }
    };
    if (state.size() * forces.massive < mostPairs) {
        for (Index i = 0; i < state.size(); ++i)
            search(i);
    } else { // one of the pair is the most accelerated body
        Vectors pull;
        forces.pull(state.position, pull);
        Index hardest = 0;
        pull.rowwise().squaredNorm().maxCoeff<Eigen::PropagateNaN>(&hardest);
        search(hardest);
    }
    return pair;
}

} // namespace orrery
