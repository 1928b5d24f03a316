#include "core/cloth/solvers.h"

#include "core/cloth/xpbd_kernels.h"
#include "core/compute/parallel.h"

#include <hwy/aligned_allocator.h>

#include <cstring>

namespace orrery {
namespace {

/// Wind and self-collision are evaluated once for this many small steps.
constexpr int substeps = 8;

/// Viscosity over stiffness. A lag under h / 4 is always stable, so a weak damper does all its work in one substep.
double damperLag(const ClothModel& model, double h, int substep) {
    const double lag = model.settings.viscosity / model.settings.stiffness;
    if (substeps * lag < h / 4)
        return substep == 0 ? substeps * lag : 0;
    return std::max(model.stableViscosity(h) / model.settings.stiffness, std::min(lag, h / 4));
}

/// Takes the small steps on a copy of the sheet, in which vectors do not straddle cache lines.
template <class Real>
class SmallSteps {
public:
    void take(const XpbdKernels<Real>& kernels, const ClothModel& model, const Vectors& acceleration, double h,
              const Repulsion& contacts, Sheet& sheet) {
        const Index lanes = model.mesh.laneCount();
        if (h != m_h || std::memcmp(sheet.intact.data(), m_intact.data(), sizeof(double) * lanes) != 0)
            prepare(model, sheet, h);
        XpbdArrays<Real> arrays = m_arrays;
        const XpbdSheet own{
            sheet.position.data(), sheet.velocity.data(), sheet.tension.data(), acceleration.data(), lanes, h,
            model.particleMass};
        kernels.takeUp(arrays, own);
        kernels.predict(arrays, false);
        for (int substep = 0; substep < substeps; ++substep) {
            arrays.pull = substep + 1 == substeps ? m_arrays.pull : nullptr;
            const double lag = damperLag(model, h, substep) / h;
            for (const LinkColour& links : model.mesh.colours) {
                const XpbdColour colour{links.lane, links.a, links.b, links.rest, lag};
                if (links.count < 16384)
                    kernels.project(arrays, colour, {0, links.count});
                else
                    forBlocks(links.count, 4096, true, [&](Index begin, Index end) {
                        kernels.project(arrays, colour, {begin, end});
                    });
            }
            contacts.apply((substep + 1.0) / substeps, arrays.previous, arrays.position);
            meetObstacles(model, sheet.inverseMass, h, arrays.previous, arrays.position);
            kernels.predict(arrays, true);
        }
        kernels.handBack(arrays, own);
    }

private:
    void prepare(const ClothModel& model, const Sheet& sheet, double h) {
        const Index slots = model.mesh.slotCount, lanes = model.mesh.laneCount();
        if (!m_memory) {
            m_memory = hwy::AllocateAligned<Real>(13 * slots + 2 * lanes);
            if (!m_memory)
                throw std::bad_alloc();
            Real* const at = m_memory.get();
            std::fill_n(at, 13 * slots + 2 * lanes, 0);
            m_arrays = {slots,           at,
                        at + 3 * slots,  at + 6 * slots,
                        at + 9 * slots,  at + 12 * slots,
                        at + 13 * slots, at + 13 * slots + lanes};
        }
        for (Index slot = 0; slot < slots; ++slot)
            m_arrays.isFree[slot] = sheet.inverseMass[slot] > 0 ? 1 : 0;
        for (const LinkColour& links : model.mesh.colours) {
            const double compliance =
                model.particleMass / (model.mesh.family(links.kind).scale * model.settings.stiffness * h * h);
            for (Index i = 0; i < links.count; ++i) {
                const double freeEnds =
                    std::max<double>(1, m_arrays.isFree[links.a + i] + m_arrays.isFree[links.b + i]);
                m_arrays.yield[links.lane + i] =
                    static_cast<Real>(sheet.intact[links.lane + i] / (freeEnds + compliance));
            }
        }
        m_h = h;
        m_intact = sheet.intact;
    }

    hwy::AlignedFreeUniquePtr<Real[]> m_memory;
    XpbdArrays<Real> m_arrays{};
    double m_h = 0;
    Scalars m_intact;
};

/// Floats are twice as fast. They serve where the step is too long to resolve the links, so that its own error rules,
/// and their rounding can be seen neither as strain nor as motion.
bool floatsSuffice(const ClothModel& model, const Sheet& sheet, double h) {
    const double spacing = model.mesh.spacing, rounding = 0x1p-24 * sheet.position.cwiseAbs().maxCoeff();
    return model.settings.stiffness * h * h > model.particleMass && spacing > 1e-6 && spacing < 1e6 &&
           rounding < spacing * std::min(1e-5, 0.05 * h / model.second);
}

class Xpbd final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        stepAmong({}, model, acceleration, step, sheet);
    }

    bool retake(const ClothModel& model, const Vectors& acceleration, double step, const State& start,
                const Repulsion& contacts, Sheet& sheet) override {
        sheet.position = start.position;
        sheet.velocity = start.velocity;
        stepAmong(contacts, model, acceleration, step, sheet);
        return true;
    }

    /// A link's stretch overstates its tension here, by far in a stiff cloth. A trial step gives the true one.
    void recoverTension(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        Sheet trial = sheet;
        this->step(model, acceleration, step, trial);
        sheet.tension = trial.tension;
    }

private:
    void stepAmong(const Repulsion& contacts, const ClothModel& model, const Vectors& acceleration, double step,
                   Sheet& sheet) {
        const double h = step / substeps;
        if (!std::isnormal(model.settings.stiffness * h * h))
            return; // too short to move anything
        XpbdKernels<float> floats;
        XpbdKernels<double> doubles;
        chooseXpbdKernels(floats, doubles);
        if (floatsSuffice(model, sheet, h))
            m_floats.take(floats, model, acceleration, h, contacts, sheet);
        else
            m_doubles.take(doubles, model, acceleration, h, contacts, sheet);
        // Only now, when the links have absorbed the shifts of the last contacts, does a tension mean a force.
        sheet.tear(model);
    }

    SmallSteps<float> m_floats;
    SmallSteps<double> m_doubles;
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
