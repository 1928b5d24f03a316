#include "core/nbody/terms/term_kind.h"

namespace orrery {
namespace {

/// Per unit GM.
struct FieldValue {
    double potential;
    Vec3 pull;
};

using Shape = FieldValue (*)(const Vec3& at, double scale, double height);

/// The pull of a cusp, or of a disc with no thickness, jumps where a body crosses it. It is smoothed within this share
/// of the scale, so that a step can follow it.
constexpr double coreShare = 1e-7;

/// The distance from a cusp, smoothed in that way.
double cuspDistance(const Vec3& at, double scale) {
    return std::sqrt(at.squaredNorm() + squared(coreShare * scale));
}

// Binney and Tremaine 2008, sections 2.2.2 and 2.3.1.
FieldValue miyamotoNagai(const Vec3& at, double scale, double height) {
    const double thick = std::hypot(at.z(), height), reach = scale + thick;
    const double inverse = 1 / std::sqrt(at.head<2>().squaredNorm() + reach * reach);
    return {-inverse, -cubed(inverse) * Vec3(at.x(), at.y(), thick > 0 ? at.z() * reach / thick : 0)};
}

FieldValue plummer(const Vec3& at, double scale, double /*height*/) {
    return miyamotoNagai(at, 0, scale);
}

FieldValue hernquist(const Vec3& at, double scale, double /*height*/) {
    const double r = cuspDistance(at, scale), inverse = 1 / (r + scale);
    return {-inverse, -inverse * inverse / r * at};
}

FieldValue navarroFrenkWhite(const Vec3& at, double scale, double /*height*/) {
    const double r = cuspDistance(at, scale), x = r / scale;
    const double inside =
        x < 1e-3 ? 0.5 - x * (2.0 / 3 - x * (0.75 - 0.8 * x)) : (std::log1p(x) - x / (1 + x)) / (x * x);
    return {-std::log1p(x) / r, -inside / (scale * scale * r) * at};
}

ForceTerm fixedField(std::vector<ForceTerm::Target> targets, Shape shape, double gm, double scale, double height,
                     const Vec3& centre) {
    return {.targets = std::move(targets),
            .accelerate = pairwise([=](const Instant&, const auto&, const Motion& m) {
                return Vec3(gm * shape(m.position - centre, scale, height).pull);
            }),
            .addIntegrals = [=](const ForceTerm& self, const Instant& at, Integrals& sums) {
                for (const auto& target : self.targets)
                    if (at.gm[target.body] > 0)
                        sums.potential +=
                            at.gm[target.body] * gm *
                            shape(at[target.body].position + at.origin.position - centre, scale, height).potential;
            }};
}

ForceTerm makePotential(const TermSettings& settings, const TermContext& context) {
    const std::string& id = settings.text("shape");
    const Shape shape = id == "plummer"     ? plummer
                        : id == "hernquist" ? hernquist
                        : id == "nfw"       ? navarroFrenkWhite
                                            : miyamotoNagai;
    const double scale = id == "nfw" ? positiveValue(settings, "scale") : settings.number("scale"),
                 height = std::max(settings.number("height"), coreShare * scale),
                 gm = context.scenario.units.gravitationalConstant() * settings.number("mass");
    ForceTerm term = fixedField(context.targets(settings, -1), shape, gm, scale, height, Vec3::Zero());
    if (shape == plummer || scale == 0)
        return term;

    // A step may pass a cusp or a thin disc between two samples of the force, so it covers only half the way there.
    term.longestStepAt = [=](const ForceTerm& self, const Instant& at) {
        const bool isDisc = shape == miyamotoNagai;
        double longest = INFINITY;
        for (const auto& target : self.targets) {
            const Motion m = motionFromSource(at, target);
            const Vec3 pull = gm * shape(m.position, scale, height).pull;
            const double way = isDisc ? std::hypot(m.position.z(), height) : cuspDistance(m.position, scale),
                         speed = isDisc ? std::abs(m.velocity.z()) : m.velocity.norm(),
                         fall = isDisc ? std::abs(pull.z()) : pull.norm();
            longest = std::min(longest, way / 2 / (speed + std::sqrt(fall * way)));
        }
        return longest;
    };
    return term;
}

} // namespace

TermKind potentialKind() {
    TermKind kind("potential", Core::tr("Fixed potential"),
                  Core::tr("The field of a galaxy or cluster, fixed about the origin."));
    kind.add("shape", std::string("plummer"), Core::tr("Shape"), Core::tr("How its mass is spread."))
        .among(
            {{"plummer", "Plummer"}, {"hernquist", "Hernquist"}, {"nfw", "NFW"}, {"miyamoto-nagai", "Miyamoto-Nagai"}});
    kind.add("mass", 0.0, Core::tr("Mass"),
             Core::tr("The whole mass; for NFW, 4π times the scale density times the scale cubed."))
        .measured(dimension::mass)
        .within(0);
    kind.add("scale", 0.0, Core::tr("Scale"), Core::tr("The scale radius.")).measured(dimension::length).within(0);
    kind.add("height", 0.0, Core::tr("Height"), Core::tr("The scale height of a Miyamoto-Nagai disc."))
        .measured(dimension::length)
        .within(0);
    kind.make = makePotential;
    return kind;
}

/// The gravitating pointer is a Plummer sphere that stands where the mouse is.
void addPointer(const TermContext& context, ForceModel& forces) {
    const auto& pointer = context.scenario.pointer;
    if (!pointer || context.size() == 0)
        return;
    ForceTerm term =
        fixedField(context.targets({}, -1), plummer, context.scenario.units.gravitationalConstant() * pointer->mass,
                   pointer->softening, 0, pointer->position);
    term.label = Core::tr("Pointer");
    term.isAbrupt = true;
    forces.add(std::move(term));
}

} // namespace orrery
