#include "core/nbody/forces/ewald.h"
#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// A longer or flatter box would need too many copies.
constexpr double mostElongation = 1000;

void requireSoundBox(const Scenario& scenario) {
    const NBody& settings = scenario.nbody();
    const PeriodicBox& box = settings.box;
    const auto sides = box.size.head(box.shears() ? 2 : 3);
    if (!(sides.minCoeff() > 0 && sides.maxCoeff() <= mostElongation * sides.minCoeff()))
        refuseValue("box.size",
                    Core::tr("each side must be above 0, and none over %1 times another.").arg(mostElongation));
    if (box.shears() != (box.omega > 0))
        refuseValue("box.omega", Core::tr("a shearing box needs it, and no other has one."));
    const auto hasFigure = [](const Body& body) {
        return body.j2 != 0 || body.figure().j4 != 0 || body.figure().c22 != 0 || body.figure().loveNumber != 0;
    };
    const char* key = settings.forces.relativity                        ? "forces.relativity"
                      : settings.events.escape > 0                      ? "events.escape"
                      : settings.events.beyond > 0                      ? "events.beyond"
                      : !settings.events.transit.isZero(0)              ? "events.transit"
                      : std::ranges::any_of(scenario.bodies, hasFigure) ? "j2, j4, c22, love_number"
                                                                        : nullptr;
    if (key)
        refuseValue(key, Core::tr("does not apply in a box."));
    if (settings.events.approach >= sides.minCoeff() / 4)
        refuseValue("events.approach", Core::tr("must be under a quarter of the box's shortest side."));
    for (const Body& body : scenario.bodies)
        if (settings.collides() && body.radius >= sides.minCoeff() / 4)
            refuseValue("bodies." + excerpt(body.name) + ".radius",
                        Core::tr("must be under a quarter of the box's shortest side."));
}

/// Hill's equations: the tide, and the Coriolis force.
ForceTerm tidalTerm(double omega) {
    ForceTerm term{.label = Core::tr("Tide and Coriolis force"), .usesVelocity = true, .longestStep = 0.5 / omega};
    term.accelerate = [omega](const ForceTerm&, const Instant& at, Vectors& acceleration) {
        acceleration.col(0) += omega * (3 * omega * at.position.col(0) + 2 * at.velocity.col(1));
        acceleration.col(1) -= 2 * omega * at.velocity.col(0);
        acceleration.col(2) -= omega * omega * at.position.col(2);
    };
    term.addIntegrals = [omega](const ForceTerm&, const Instant& at, Integrals& sums) {
        sums.potential +=
            omega * omega / 2 * at.gm.dot(at.position.col(2).cwiseAbs2() - 3 * at.position.col(0).cwiseAbs2());
    };
    term.isEpicyclic = true;
    return term;
}

/// Calls `visit(i, j, field)` with the field of j at i, for each pair that attracts.
template <class Visit>
void forEachAttractingPair(const Lattice& lattice, const Instant& at, const Visit& visit) {
    const ForceModel& forces = at.forces;
    if (forces.massive == 0)
        return;
    const EwaldSum sum(lattice, forces.softening);
    for (Index i = 0; i < at.gm.size(); ++i)
        for (Index j = 0; j < std::min(i, i < forces.massive ? forces.major : forces.massive); ++j)
            visit(i, j, sum.at(at.position.row(i) - at.position.row(j)));
}

void addCrowdPull(const Lattice& lattice, const Instant& at, Vectors& acceleration) {
    const ForceModel& forces = at.forces;
    const Index minors = forces.massive - forces.major;
    Vectors pull = Vectors::Zero(at.gm.size(), 3);
    if (minors < at.gm.size())
        addMeshPull(lattice, at.position, at.gm, forces.softening, pull);
    pull.middleRows(forces.major, minors).setZero();
    if (minors > 0 && forces.major > 0) {
        const EwaldSum sum(lattice, forces.softening);
        for (Index i = forces.major; i < forces.massive; ++i)
            for (Index j = 0; j < forces.major; ++j)
                pull.row(i) += at.gm[j] * sum.at(at.position.row(i) - at.position.row(j)).pull;
    }
    acceleration += pull;
}

ForceTerm gravityTerm(const PeriodicBox& box, bool isCrowd) {
    ForceTerm term{.label = Core::tr("Gravity in the box"), .usesTime = box.shears(), .needsWholeSystem = true};
    term.accelerate = [box](const ForceTerm&, const Instant& at, Vectors& acceleration) {
        if (at.forces.tree)
            return addCrowdPull(Lattice(box, at.time), at, acceleration);
        forEachAttractingPair(Lattice(box, at.time), at, [&](Index i, Index j, const EwaldSum::Field& field) {
            acceleration.row(i) += at.gm[j] * field.pull;
            acceleration.row(j) -= at.gm[i] * field.pull;
        });
    };
    // The sliding copies of a shearing box do work on it, so its gravity has no energy of its own.
    if (!box.shears() && !isCrowd)
        term.addIntegrals = [box](const ForceTerm&, const Instant& at, Integrals& sums) {
            forEachAttractingPair(Lattice(box, at.time), at, [&](Index i, Index j, const EwaldSum::Field& field) {
                sums.potential -= at.gm[i] * at.gm[j] * field.depth;
            });
        };
    // No two bodies pass more than one copy of each other in a step.
    term.longestStepAt = [box](const ForceTerm&, const Instant& at) {
        return Lattice(box, at.time).shortestSide() / 8 / fastestInBox(box, at.position, at.velocity);
    };
    return term;
}

} // namespace

/// In a box, Newton's gravity is a term too.
void addBoxTerms(const TermContext& context, ForceModel& forces) {
    if (!forces.box)
        return;
    requireSoundBox(context.scenario);
    if (forces.box->shears())
        forces.add(tidalTerm(forces.box->omega));
    if (context.size() > 1)
        forces.add(gravityTerm(*forces.box, forces.tree));
}

} // namespace orrery
