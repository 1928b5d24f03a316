#include "core/cloth/solvers.h"

#include <Eigen/SparseCholesky>

namespace orrery {
namespace {

double gripStiffness(const ClothModel& model) {
    return 3 * model.stiffnessAtParticle();
}

/// Backward Euler by the local and global steps of Liu et al. 2013, with Nesterov's momentum, until it has converged.
class ImplicitCloth final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& outside, double step, Sheet& sheet) override {
        factorise(model, sheet, step);
        const Vectors previous = sheet.position, inertial = previous + step * (sheet.velocity + step * outside);
        Vectors acceleration = outside;
        // Over one step a damper is one more spring, whose rest length is the link's length at the start.
        Scalars lengths(model.mesh.laneCount());
        for (const LinkFamily& links : model.mesh.families)
            for (Index i = 0; i < links.size(); ++i)
                lengths[links.lane[i]] = (sheet.at(links.b[i]) - sheet.at(links.a[i])).norm();
        const auto damping = [&](Index lane, Index, Index, double length, const Vec3&) {
            return model.lag / step * (length - lengths[lane]);
        };

        sheet.position = inertial;
        Vectors last = inertial;
        double first = 0;
        for (int iteration = 0; iteration < 400; ++iteration) {
            // The global step, as a correction: (1 + h² L / m) dx = inertial - x + h² a(x).
            acceleration.setZero();
            addLinkForces(model, sheet, acceleration, damping);
            if (const Grip& grip = sheet.grip; grip.slot >= 0) {
                const Vec3 pull = gripStiffness(model) * (grip.to - sheet.at(grip.slot));
                acceleration.row(grip.slot) +=
                    std::min(1.0, grip.strength / (pull.norm() + 1e-300)) / model.particleMass * pull;
            }
            const Vectors correction = m_factors.solve(Vectors(inertial - sheet.position + step * step * acceleration));
            const Vectors next = sheet.position + correction;
            const double size = correction.cwiseAbs().maxCoeff();
            first = std::max(first, size);
            const bool converged = !(size > std::max(1e-3 * first, 1e-12 * model.mesh.spacing));
            sheet.position = converged ? next : Vectors(next + iteration / (iteration + 3.0) * (next - last));
            if (converged)
                break;
            last = next;
        }
        addLinkForces(model, sheet, acceleration, damping);
        meetObstacles(model, nearObstacles(model, sheet, 0), step, WholeMove(previous, sheet));
        sheet.velocity = (sheet.position - previous) / step;
        sheet.tear(model);
    }

private:
    void factorise(const ClothModel& model, const Sheet& sheet, double step) {
        if (step == m_step && sheet.intact == m_intact)
            return;
        std::vector<Eigen::Triplet<double>> entries;
        entries.reserve(model.mesh.slotCount + 3 * model.mesh.linkCount());
        for (Index slot = 0; slot < model.mesh.slotCount; ++slot)
            entries.emplace_back(slot, slot, 1);
        if (const Index held = sheet.grip.slot; held >= 0)
            entries.emplace_back(held, held, gripStiffness(model) * step * step / model.particleMass);
        for (const LinkFamily& links : model.mesh.families) {
            for (Index i = 0; i < links.size(); ++i) {
                const double weight =
                    sheet.intact[links.lane[i]] * model.mesh.stiffnessOfLane(links.lane[i]) * step * (step + model.lag);
                const int a = links.a[i], b = links.b[i];
                entries.emplace_back(a, a, weight * sheet.inverseMass[a]);
                entries.emplace_back(b, b, weight * sheet.inverseMass[b]);
                entries.emplace_back(std::max(a, b), std::min(a, b),
                                     -weight * std::min(sheet.inverseMass[a], sheet.inverseMass[b]));
            }
        }
        Eigen::SparseMatrix<double> matrix(model.mesh.slotCount, model.mesh.slotCount);
        matrix.setFromTriplets(entries.begin(), entries.end());
        if (m_step == 0)
            m_factors.analyzePattern(matrix);
        m_factors.factorize(matrix);
        m_step = step;
        m_intact = sheet.intact;
    }

    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> m_factors;
    double m_step = 0;
    Scalars m_intact;
};

} // namespace

std::unique_ptr<ClothSolver> makeImplicitCloth() {
    return std::make_unique<ImplicitCloth>();
}

} // namespace orrery
