#include "core/nbody/forces/force_model.h"

#include "core/base/error.h"
#include "core/nbody/forces/direct.h"
#include "core/nbody/forces/tree.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

void addOblateness(const ForceModel& forces, const Oblateness& planet, const Vectors& position, Vectors& acceleration) {
    const Vec3 centre = position.row(planet.row);
    Vec3 reaction = Vec3::Zero();
    for (Index i = 0; i < position.rows(); ++i) {
        if (i == planet.row)
            continue;
        const Vec3 r = Vec3(position.row(i)) - centre;
        const double inverse2 = 1 / (r.squaredNorm() + squared(forces.softening)), z = r.dot(planet.pole);
        const Vec3 perGm = -1.5 * planet.j2r2 * squared(inverse2) * std::sqrt(inverse2) *
                           ((1 - 5 * z * z * inverse2) * r + 2 * z * planet.pole);
        acceleration.row(i) += forces.gm[planet.row] * perGm;
        reaction -= forces.gm[i] * perGm;
    }
    acceleration.row(planet.row) += reaction;
}

double oblatenessEnergy(const ForceModel& forces, const Oblateness& planet, const Vectors& position) {
    double energy = 0;
    for (Index i = 0; i < forces.massive; ++i) {
        if (i == planet.row)
            continue;
        const Vec3 r = position.row(i) - position.row(planet.row);
        const double r2 = r.squaredNorm() + squared(forces.softening);
        energy += forces.gm[i] * planet.j2r2 * (3 * squared(r.dot(planet.pole)) / r2 - 1) / (2 * r2 * std::sqrt(r2));
    }
    return forces.gm[planet.row] * energy;
}

/// The energy and momenta of the Einstein-Infeld-Hoffmann Lagrangian (Landau and Lifshitz, vol. 2, section 106).
void addRelativisticIntegrals(const ForceModel& forces, const State& state, const Scalars& potential, Integrals& sums) {
    const double c2 = squared(forces.lightSpeed);
    for (Index i = 0; i < forces.massive; ++i) {
        const Motion body = state[i];
        const double v2 = body.velocity.squaredNorm();
        double energy = squared(potential[i]) / 2;
        Vec3 momentum = v2 / 2 * body.velocity;
        for (Index j = 0; j < forces.massive; ++j) {
            if (j == i)
                continue;
            const Motion other = state[j];
            const double distance =
                std::sqrt((other.position - body.position).squaredNorm() + squared(forces.softening));
            const Vec3 n = (other.position - body.position) / distance;
            const Vec3 share =
                forces.gm[j] / distance * (3 * body.velocity - 3.5 * other.velocity - n.dot(other.velocity) / 2 * n);
            momentum += share;
            energy += share.dot(body.velocity) / 2;
        }
        sums.kinetic += forces.gm[i] * 0.375 * v2 * v2 / c2;
        sums.potential += forces.gm[i] * energy / c2;
        sums.momentum += forces.gm[i] / c2 * momentum;
        sums.angularMomentum += forces.gm[i] / c2 * body.position.cross(momentum);
    }
}

} // namespace

ForceModel::ForceModel(const Scenario& scenario, const std::vector<Index>& rows)
    : gm(std::ssize(rows)), softening(scenario.nbody().forces.softening),
      openingAngle(scenario.nbody().forces.openingAngle) {
    const double g = scenario.units.gravitationalConstant();
    for (Index i = 0; i < gm.size(); ++i) {
        const Body& body = scenario.bodies[rows[i]];
        gm[i] = g * body.mass;
        massive += body.mass > 0 ? 1 : 0;
        if (body.j2 != 0 && body.radius == 0)
            throw Error(Core::tr("“%1” has a J2 but no radius to which it refers.").arg(body.name));
        if (body.j2 != 0 && body.mass > 0)
            oblate.push_back({i, body.j2 * squared(body.radius), body.pole.normalized()});
    }
    if (const auto& hand = scenario.pointer)
        external = {hand->position, g * hand->mass, hand->softening};
    if (scenario.nbody().forces.relativity) {
        if (scenario.units.isDimensionless())
            throw Error(Core::tr("relativity needs the speed of light, so the scenario needs real units."));
        if (scenario.nbody().forces.gravity == "tree")
            throw Error(Core::tr("the tree cannot carry relativity. Set gravity to direct, or turn relativity off."));
        lightSpeed = scenario.units.lightSpeed();
    }
    tree = scenario.nbody().forces.gravity == "tree" ||
           (scenario.nbody().forces.gravity == "auto" && massive > treeCrossover && lightSpeed == 0);
}

ForceModel ForceModel::select(const std::vector<Index>& rows) const {
    ForceModel part = *this;
    part.gm = gm(rows);
    part.massive = (part.gm.array() > 0).count();
    part.oblate.clear();
    for (const Oblateness& planet : oblate)
        if (const auto found = std::ranges::find(rows, planet.row); found != rows.end())
            part.oblate.push_back({found - rows.begin(), planet.j2r2, planet.pole});
    return part;
}

std::vector<Index> ForceModel::majorBodies() const {
    std::vector<Index> rows(massive);
    std::iota(rows.begin(), rows.end(), 0);
    const Index count = std::min<Index>(massive, 20);
    std::ranges::partial_sort(rows, rows.begin() + count, {}, [&](Index row) { return std::pair(-gm[row], row); });
    rows.resize(count);
    return rows;
}

void ForceModel::pull(const Vectors& position, Vectors& acceleration) const {
    if (tree)
        treePull(position, gm, softening, openingAngle, acceleration);
    else
        directPull(position, gm, massive, softening, acceleration);
}

void ForceModel::accelerate(const State& state, Vectors& acceleration) const {
    pull(state.position, acceleration);
    if (isPerturbed())
        addPerturbations(state.position, state.velocity, Vectors(acceleration), acceleration);
}

void ForceModel::addPerturbations(const Vectors& position, const Vectors& velocity, const Vectors& pull,
                                  Vectors& acceleration) const {
    for (const Oblateness& planet : oblate)
        addOblateness(*this, planet, position, acceleration);
    if (lightSpeed > 0) {
        const Scalars potential = directPotential(position, gm, massive, softening, gm.size());
        const PointMasses bodies{columnsOf(position), gm.data(), squared(softening)};
        const RelativityInput input{columnsOf(velocity), columnsOf(pull), potential.data(), lightSpeed};
        overTargets({0, gm.size()}, massive, [&](Rows targets) {
            addRelativity(bodies, input, {0, massive}, targets, writableColumns(acceleration));
        });
    }
    for (Index i = 0; external && i < gm.size(); ++i) {
        const Vec3 toward = external->position - Vec3(position.row(i));
        acceleration.row(i) +=
            external->gm / std::pow(toward.squaredNorm() + squared(external->softening), 1.5) * toward;
    }
}

Integrals ForceModel::integrals(const State& state) const {
    Scalars potential = Scalars::Zero(gm.size());
    if (Vectors unused; tree && massive > treeCrossover)
        treePull(state.position, gm, softening, openingAngle, unused, &potential);
    else
        potential = directPotential(state.position, gm, massive, softening, massive);
    Integrals sums;
    for (Index i = 0; i < massive; ++i) {
        const Motion body = state[i];
        sums.kinetic += gm[i] * body.velocity.squaredNorm() / 2;
        sums.potential -= gm[i] * potential[i] / 2;
        sums.momentum += gm[i] * body.velocity;
        sums.angularMomentum += gm[i] * body.position.cross(body.velocity);
    }
    for (const Oblateness& planet : oblate)
        sums.potential += oblatenessEnergy(*this, planet, state.position);
    if (lightSpeed > 0)
        addRelativisticIntegrals(*this, state, potential, sums);
    return sums;
}

double ForceModel::treeError(const Vectors& position) const {
    Vectors approximate, exact = Vectors::Zero(gm.size(), 3);
    pull(position, approximate);
    const PointMasses bodies{columnsOf(position), gm.data(), squared(softening)};
    double sum = 0, samples = 0;
    for (Index first = 0; first < gm.size(); first += std::max(widestLanes, gm.size() / 32)) {
        const Rows targets{first, std::min(gm.size(), first + widestLanes)};
        addPull(bodies, {0, massive}, targets, writableColumns(exact));
        for (Index i = targets.begin; i < targets.end; ++i) {
            if (!(exact.row(i).norm() > 0))
                continue;
            sum += (approximate.row(i) - exact.row(i)).squaredNorm() / exact.row(i).squaredNorm();
            ++samples;
        }
    }
    return samples > 0 ? std::sqrt(sum / samples) : 0;
}

std::vector<Index> massiveFirst(const BodyList& bodies) {
    std::vector<Index> rows(bodies.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::stable_partition(rows.begin(), rows.end(), [&](Index row) { return bodies[row].mass > 0; });
    return rows;
}

} // namespace orrery
