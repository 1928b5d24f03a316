#include "core/nbody/terms/term_kind.h"

#include "core/orbits/rotation.h"

namespace orrery {
namespace {

ForceTerm makeDrag(const TermSettings& settings, const TermContext& context) {
    const Index source = context.sourceWithRadius(settings);
    const Body& planet = context.body(source);
    const double radius = planet.radius, height = positiveValue(settings, "scale_height"),
                 strength = settings.number("density") * settings.number("area_over_mass") / 2;
    const Rotation rotation(planet, context.scenario);

    ForceTerm term{.targets = context.targets(settings, source), .usesVelocity = true, .isAbrupt = true};
    term.accelerate = pairwise([=](const Instant& at, const auto&, const Motion& m) {
        const Vec3 airspeed = m.velocity - rotation.spinAt(at.time).cross(m.position);
        const double depth = (radius - m.position.norm()) / height; // below ground the density levels off
        return Vec3(-strength * (depth < 0 ? std::exp(depth) : 2 - std::exp(-depth)) * airspeed.norm() * airspeed);
    });
    term.breakdown = [=](const ForceTerm& self, const Instant& at) -> std::optional<Breakdown> {
        for (const auto& target : self.targets)
            if ((at[target.body] - at[target.source]).position.norm() < 0.999 * radius)
                return Breakdown{target.body, Warning::Kind::belowGround};
        return std::nullopt;
    };
    return term;
}

} // namespace

TermKind dragKind() {
    TermKind kind("drag", Core::tr("Atmospheric drag"),
                  Core::tr("Quadratic drag in an exponential atmosphere that turns with its planet."));
    kind.addSource(Core::tr("The body that has the atmosphere."));
    kind.add("density", 0.0, Core::tr("Density"), Core::tr("Of the air at the source's radius."))
        .measured(dimension::density)
        .within(0);
    kind.add("scale_height", 0.0, Core::tr("Scale height"),
             Core::tr("The rise over which the density falls by a factor of e."))
        .measured(dimension::length)
        .within(0);
    kind.add("area_over_mass", 0.0, Core::tr("Area over mass"), Core::tr("The area includes the drag coefficient."))
        .measured({2, 0, -1})
        .within(0);
    kind.make = makeDrag;
    return kind;
}

} // namespace orrery
