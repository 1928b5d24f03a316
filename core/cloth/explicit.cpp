#include "core/cloth/solvers.h"

#include "core/base/error.h"

namespace orrery {
namespace {

/// The fastest mode has neighbours swinging against each other; it stays bounded while (ωh)² + 2γh < 4. Where cells
/// have closed up, all twelve links of a particle pull along one line, so the limit of a flat cloth would not do.
double stabilityLimit(const ClothModel& model) {
    const double omega2 = 2 * model.stiffnessAtParticle() / model.particleMass, gamma = omega2 * model.lag;
    return 4 / (gamma + std::sqrt(gamma * gamma + 4 * omega2));
}

class ExplicitCloth final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& outside, double step, Sheet& sheet) override {
        const ClothSettings& cloth = model.settings;
        Vectors acceleration = outside;
        addLinkForces(model, sheet, acceleration, [&](Index, Index a, Index b, double, const Vec3& along) {
            return model.lag * along.dot(sheet.velocity.row(b) - sheet.velocity.row(a));
        });
        // Past the limit, a link that doubles its length or tears, or a leap of a whole cell, is the method's doing.
        const double alarming =
            std::min(model.mesh.stiffness[0] * model.mesh.spacing, cloth.tearForce > 0 ? cloth.tearForce : INFINITY);
        if (step > stabilityLimit(model) && !(sheet.tension.maxCoeff() <= alarming &&
                                              acceleration.cwiseAbs().maxCoeff() * step * step <= model.mesh.spacing))
            throw Error(Core::tr("symplectic-euler is unstable at a step of %1. A step of %2 or less would work, as "
                                 "would the method xpbd.")
                            .arg(step, formatNumber(explicitClothStep(model), 2)),
                        Error::Cause::runStopped);
        const Vectors previous = sheet.position;
        sheet.position += step * (sheet.velocity + step * acceleration);
        const WholeMove move(previous, sheet);
        followGrip(model, sheet.grip, 1, step, move);
        meetObstacles(model, nearObstacles(model, sheet, 0), step, move);
        sheet.velocity = (sheet.position - previous) / step;
        sheet.tear(model);
    }
};

} // namespace

std::unique_ptr<ClothSolver> makeExplicitCloth() {
    return std::make_unique<ExplicitCloth>();
}

double explicitClothStep(const ClothModel& model) {
    return std::min(0.9 * stabilityLimit(model), 1e-3 * model.second);
}

} // namespace orrery
