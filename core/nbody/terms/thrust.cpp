#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

ForceTerm makeThrust(const TermSettings& settings, const TermContext& context) {
    const double from = settings.number("from"), to = settings.number("to") == 0 ? INFINITY : settings.number("to"),
                 now = context.scenario.time;
    if (to < from)
        refuseValue("to", Core::tr("must be at least %1, not %2.").arg(from, to));
    const double push = from < now && now <= to ? settings.number("acceleration") : 0;
    return {.targets = context.targetsAboutPrimaries(settings),
            .accelerate = pairwise(
                [=](const Instant&, const auto&, const Motion& m) { return Vec3(push * m.velocity.normalized()); }),
            .usesVelocity = true,
            .switchTimes = {from, to}};
}

} // namespace

TermKind thrustKind() {
    TermKind kind("thrust", Core::tr("Thrust"), Core::tr("A steady push along the velocity about the parent."));
    kind.add("acceleration", 0.0, Core::tr("Acceleration"), Core::tr("A negative one brakes."))
        .measured(dimension::acceleration);
    kind.add("from", 0.0, Core::tr("Starts at"), Core::tr("A time since the start, or a date.")).asMoment();
    kind.add("to", 0.0, Core::tr("Ends at"), Core::tr("A time since the start, or a date."))
        .asMoment()
        .withZeroAs(Core::tr("Never"));
    kind.make = makeThrust;
    return kind;
}

} // namespace orrery
