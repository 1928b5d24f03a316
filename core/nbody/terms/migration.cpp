#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// Drag along the velocity changes a alone, over an orbit. Drag along the radius changes e at a fixed angular momentum,
/// and so a too, which the first then makes up for. Both rates are exact on average, at any e up to 0.99.
ForceTerm makeMigration(const TermSettings& settings, const TermContext& context) {
    const auto rate = [&](const char* key) { return settings.number(key) == 0 ? 0 : 1 / settings.number(key); };
    ForceTerm term{.targets = context.targetsAboutParents(settings), .usesVelocity = true};
    for (const auto& target : term.targets)
        if (target.source < 0 && !settings.bodies.empty())
            refuseValue("bodies",
                        Core::tr("“%1” orbits nothing, so it cannot migrate.").arg(context.body(target.body).name));
    std::erase_if(term.targets, [](const auto& target) { return target.source < 0; });

    term.accelerate = pairwise(
        [rateA = rate("tau_a"), rateE = rate("tau_e")](const Instant& at, const auto& target, const Motion& m) {
            const double mu = at.gm[target.body] + at.gm[target.source], r2 = m.position.squaredNorm();
            const double inverseAxis = 2 / std::sqrt(r2) - m.velocity.squaredNorm() / mu;
            const double round2 =
                std::clamp(m.position.cross(m.velocity).squaredNorm() / mu * inverseAxis, 0.02, 1.0); // 1 - e²
            const double radial = rateE * (1 + std::sqrt(round2)) / round2,
                         along = rateA / 2 - rateE * (1 - round2) / round2;
            return Vec3(along * m.velocity + radial * m.position.dot(m.velocity) / r2 * m.position);
        });
    return term;
}

} // namespace

TermKind migrationKind() {
    TermKind kind("migration", Core::tr("Migration"),
                  Core::tr("Changes the size and eccentricity of orbits about the parent, as a disc does."));
    kind.add("tau_a", 0.0, Core::tr("Time scale of a"),
             Core::tr("The semi-major axis goes as exp(t / τ). A negative time shrinks it."))
        .measured(dimension::time)
        .withZeroAs(Core::tr("No change"));
    kind.add("tau_e", 0.0, Core::tr("Time scale of e"),
             Core::tr("The eccentricity goes as exp(t / τ). A negative time damps it."))
        .measured(dimension::time)
        .withZeroAs(Core::tr("No change"));
    kind.make = makeMigration;
    return kind;
}

} // namespace orrery
