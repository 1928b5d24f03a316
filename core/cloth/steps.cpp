#include "core/cloth/solvers.h"

namespace orrery {
namespace {

constexpr int leastSmallSteps = 8, mostSmallSteps = 256;

double stiffest(const ClothModel& model) {
    return std::ranges::max(model.mesh.stiffness);
}

/// The small step h at which the load moves a particle by 0.6% of a link. A link that is projected once in each
/// stretches by about that much, however stiff it is.
double tautStep(const ClothModel& model) {
    const double tension = model.load() / std::min(model.mesh.columns, model.mesh.rows);
    return std::sqrt(0.006 * model.mesh.spacing * model.particleMass / tension);
}

/// A link keeps its stiffness while k h² / m is at most 1. The ends of a thread do so less well, which shows in a short
/// one. A cloth so stiff that it would stretch by a part in ten thousand is not worth shorter steps.
double longestSmallStep(const ClothModel& model) {
    const ClothMesh& mesh = model.mesh;
    const int thread = mesh.triangles.empty() ? mesh.columns * mesh.rows : std::min(mesh.columns, mesh.rows);
    return std::max(std::sqrt(std::min(1.0, thread / 30.0) * model.particleMass / stiffest(model)),
                    tautStep(model) / 8);
}

/// The dampers are explicit. They act in full, and stay stable, up to this small step.
double longestDampedStep(const ClothModel& model) {
    return model.particleMass / (2 * model.stiffnessAtParticle() * model.lag);
}

/// `longestDampedStep`, or infinity if steps so short could not run in about real time.
double affordedDampedStep(const ClothModel& model) {
    const double links = static_cast<double>(std::ssize(model.mesh.colours) * model.mesh.planeSize()),
                 h = longestDampedStep(model);
    return h > 1e-9 * std::max(links, 500.0) * model.second ? h : INFINITY;
}

int smallStepsIn(const ClothModel& model, double step) {
    const auto countFor = [&](double h) {
        return static_cast<int>(std::clamp<double>(std::ceil(step / h), leastSmallSteps, mostSmallSteps));
    };
    const int count = countFor(longestSmallStep(model));
    return model.lag <= step / count / 4 ? count : std::max(count, countFor(affordedDampedStep(model)));
}

double longestContactStep(const ClothModel& model) {
    return model.hasContacts() ? 20 * tautStep(model) : INFINITY;
}

/// Where it is cheap, the step follows the ringing of single links. Otherwise it follows the flapping of the cloth,
/// which a fine grid does not quicken.
double undampedClothStep(const ClothModel& model) {
    const double ringing = std::sqrt(0.002 * model.particleMass / stiffest(model));
    const double cheap = 2e-7 * static_cast<double>(model.settings.particleCount()) * model.second;
    const double flapping = std::clamp(3e-4 * model.second, tautStep(model), 2.5 * tautStep(model));
    return leastSmallSteps * std::min(std::max(ringing, std::min(cheap, flapping)), 1e-3 * model.second);
}

} // namespace

SmallStepPlan::SmallStepPlan(const ClothModel& model, double step)
    : count(smallStepsIn(model, step)), h(step / count), m_model(model) {}

/// A lag under h / 4 is always stable, so a weak damper does the work of several small steps in one.
double SmallStepPlan::lagIn(int substep) const {
    const double lag = m_model.lag;
    if (lag >= h / 4)
        return viscosityKept() * lag / h;
    const auto every = static_cast<int>(std::min<double>(h / 4 / lag, leastSmallSteps));
    return substep % every == 0 ? std::min(every, count - substep) * lag / h : 0;
}

/// Macklin's 1 / (ends + m / k h²) gives a link its true force at the length that it has just after its own projection.
/// The other links then stretch it again, and on average it is halfway between that length and the one before: hence
/// half the ends. No projection goes past the rest length.
double SmallStepPlan::yield(int direction, int freeEnds) const {
    const double compliance = m_model.particleMass / (m_model.mesh.stiffness[direction] * h * h);
    return 1 / std::max<double>(freeEnds, freeEnds / 2.0 + compliance);
}

double SmallStepPlan::stiffnessKept() const {
    return std::min(1.0, m_model.particleMass / (stiffest(m_model) * h * h));
}

double SmallStepPlan::viscosityKept() const {
    return m_model.lag <= h / 4 ? 1 : std::clamp(longestDampedStep(m_model) / h, h / 4 / m_model.lag, 1.0);
}

double SmallStepPlan::stepForViscosity() const {
    return 0.9 * leastSmallSteps * longestDampedStep(m_model);
}

double xpbdStep(const ClothModel& model) {
    return std::min(undampedClothStep(model), 0.9 * mostSmallSteps * affordedDampedStep(model));
}

double implicitClothStep(const ClothModel& model) {
    return std::min(2e-3 * model.second, undampedClothStep(model));
}

double longestXpbdStep(const ClothModel& model) {
    return std::max(xpbdStep(model), std::min(mostSmallSteps * longestSmallStep(model), longestContactStep(model)));
}

double longestImplicitStep(const ClothModel& model) {
    return std::max(implicitClothStep(model), longestContactStep(model));
}

} // namespace orrery
