#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// The mean motion about the orbit's pole, with which a locked body turns.
Vec3 synchronousSpin(const Motion& relative, double mu) {
    return 2 * pi / orbitalPeriod(relative, mu) * relative.position.cross(relative.velocity).normalized();
}

/// A locked body's host, and its spin at the start. That serves for the tides of other bodies than the host.
auto lockedSpin(const TermContext& context, Index source) {
    const Index host = context.aboutPrimary(source).source;
    if (host < 0)
        refuseValue("source", Core::tr("“%1” is locked, but orbits nothing.").arg(context.body(source).name));
    const double g = context.scenario.units.gravitationalConstant();
    const Vec3 atStart = synchronousSpin(context.body(source).motion - context.body(host).motion,
                                         g * (context.body(source).mass + context.body(host).mass));
    return std::pair(host, atStart);
}

/// The constant-lag tide of Mignard 1979, equation 5.
ForceTerm makeTide(const TermSettings& settings, const TermContext& context) {
    const Index source = context.sourceWithRadius(settings);
    const Body& planet = context.body(source);
    if (planet.mass == 0)
        refuseValue("source", Core::tr("“%1” needs a “mass” for this force.").arg(planet.name));
    const bool isLocked = planet.look().locked;
    if (!isLocked && planet.figure().momentOfInertia > 0 && !Rotation(planet, context.scenario).hasFixedPole())
        refuseValue("source",
                    Core::tr("“%1” has a “moment_of_inertia”, so its pole cannot also follow a model or precess.")
                        .arg(planet.name));
    const Spin spin = isLocked ? Spin(planet, context.scenario, -1) : context.spinOf(source);
    const auto [host, lockedAtStart] =
        isLocked ? lockedSpin(context, source) : std::pair(Index{-1}, Vec3(Vec3::Zero()));

    ForceTerm term{.targets = context.targets(settings, source), .usesVelocity = true};
    std::erase_if(term.targets,
                  [&](const auto& target) { return context.body(target.body).mass == 0; }); // they raise none
    for (ForceTerm::Target& target : term.targets)
        target.parameter = target.body == host ? 1 : 0;
    term.accelerate = pairwise(
        [=, atStart = lockedAtStart, radius2 = squared(planet.radius),
         strength = 3 * settings.number("k2") / cubed(planet.radius),
         lag = settings.number("lag")](const Instant& at, const ForceTerm::Target& target, const Motion& m) {
            const Vec3& r = m.position;
            const double r2 = r.squaredNorm();
            const Vec3 turning = !isLocked               ? spin.at(at)
                                 : target.parameter == 1 ? synchronousSpin(m, at.gm[target.body] + at.gm[target.source])
                                                         : atStart;
            Vec3 push = -strength * at.gm[target.body] * squared(squared(radius2 / r2)) *
                        (r + lag * (2 * r.dot(m.velocity) / r2 * r + r.cross(turning) + m.velocity));
            spin.addTorque(at, -at.gm[target.body] * r.cross(push));
            return push;
        },
        true);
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
