#include "core/nbody/terms/term_kind.h"

#include "core/nbody/forces/direct.h"
#include "core/orbits/kepler.h"

namespace orrery {
namespace {

/// The Einstein-Infeld-Hoffmann equations. They need velocities in the scenario's own frame.
void addPostNewtonian(double lightSpeed, const Instant& at, Vectors& acceleration) {
    const ForceModel& forces = at.forces;
    const Index count = at.gm.size();
    const PointMasses bodies{columnsOf(at.position), at.gm.data(), squared(forces.softening)};
    RelativityInput input{columnsOf(at.velocity), at.origin.velocity.data(), columnsOf(at.pull), nullptr, lightSpeed};
    if (count <= fewRelativistic && forces.major == forces.massive)
        return addRelativityAmongFew(bodies, input, forces.major, count, writableColumns(acceleration));
    Scalars potential = Scalars::Zero(count);
    input.potential = potential.data();
    const auto overFeeling = [&](const auto& work) {
        overTargets({0, forces.major == forces.massive ? count : forces.major}, forces.major, work);
        if (forces.major < forces.massive)
            overTargets({forces.massive, count}, forces.major, work);
    };
    overFeeling([&](Rows targets) { addPotential(bodies, {0, forces.major}, targets, potential.data()); });
    overFeeling([&](Rows targets) {
        addRelativity(bodies, input, {0, forces.major}, targets, writableColumns(acceleration));
    });
}

/// The energy and momenta of their Lagrangian (Landau and Lifshitz, vol. 2, section 106).
void addRelativisticIntegrals(double lightSpeed, const Instant& at, Integrals& sums) {
    const double c2 = squared(lightSpeed);
    for (Index i = 0; i < at.forces.major; ++i) {
        const Vec3 velocity = at[i].velocity + at.origin.velocity;
        const double v2 = velocity.squaredNorm();
        double energy = 0, potential = 0;
        Vec3 momentum = v2 / 2 * velocity;
        for (Index j = 0; j < at.forces.major; ++j) {
            if (j == i)
                continue;
            const Vec3 toward = at[j].position - at[i].position, other = at[j].velocity + at.origin.velocity;
            const double distance = std::sqrt(toward.squaredNorm() + squared(at.forces.softening));
            const Vec3 n = toward / distance,
                       share = at.gm[j] / distance * (3 * velocity - 3.5 * other - n.dot(other) / 2 * n);
            momentum += share;
            energy += share.dot(velocity) / 2;
            potential += at.gm[j] / distance;
        }
        sums.kinetic += at.gm[i] * 0.375 * v2 * v2 / c2;
        sums.potential += at.gm[i] * (energy + potential * potential / 2) / c2;
        sums.momentum += at.gm[i] / c2 * momentum;
        sums.angularMomentum += at.gm[i] / c2 * (at[i].position + at.origin.position).cross(momentum);
    }
}

/// The rates of those integrals under a further acceleration. Each momentum is a sum over the velocities, so it changes
/// by the same sum over the accelerations, and the energy by the velocities times that.
void addRelativisticSupply(double lightSpeed, const Instant& at, const Vectors& push, TermSums& rates) {
    for (Index i = 0; i < at.forces.major; ++i) {
        const Vec3 own = packedRow(push, i), velocity = at[i].velocity + at.origin.velocity;
        Vec3 change = velocity.squaredNorm() / 2 * own + velocity.dot(own) * velocity;
        for (Index j = 0; j < at.forces.major; ++j) {
            const Vec3 other = packedRow(push, j), toward = at[j].position - at[i].position;
            if (j == i || (own.isZero(0) && other.isZero(0)))
                continue;
            const double inverse2 = 1 / (toward.squaredNorm() + squared(at.forces.softening));
            change +=
                at.gm[j] * std::sqrt(inverse2) * (3 * own - 3.5 * other - toward.dot(other) * inverse2 / 2 * toward);
        }
        const Vec3 force = at.gm[i] / squared(lightSpeed) * change;
        rates[0] += force.dot(velocity);
        rates.segment<3>(1) += force;
        rates.segment<3>(4) += (at[i].position + at.origin.position).cross(force);
    }
}

/// A periapsis within 50 GM/c², where the first order fails.
std::optional<Breakdown> strongField(double lightSpeed, const Instant& at) {
    for (const Index source : heaviestBodies(at.gm)) {
        for (Index i = 0; i < at.gm.size(); ++i) {
            const double mu = at.gm[source] + at.gm[i], limit = 50 * mu / squared(lightSpeed);
            const Motion relative = at[i] - at[source];
            if (i != source && at.gm[i] <= at.gm[source] && relative.position.norm() < 1e4 * limit &&
                conicShape(relative, mu).periapsis < limit)
                return Breakdown{i, Warning::Kind::strongField};
        }
    }
    return std::nullopt;
}

} // namespace

void addRelativityTerm(const TermContext& context, ForceModel& forces) {
    const Scenario& scenario = context.scenario;
    if (!scenario.nbody().forces.relativity)
        return;
    if (scenario.units.isDimensionless())
        throw Error(Core::tr("relativity needs the speed of light, so the scenario needs real units."));
    if (scenario.nbody().forces.gravity == "tree")
        throw Error(Core::tr("the tree cannot carry relativity. Set gravity to direct, or turn relativity off."));
    forces.tree = false;

    const double c = scenario.units.lightSpeed();
    forces.add({.label = Core::tr("Relativity"),
                .accelerate = [c](const ForceTerm&, const Instant& at, Vectors& sum) { addPostNewtonian(c, at, sum); },
                .addIntegrals = [c](const ForceTerm&, const Instant& at,
                                    Integrals& sums) { addRelativisticIntegrals(c, at, sums); },
                .addSupply = [c](const Instant& at, const Vectors& push,
                                 TermSums& rates) { addRelativisticSupply(c, at, push, rates); },
                .usesVelocity = true,
                .usesPull = true,
                .isInternal = true,
                .breakdown = [c](const ForceTerm&, const Instant& at) { return strongField(c, at); }});
}

} // namespace orrery
