#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// The reciprocals of the times in which a, e and i change by a factor of e. A negative one shrinks its element.
struct Rates {
    double a, e, i;
};

/// A target's orbit at one moment.
struct Osculating {
    double inverseMu, inverse2, inverseAxis;
    double round2; // 1 - e², which is negative for an unbound body

    Osculating(const Instant& at, const ForceTerm::Target& target, const Motion& m)
        : inverseMu(1 / (at.gm[target.body] + sourceGm(at, target))), inverse2(1 / m.position.squaredNorm()),
          inverseAxis(2 * m.position.norm() * inverse2 - m.velocity.squaredNorm() * inverseMu),
          round2(std::min(1.0,
                          (m.position.squaredNorm() * m.velocity.squaredNorm() - squared(m.position.dot(m.velocity))) *
                              inverseMu * inverseAxis)) {}
};

/// 1 - e² at e = 0.99. From there the force fades, and an unbound body feels none.
constexpr double leastRound2 = 0.02;

/// Drag along the velocity changes a alone, over an orbit. Drag along the radius changes e at a fixed angular momentum
/// (Papaloizou and Larwood 2000, equation 39), and so a too. With `keepsAxis`, the first makes up for that. The factors
/// in e make the rates of a and e exact on average. Drag across the xy plane changes i (their equation 40).
Vec3 discForce(const Rates& rates, bool keepsAxis, const Osculating& orbit, const Motion& m) {
    if (!(orbit.round2 > 0))
        return Vec3::Zero();
    const double round2 = std::max(orbit.round2, leastRound2), inverse = 1 / round2;
    const double radial = keepsAxis ? rates.e * (1 + std::sqrt(round2)) * inverse : 2 * rates.e,
                 along = rates.a / 2 - (keepsAxis ? rates.e * (1 - round2) * inverse : 0);
    return std::min(1.0, orbit.round2 * (1 / leastRound2)) *
           (along * m.velocity + radial * m.position.dot(m.velocity) * orbit.inverse2 * m.position +
            packed(0, 0, 2 * rates.i * m.velocity.z()));
}

/// The inner edge of a disc, which traps a planet.
class DiscEdge {
public:
    explicit DiscEdge(const TermSettings& settings)
        : m_radius(settings.number("edge")),
          m_width(settings.number("edge_width") > 0 ? settings.number("edge_width") : m_radius / 20) {}

    /// What the rate of a becomes: it turns smoothly outward across the edge.
    double turned(double rate, const Osculating& orbit) const {
        if (m_radius == 0)
            return rate;
        const double outside = std::clamp((1 / orbit.inverseAxis - m_radius) / m_width, -1.0, 1.0);
        // A polynomial with three vanishing derivatives at each end, so that an adaptive step can cross it.
        const double x2 = outside * outside, side = outside * (35 - x2 * (35 - x2 * (21 - 5 * x2))) / 16;
        return rate < 0 ? rate * side : rate;
    }

private:
    double m_radius, m_width;
};

void addEdge(TermKind& kind) {
    kind.add("edge", 0.0, Core::tr("Inner edge"), Core::tr("The semi-major axis at which inward migration stops."))
        .measured(dimension::length)
        .withZeroAs(Core::tr("None"))
        .within(0);
    kind.add("edge_width", 0.0, Core::tr("Width of the edge"),
             Core::tr("Migration turns outward within this distance of the edge. 0 takes a twentieth of its radius."))
        .measured(dimension::length)
        .orAutomatic()
        .within(0);
}

ForceTerm onOrbitingBodies(const TermSettings& settings, const TermContext& context) {
    ForceTerm term{.targets = context.targetsAboutPrimaries(settings), .usesVelocity = true};
    for (const auto& target : term.targets)
        if (target.source < 0 && !settings.bodies.empty())
            refuseValue("bodies",
                        Core::tr("“%1” orbits nothing, so it cannot migrate.").arg(context.body(target.body).name));
    std::erase_if(term.targets, [](const auto& target) { return target.source < 0; });
    return term;
}

ForceTerm makeMigration(const TermSettings& settings, const TermContext& context) {
    const auto rate = [&](const char* key) { return settings.number(key) == 0 ? 0 : 1 / settings.number(key); };
    const Rates rates{rate("tau_a"), rate("tau_e"), rate("tau_i")};
    const bool keepsAxis = settings.text("law") == "constant-a";
    ForceTerm term = onOrbitingBodies(settings, context);
    term.accelerate = pairwise([=, edge = DiscEdge(settings)](const Instant& at, const auto& target, const Motion& m) {
        const Osculating orbit(at, target, m);
        return discForce({edge.turned(rates.a, orbit), rates.e, rates.i}, keepsAxis, orbit, m);
    });
    return term;
}

/// The fits of Cresswell and Nelson 2008, equations 11 to 13, to the wave time of Tanaka and Ward 2004.
ForceTerm makeTypeOne(const TermSettings& settings, const TermContext& context) {
    const double gDensity = context.scenario.units.gravitationalConstant() * settings.number("surface_density"),
                 thickness = positiveValue(settings, "aspect_ratio"), radius = positiveValue(settings, "radius"),
                 slope = settings.number("density_slope"), flaring = settings.number("flaring");
    ForceTerm term = onOrbitingBodies(settings, context);
    term.accelerate = pairwise([=, edge = DiscEdge(settings)](const Instant& at, const auto& target, const Motion& m) {
        const Osculating orbit(at, target, m);
        if (!(orbit.round2 > 0))
            return Vec3(Vec3::Zero());
        const double a = 1 / orbit.inverseAxis, star = sourceGm(at, target),
                     h = thickness * std::pow(a / radius, flaring);
        const double wave = at.gm[target.body] / star * gDensity * std::pow(a / radius, -slope) * a * a / star *
                            std::sqrt(star / cubed(a)) / squared(h * h);
        const Vec3 pole = m.position.cross(m.velocity);
        const double e = std::sqrt(1 - orbit.round2) / h, i = std::atan2(pole.head<2>().norm(), pole.z()) / h;

        // Their P(e) has a pole where the torque changes sign, so its reciprocal is taken.
        const double inverseP = (1 - std::pow(e / 2.02, 4)) / (1 + std::pow(e / 2.25, 1.2) + std::pow(e / 2.84, 6));
        const double tilt = 0.070 * i + 0.085 * std::pow(i, 4) - 0.080 * e * i * i;
        const double torque = wave * h * h * (2.7 + 1.1 * slope) / 2 * inverseP / (1 + std::abs(inverseP) * tilt);
        return discForce({edge.turned(-2 * torque, orbit),
                          -0.780 * wave / (1 - 0.14 * e * e + 0.06 * cubed(e) + 0.18 * e * i * i),
                          -0.544 * wave / (1 - 0.30 * i * i + 0.24 * cubed(i) + 0.14 * e * e * i)},
                         false, orbit, m);
    });
    return term;
}

} // namespace

TermKind migrationKind() {
    TermKind kind("migration", Core::tr("Migration"),
                  Core::tr("Changes the size, eccentricity and tilt of bound orbits, as a disc does."));
    const auto addTime = [&](const char* key, const std::string& label, const std::string& help) {
        kind.add(key, 0.0, label, help).measured(dimension::time).withZeroAs(Core::tr("No change"));
    };
    addTime("tau_a", Core::tr("Time scale of a"),
            Core::tr("The semi-major axis goes as exp(t / τ). A negative time shrinks it."));
    addTime("tau_e", Core::tr("Time scale of e"),
            Core::tr("The eccentricity goes as exp(t / τ). A negative time damps it."));
    addTime("tau_i", Core::tr("Time scale of i"),
            Core::tr("The inclination to the xy plane goes as exp(t / τ). A negative time damps it."));
    kind.add("law", std::string("constant-a"), Core::tr("Law"), Core::tr("What stays the same while e is damped."))
        .among({{"constant-a", Core::tr("The semi-major axis")},
                {"papaloizou-larwood", Core::tr("The angular momentum (Papaloizou and Larwood)")}});
    addEdge(kind);
    kind.make = makeMigration;
    return kind;
}

TermKind typeOneMigrationKind() {
    TermKind kind("type-1-migration", Core::tr("Type I migration"),
                  Core::tr("The migration and damping of small planets in a disc of gas that lies in the xy plane."));
    kind.add("surface_density", 0.0, Core::tr("Surface density"), Core::tr("Of the disc, at the reference radius."))
        .measured({-2, 0, 1})
        .within(0);
    kind.add("aspect_ratio", 0.05, Core::tr("Aspect ratio"),
             Core::tr("The disc's scale height over its radius, at the reference radius."))
        .within(0, 1);
    kind.add("radius", 0.0, Core::tr("Reference radius"), Core::tr("Where the density and the aspect ratio are given."))
        .measured(dimension::length)
        .within(0);
    kind.add("density_slope", 1.0, Core::tr("Density slope"),
             Core::tr("The density falls as the radius to this power."))
        .within(-5, 5);
    kind.add("flaring", 0.0, Core::tr("Flaring"), Core::tr("The aspect ratio grows as the radius to this power."))
        .within(-2, 2);
    addEdge(kind);
    kind.make = makeTypeOne;
    return kind;
}

} // namespace orrery
