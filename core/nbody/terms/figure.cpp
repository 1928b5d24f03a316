#include "core/nbody/terms/term_kind.h"

#include "core/model/body_names.h"

namespace orrery {
namespace {

/// The harmonics of one body's field, each times the radius to its degree. Results are per unit GM of that body.
struct Harmonics {
    double j2, j4, c22, softening2;

    Vec3 zonalPull(const Vec3& r, const Vec3& pole) const {
        const double inverse2 = 1 / (r.squaredNorm() + softening2), z = r.dot(pole), s2 = z * z * inverse2;
        const double second = -1.5 * j2, fourth = 0.625 * j4 * inverse2;
        return squared(inverse2) * std::sqrt(inverse2) *
               ((second * (1 - 5 * s2) + fourth * (3 - s2 * (42 - 63 * s2))) * r +
                z * (2 * second + fourth * (12 - 28 * s2)) * pole);
    }

    double zonalPotential(const Vec3& r, const Vec3& pole) const {
        const double inverse2 = 1 / (r.squaredNorm() + softening2), s2 = squared(r.dot(pole)) * inverse2;
        return inverse2 * std::sqrt(inverse2) * (j2 * (3 * s2 - 1) / 2 + j4 * inverse2 * (3 - s2 * (30 - 35 * s2)) / 8);
    }

    Vec3 sectorialPull(const Vec3& r, const Mat3& axes) const {
        const double inverse2 = 1 / (r.squaredNorm() + softening2), x = r.dot(axes.col(0)), y = r.dot(axes.col(1));
        return 3 * c22 * squared(inverse2) * std::sqrt(inverse2) *
               (2 * x * axes.col(0) - 2 * y * axes.col(1) - 5 * (x * x - y * y) * inverse2 * r);
    }
};

/// A spin Ω adds k2 Ω² R³ / (3 GM) to J2 (Eggleton, Kiseleva and Hut 1998).
ForceTerm figureTerm(const TermContext& context, Index row, const Harmonics& rigid) {
    const Body& body = context.body(row);
    const double yielding = body.figure().loveNumber * std::pow(body.radius, 5) /
                            (3 * context.scenario.units.gravitationalConstant() * body.mass);
    const bool feelsTorque =
        body.figure().spinPeriod != 0 && !body.look().locked && Rotation(body, context.scenario).hasFixedPole();
    const Spin rotation = feelsTorque ? context.spinOf(row) : Spin(body, context.scenario, -1);
    ForceTerm term{.label = Core::tr("Figure of %1").arg(displayName(body.name)), .targets = context.targets({}, row)};
    const auto fieldAt = [=](const Moment& moment) {
        Harmonics field = rigid;
        field.j2 += yielding == 0 ? 0 : yielding * rotation.at(moment).squaredNorm();
        return field;
    };
    term.usesTime = rigid.c22 != 0 || !rotation.hasFixedPole();
    term.accelerate = [=](const ForceTerm& self, const Instant& at, Vectors& acceleration) {
        const Harmonics field = fieldAt(at);
        const Mat3 axes = field.c22 != 0 ? rotation.axesAt(at) : Mat3::Zero();
        const Vec3 pole = field.c22 != 0 ? axes.col(2) : rotation.poleAt(at);
        const Index source = self.targets.front().source;
        Vec3 recoil = Vec3::Zero();
        for (const auto& target : self.targets) {
            const Vec3 r = at.position.row(target.body) - at.position.row(source);
            const Vec3 perGm =
                field.c22 != 0 ? field.zonalPull(r, pole) + field.sectorialPull(r, axes) : field.zonalPull(r, pole);
            acceleration.row(target.body) += at.gm[source] * perGm;
            recoil -= at.gm[target.body] * perGm;
            rotation.addTorque(at, -at.gm[target.body] * at.gm[source] * r.cross(perGm));
        }
        acceleration.row(source) += recoil;
    };
    if (term.usesTime)
        return term;

    const Vec3 pole = rotation.poleAt({});
    const Harmonics field = fieldAt({});
    term.isInternal = true;
    term.addIntegrals = [=](const ForceTerm& self, const Instant& at, Integrals& sums) {
        for (const auto& [other, source, unused, none] : self.targets)
            if (at.gm[other] > 0)
                sums.potential +=
                    at.gm[other] * at.gm[source] * field.zonalPotential((at[other] - at[source]).position, pole);
    };
    if (field.j4 == 0)
        term.quadrupole = {field.j2, pole};
    return term;
}

} // namespace

/// J2, J4 and C22, as a term for each body that has any.
void addFigures(const TermContext& context, ForceModel& forces) {
    for (Index row = 0; row < context.size(); ++row) {
        const Body& body = context.body(row);
        if (body.j2 == 0 && body.figure().j4 == 0 && body.figure().c22 == 0 && body.figure().loveNumber == 0)
            continue;
        if (body.figure().loveNumber > 0 && (body.radius == 0 || body.figure().spinPeriod == 0))
            throw Error(
                Core::tr("“%1” has a “love_number”, and so needs a “radius” and a “spin_period”.").arg(body.name));
        if (body.radius == 0)
            throw Error(Core::tr("“%1” has a J2, J4 or C22, but no radius to which it refers.").arg(body.name));
        const double r2 = squared(body.radius);
        if (body.mass == 0)
            continue;
        ForceTerm term =
            figureTerm(context, row,
                       {body.j2 * r2, body.figure().j4 * r2 * r2, body.figure().c22 * r2, squared(forces.softening)});
        if (!term.targets.empty())
            forces.add(std::move(term));
    }
}

} // namespace orrery
