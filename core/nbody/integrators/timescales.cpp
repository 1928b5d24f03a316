#include "core/nbody/integrators/timescales.h"

#include "core/nbody/encounters/close_pairs.h"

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
    return std::max(hierarchy.shapeAboutHost(forces.gm, state, body).periapsisTime, 1e-3 * now);
}

/// Under softening, the time at the bottom of the deepest well that a body falls into.
void limitBySoftening(const ForceModel& forces, const State& state, Limit& limit) {
    const double whole = forces.gm.sum();
    for (const Index heavy : heaviestBodies(forces.gm)) {
        if (forces.gm[heavy] < 0.02 * whole) { // among equals, some pass within the softening
            limit.tighten(2 * std::sqrt(cubed(forces.softening) / forces.gm[heavy]), heavy);
            return;
        }
        for (Index i = 0; i < state.size(); ++i) {
            const double mu = forces.gm[heavy] + forces.gm[i];
            if (i != heavy)
                limit.tighten(2 * std::sqrt(cubed(std::hypot(conicShape(state[i] - state[heavy], mu).periapsis,
                                                             forces.softening)) /
                                            mu),
                              i);
        }
    }
}

/// The times of the orbit, of the collapse of the whole, and of crossing the box. Among a few bodies, also those of
/// pairs.
Limit timeInBox(const ForceModel& forces, const PeriodicBox& box, const State& state) {
    const Lattice lattice(box, forces.frame.time);
    Limit limit;
    limit.tighten(1 / box.omega, 0);
    limit.tighten(std::sqrt(box.size.head<2>().prod() * lattice.shortestSide() / (4 * pi * forces.gm.sum())), 0);
    limit.tighten(lattice.shortestSide() / fastestInBox(box, state.position, state.velocity), 0);
    if (forces.softening > 0 && forces.massive > 0)
        limit.tighten(2 * std::sqrt(cubed(forces.softening) / forces.gm.maxCoeff()), 0);
    for (Index i = 0; i < state.size() && !forces.tree; ++i)
        for (Index j = 0; j < std::min(i, forces.massive); ++j)
            limit.tighten(
                std::sqrt(cubed(std::hypot(lattice.wrapped(state[i] - state[j]).position.norm(), forces.softening)) /
                          (forces.gm[i] + forces.gm[j])),
                i);
    return limit;
}

} // namespace

double tideOn(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index moon) {
    const Index host = hierarchy.hosts[moon];
    const double reach = hierarchy.shapeAboutHost(forces.gm, state, moon).apoapsis /
                         hierarchy.shapeAboutHost(forces.gm, state, host).periapsis;
    return forces.gm[hierarchy.hosts[host]] / forces.gm[host] * cubed(reach);
}

Limit dynamicalTime(const System& system, const State& state) {
    const ForceModel& forces = system.forces;
    if (forces.box && state.size() > 0)
        return timeInBox(forces, *forces.box, state);
    Limit limit;
    if (forces.hasTerms()) { // a body under terms alone turns in the time that they take to change its velocity
        Vectors pull, others;
        forces.pull(state.position, pull);
        forces.evaluateTerms(forces.frame, state.position, state.velocity, pull, others, nullptr);
        for (Index i = 0; i < state.size(); ++i) {
            const Motion motion = state[i] + forces.frame.origin;
            const double push = others.row(i).norm();
            if (push > pull.row(i).norm())
                limit.tighten(std::max(motion.velocity.norm() / push, std::sqrt(motion.position.norm() / push) / 3), i);
        }
    }
    if (forces.massive == 0)
        return limit;
    if (forces.softening > 0)
        limitBySoftening(forces, state, limit);
    const Index stride =
        std::clamp<Index>(state.size() * forces.massive / mostPairs, 1, std::max<Index>(1, state.size() / 16));
    for (Index i = 0; i < state.size(); i += stride) {
        double density = 0; // the tidal field, whose root is a frequency
        for (Index j = 0; j < forces.massive; ++j)
            if (j != i && forces.gm[j] >= forces.gm[i])
                density += 1 / fallTime2(forces, state, i, j);
        limit.tighten(1 / std::sqrt(density), i);
    }
    const Hierarchy hierarchy = hierarchyOf(system, state);
    const bool hasCentre = forces.gm[hierarchy.root] > 0.49 * forces.gm.sum() && forces.softening == 0;
    for (Index i = 0; i < state.size() && hasCentre; ++i)
        if (i != hierarchy.root)
            limit.tighten(periapsisTime(hierarchy, forces, state, i), i);
    return limit;
}

Limit keplerTime(const System& system, const State& state) {
    const Hierarchy hierarchy = hierarchyOf(system, state);
    Limit limit;
    for (Index i = 0; i < state.size(); ++i)
        if (i != hierarchy.root)
            limit.tighten(
                periapsisTime(hierarchy, system.forces, state, i) / (hierarchy.hosts[i] == hierarchy.root ? 1 : 4), i);
    return limit;
}

Limit outerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, bool forNow) {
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
        const Motion relative = state[i] - state[hierarchy.hosts[i]];
        const double reprieve = forNow ? 0.04 * std::min(relative.position.norm() / relative.velocity.norm(),
                                                         std::sqrt(fallTime2(forces, state, i, hierarchy.hosts[i])))
                                       : 0;
        limit.tighten(share * std::max(periapsisTime(hierarchy, forces, state, i),
                                       hierarchy.hosts[i] == hierarchy.root ? reprieve : 0),
                      i);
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
    for (const ForceTerm& term : forces.terms)
        if (term.quadrupole && term.targets.front().source == planet)
            perturbation += std::abs(term.quadrupole->j2r2) /
                            squared(hierarchy.shapeAboutHost(forces.gm, state, limit.body).periapsis);
    // With this factor the solar system's moons stray by about 1e-5 of their orbits a year.
    limit.time *= std::min(4.0, 0.2 * std::pow(perturbation, -0.2));
    return limit;
}

Limit hybridTime(const System& system, const State& state) {
    const ForceModel& forces = system.forces;
    if (forces.massive == 0 || state.size() == 1)
        return dynamicalTime(system, state);
    Limit limit;
    if (const Index centre = centreOf(forces); centre >= 0) {
        Limit passing; // a comet that is near the centre just now must not set the step for centuries
        for (Index i = 0; i < state.size(); ++i) {
            if (i == centre)
                continue;
            const Motion relative = state[i] - state[centre];
            const double r = relative.position.norm(),
                         inverseAxis = 2 / r - relative.velocity.squaredNorm() / forces.gm[centre];
            const bool isDeep = inverseAxis < 0.5 / r, isComet = i >= forces.massive && inverseAxis < 0.1 / r;
            (isComet ? passing : limit).tighten(std::sqrt(cubed(isDeep ? r : 1 / inverseAxis) / forces.gm[centre]), i);
        }
        if (limit.body < 0)
            limit = passing;
        if (forces.major > 100) // in a crowd the passes set the error, and each step costs a sum over all pairs
            limit.time *= 1.7;
        return limit;
    }
    // The crossing time of the inner half of the bodies.
    const Vec3 middle = barycentreOf(forces, state).position;
    std::vector<std::pair<double, Index>> distances;
    for (Index i = 0; i < state.size(); ++i)
        distances.emplace_back((state[i].position - middle).norm() + forces.softening, i);
    const auto median = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, median);
    limit.tighten(0.3 * std::sqrt(cubed(median->first) / forces.gm.sum()), median->second);
    return limit;
}

OrbitScale orbitScaleOf(const ForceModel& forces, const State& state, Index body) {
    const Index partner = partnerOf(forces, state, body);
    const Motion relative = partner < 0 ? state[body] + forces.frame.origin : state[body] - state[partner];
    const double mu = partner < 0 ? 0 : forces.gm[partner] + forces.gm[body],
                 size = std::hypot(relative.position.norm(), forces.softening);
    return {partner, mu, size, std::max(relative.velocity.norm(), std::sqrt(mu / size)),
            2e-15 * (1 + state[body].position.norm() / size)};
}

FastestMotion fastestMotionOf(const ForceModel& forces, const State& state) {
    FastestMotion fastest;
    double sum = 0, peak = 0;
    for (Index i = 0; i < state.size(); ++i) {
        const OrbitScale scale = orbitScaleOf(forces, state, i);
        if (scale.partner < 0)
            continue;
        const Motion relative = state[i] - state[scale.partner];
        const double period = forces.softening > 0 ? INFINITY : orbitalPeriod(relative, scale.mu);
        const double e = std::isfinite(period) ? std::min(conicShape(relative, scale.mu).eccentricity, 1 - 1e-9) : 0;
        const double mean =
            std::isfinite(period) ? 2 * pi / period * (1 - 1.3 * std::log(1 - e)) : 3 * scale.speed / scale.size;
        sum += mean;
        peak = std::max(
            {peak, mean, std::isfinite(period) ? 2 * pi / period / std::sqrt(cubed(std::max(1 - e, 0.1))) : 0});
        if (period < fastest.period)
            fastest = {0, period, i, scale.partner};
    }
    fastest.rate = std::min(sum, peak); // among many bodies, one is always near its periapsis
    return fastest;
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
