#include "core/cloth/solvers.h"

#include "core/cloth/xpbd_kernels.h"
#include "core/forces/parallel.h"

#include <hwy/aligned_allocator.h>

namespace orrery {
namespace {

/// Wind and self-collision are evaluated once for this many small steps.
constexpr int substeps = 8;

class Xpbd final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        const double h = step / substeps;
        if (!std::isnormal(model.settings.stiffness * h * h))
            return; // too short to move anything
        const Index slots = model.mesh.slotCount;
        if (!m_work)
            m_work = hwy::AllocateAligned<double>(10 * slots);
        Eigen::Map<Vectors> position(m_work.get(), slots, 3), velocity(m_work.get() + 3 * slots, slots, 3),
            previous(m_work.get() + 6 * slots, slots, 3);
        Eigen::Map<Scalars> inverseMass(m_work.get() + 9 * slots, slots);
        position = sheet.position;
        velocity = sheet.velocity;
        inverseMass = sheet.inverseMass;
        XpbdArrays arrays{writableColumns(position), writableColumns(velocity), writableColumns(previous),
                          inverseMass.data(),        sheet.intact.data(),       nullptr};
        for (int substep = 0; substep < substeps; ++substep) {
            if (model.settings.tearForce > 0 || substep + 1 == substeps)
                arrays.tension = sheet.tension.data();
            predictPositions(arrays, columnsOf(acceleration), slots, h, substep > 0);
            project(model, arrays, h);
            meetObstacles(model, sheet.inverseMass, arrays.previous, arrays.position);
            sheet.tear(model);
        }
        sheet.position = position;
        sheet.velocity = (position - previous) * (1 / h);
    }

    /// A link's stretch overstates its tension here, by far in a stiff cloth. A trial step gives the true one.
    void recoverTension(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        Sheet trial = sheet;
        this->step(model, acceleration, step, trial);
        sheet.tension = trial.tension;
    }

private:
    static void project(const ClothModel& model, const XpbdArrays& arrays, double h) {
        const double stiffness = model.settings.stiffness, lag = model.stableViscosity(h) / stiffness;
        for (const LinkColour& links : model.mesh.colours) {
            const double compliance = 1 / (model.mesh.family(links.kind).scale * stiffness * h * h);
            const XpbdColour colour{links.lane,
                                    links.a,
                                    links.b,
                                    links.rest,
                                    1 / (1 / model.particleMass + compliance),
                                    1 / (2 / model.particleMass + compliance),
                                    lag,
                                    1 / (h * h)};
            if (links.count < 4096)
                projectLinks(arrays, colour, {0, links.count});
            else
                forBlocks(links.count, 2048, true, [&](Index begin, Index end) {
                    projectLinks(arrays, colour, {begin, end});
                });
        }
    }

    /// A copy of the sheet in which vectors do not straddle cache lines.
    hwy::AlignedFreeUniquePtr<double[]> m_work;
};

} // namespace

std::unique_ptr<ClothSolver> makeXpbd() {
    return std::make_unique<Xpbd>();
}

/// One projection per small step h makes a link give by h² / m on top of its 1 / k. Where it is cheap, the step makes
/// that negligible; otherwise it keeps the stretch that this adds, under weight and wind, to a fraction of a percent.
double xpbdStep(const ClothModel& model) {
    const ClothSettings& cloth = model.settings;
    const double converged = std::sqrt(0.002 * model.particleMass / cloth.stiffness);
    const double cheap = 2e-7 * static_cast<double>(cloth.particleCount()) * model.second;
    const double load = cloth.mass * cloth.gravity.norm() +
                        0.03 * cloth.airDensity * cloth.wind.squaredNorm() * cloth.width * cloth.height;
    const double tension = load / std::min(cloth.columns, cloth.rows);
    const double taut = std::sqrt(0.006 * model.mesh.spacing * model.particleMass / tension);
    return substeps * std::min({std::max(converged, std::min(cheap, taut)), 1e-3 * model.second});
}

} // namespace orrery
