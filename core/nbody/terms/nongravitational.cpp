#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// The sublimation of water ice, scaled to 1 at 1 au (Marsden, Sekanina and Yeomans 1973).
double waterIce(double au) {
    const double x = au / 2.808;
    return 0.1112620426 * std::pow(x, -2.15) * std::pow(1 + std::pow(x, 5.093), -4.6142);
}

ForceTerm makeNongravitational(const TermSettings& settings, const TermContext& context) {
    const double au = si::au / context.realUnits(Core::tr("the astronomical unit")).inSi(dimension::length);
    const Vec3 atOneAu(settings.number("A1"), settings.number("A2"), settings.number("A3"));
    const bool icy = settings.text("law") == "water-ice";
    return {.targets = context.targets(settings, context.source(settings)),
            .accelerate = pairwise([=](const Instant&, const auto&, const Motion& m) {
                const double r = m.position.norm() / au;
                const Vec3 outward = m.position.normalized(), normal = m.position.cross(m.velocity).normalized();
                return Vec3((icy ? waterIce(r) : 1 / (r * r)) *
                            (atOneAu[0] * outward + atOneAu[1] * normal.cross(outward) + atOneAu[2] * normal));
            }),
            .usesVelocity = true};
}

} // namespace

TermKind nongravitationalKind() {
    TermKind kind("nongravitational", Core::tr("Non-gravitational"),
                  Core::tr("A comet's jets or an asteroid's Yarkovsky drift, as JPL lists them."));
    kind.addSource(Core::tr("The body that shines."));
    kind.add("A1", 0.0, "A1", Core::tr("The radial acceleration at 1 au.")).measured(dimension::acceleration);
    kind.add("A2", 0.0, "A2", Core::tr("The transverse acceleration at 1 au.")).measured(dimension::acceleration);
    kind.add("A3", 0.0, "A3", Core::tr("The normal acceleration at 1 au.")).measured(dimension::acceleration);
    kind.add("law", std::string("inverse-square"), Core::tr("Law"),
             Core::tr("How the acceleration falls with distance."))
        .among({{"inverse-square", Core::tr("Inverse square")}, {"water-ice", Core::tr("Water ice")}});
    kind.make = makeNongravitational;
    return kind;
}

} // namespace orrery
