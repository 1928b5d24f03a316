#include "core/nbody/terms/term_kind.h"

#include "core/orbits/rotation.h"

namespace orrery {
namespace {

/// The tide's torque goes into the spin of the body in `row` of the scenario.
auto spinChange(Index row, double gInertia) {
    return [=](Scenario& scenario, double time, const Vec3& torque) {
        Body& body = scenario.bodies.edit(row);
        const Vec3 now = Rotation(body, scenario).spinAt(time) + torque / gInertia;
        if (torque.isZero(0) || now.isZero(0))
            return;
        const double sense = now.dot(body.pole) < 0 ? -1 : 1;
        body.pole = sense * now.normalized();
        body.editFigure().spinPeriod = sense * 2 * pi / now.norm();
    };
}

/// The constant-lag tide of Mignard 1979, equation 5.
ForceTerm makeTide(const TermSettings& settings, const TermContext& context) {
    const Index source = context.source(settings);
    const Body& planet = context.body(source);
    if (planet.radius == 0)
        refuseValue("source", Core::tr("“%1” needs a “radius” for this force.").arg(planet.name));
    if (planet.mass == 0)
        refuseValue("source", Core::tr("“%1” needs a “mass” for this force.").arg(planet.name));
    const Rotation rotation(planet, context.scenario);
    const auto law =
        [rotation, radius2 = squared(planet.radius), strength = 3 * settings.number("k2") / cubed(planet.radius),
         lag = settings.number("lag")](const Instant& at, const ForceTerm::Target& target, const Motion& m) {
            const Vec3& r = m.position;
            const double r2 = r.squaredNorm();
            return Vec3(-strength * at.gm[target.body] * squared(squared(radius2 / r2)) *
                        (r + lag * (2 * r.dot(m.velocity) / r2 * r + r.cross(rotation.spinAt(at.time)) + m.velocity)));
        };

    ForceTerm term{
        .targets = context.targets(settings, source), .accelerate = pairwise(law, true), .usesVelocity = true};
    std::erase_if(term.targets,
                  [&](const auto& target) { return context.body(target.body).mass == 0; }); // they raise none
    if (planet.figure().momentOfInertia == 0)
        return term;
    if (!rotation.hasFixedPole())
        refuseValue("source",
                    Core::tr("“%1” has a “moment_of_inertia”, so its pole cannot also follow a model or precess.")
                        .arg(planet.name));
    term.ownRate = [=](const ForceTerm& self, const Instant& at) {
        Vec3 torque = Vec3::Zero();
        for (const auto& target : self.targets) {
            const Motion relative = at[target.body] - at[target.source];
            torque -= at.gm[target.body] * relative.position.cross(law(at, target, relative));
        }
        return torque;
    };
    term.evolve = spinChange(context.scenarioRow(source),
                             context.scenario.units.gravitationalConstant() * planet.figure().momentOfInertia);
    return term;
}

} // namespace

TermKind tideKind() {
    TermKind kind("tide", Core::tr("Tide"),
                  Core::tr("The tides that the bodies raise on the source, which lag by a constant time."));
    kind.addSource(Core::tr("The body that is deformed. It needs a radius, a pole and a spin period."));
    kind.add("k2", 0.0, Core::tr("Love number k2"),
             Core::tr("How much the source yields: 0.3 for the Earth, 1.5 for a uniform fluid."))
        .within(0);
    kind.add("lag", 0.0, Core::tr("Lag"), Core::tr("The time by which the bulge trails its cause."))
        .measured(dimension::time)
        .within(0);
    kind.make = makeTide;
    return kind;
}

} // namespace orrery
