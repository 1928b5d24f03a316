#include "core/cloth/solvers.h"

#include "core/cloth/xpbd_kernels.h"
#include "core/forces/parallel.h"

namespace orrery {
namespace {

/// Wind and self-collision are evaluated once for this many small steps.
constexpr int substeps = 8;

class Xpbd final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        const double h = step / substeps, stiffness = model.settings.stiffness,
                     lag = model.stableViscosity(h) / stiffness;
        if (!std::isnormal(stiffness * h * h))
            return; // too short to move anything
        m_previous.resizeLike(sheet.position);
        const XpbdArrays arrays{writableColumns(sheet.position),
                                writableColumns(sheet.velocity),
                                writableColumns(m_previous),
                                sheet.inverseMass.data(),
                                sheet.intact.data(),
                                sheet.tension.data()};
        const Rows slots{0, model.mesh.slotCount};
        for (int substep = 0; substep < substeps; ++substep) {
            predictPositions(arrays, columnsOf(acceleration), slots, h);
            for (const LinkColour& links : model.mesh.colours) {
                const XpbdColour colour{links.lane,
                                        links.a,
                                        links.b,
                                        links.rest,
                                        1 / (model.mesh.family(links.kind).scale * stiffness * h * h),
                                        lag,
                                        1 / (h * h)};
                if (links.count < 16384)
                    projectLinks(arrays, colour, {0, links.count});
                else
                    forBlocks(links.count, 4096, true, [&](Index begin, Index end) {
                        projectLinks(arrays, colour, {begin, end});
                    });
            }
            meetObstacles(model, m_previous, sheet);
            deriveVelocities(arrays, slots, h);
            sheet.tear(model);
        }
    }

private:
    Vectors m_previous;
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
    const double taut =
        std::sqrt((getenv("XS") ? atof(getenv("XS")) : 0.006) * model.mesh.spacing * model.particleMass / tension);
    return substeps * std::min({std::max(converged, std::min(cheap, taut)), 1e-3 * model.second});
}

} // namespace orrery
