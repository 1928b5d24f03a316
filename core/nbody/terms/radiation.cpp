#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// Burns, Lamy and Soter 1979, equation 5.
ForceTerm makeRadiation(const TermSettings& settings, const TermContext& context) {
    const double c = context.realUnits(Core::tr("the speed of light")).lightSpeed(), beta = settings.number("beta");
    return {.targets = context.targets(settings, context.source(settings)),
            .accelerate = pairwise([=](const Instant& at, const auto& target, const Motion& m) {
                const Vec3 outward = m.position.normalized();
                return Vec3(beta * at.gm[target.source] / m.position.squaredNorm() *
                            ((1 - outward.dot(m.velocity) / c) * outward - m.velocity / c));
            }),
            .usesVelocity = true};
}

} // namespace

TermKind radiationKind() {
    TermKind kind("radiation", Core::tr("Radiation"),
                  Core::tr("Radiation pressure, and the Poynting-Robertson drag that takes dust inward."));
    kind.addSource(Core::tr("The body that shines."));
    kind.add("beta", 0.0, "β", Core::tr("The ratio of the pressure to the source's gravity.")).within(0);
    kind.make = makeRadiation;
    return kind;
}

} // namespace orrery
