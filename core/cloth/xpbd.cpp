#include "core/cloth/solvers.h"

#include "core/cloth/xpbd_kernels.h"
#include "core/compute/parallel.h"

#include <hwy/aligned_allocator.h>

#include <cstring>

namespace orrery {
namespace {

/// About the farthest that a particle can get in a step. One that reaches an obstacle all the same is eased out in the
/// next.
double farthestMove(const ClothModel& model, const Sheet& sheet, const Vectors& acceleration, double step) {
    const auto largest = [](const Vectors& values) { return std::sqrt(squaredNorms(values).maxCoeff()); };
    return step * (largest(sheet.velocity) + step * largest(acceleration)) +
           2 * (sheet.grip.to - sheet.grip.from).norm() + model.mesh.spacing;
}

/// Takes the small steps on a copy of the sheet, in which vectors do not straddle cache lines.
template <class Real>
class SmallSteps {
public:
    void take(const XpbdKernels<Real>& kernels, const ClothModel& model, const Vectors& acceleration,
              const SmallStepPlan& plan, Repulsion& contacts, Sheet& sheet) {
        const Index lanes = model.mesh.laneCount(), count = model.mesh.planeSize();
        const double h = plan.h;
        if (h != m_h || std::memcmp(sheet.intact.data(), m_intact.data(), sizeof(double) * lanes) != 0)
            prepare(model, sheet, plan);
        XpbdArrays<Real> arrays = m_arrays;
        const Index first = model.mesh.slotAt(0, 0), planeStride = model.mesh.slotAt(1, 0) - first;
        const XpbdSheet own{sheet.position.data(),
                            sheet.velocity.data(),
                            sheet.tension.data(),
                            acceleration.data(),
                            lanes,
                            first,
                            planeStride,
                            h,
                            model.particleMass};
        const NearObstacles near =
            nearObstacles(model, sheet, farthestMove(model, sheet, acceleration, h * plan.count));
        kernels.takeUp(arrays, own);
        measureBaseGaps(model.mesh);
        kernels.predict(arrays, false);
        const Move<Real> move{arrays.slots, arrays.base, arrays.previous, arrays.position};
        for (int substep = 0; substep < plan.count; ++substep) {
            arrays.pull = substep + 1 == plan.count ? m_arrays.pull : nullptr;
            const double lag = plan.lagIn(substep), share = (substep + 1.0) / plan.count;
            for (XpbdColour& colour : m_colours) {
                colour.lag = lag;
                if (count < 16384)
                    kernels.project(arrays, colour, {0, count});
                else
                    forBlocks(count, 4096, true, [&](Index begin, Index end) {
                        kernels.project(arrays, colour, {begin, end});
                    });
            }
            followGrip(model, sheet.grip, share, h, move);
            contacts.apply(move, h);
            meetObstacles(model, near, h, move);
            kernels.predict(arrays, true);
        }
        kernels.handBack(arrays, own);
    }

private:
    void listColours(const ClothMesh& mesh) {
        const Index first = mesh.slotAt(0, 0), planeStride = mesh.slotAt(1, 0) - first;
        for (const LinkColour& links : mesh.colours) {
            const Index shift = links.b % planeStride - first;
            if (std::ranges::count(m_baseShifts, shift) == 0)
                m_baseShifts.push_back(shift);
            const Index plane = std::ranges::find(m_baseShifts, shift) - m_baseShifts.begin();
            m_colours.push_back({links.lane, links.a, links.b, plane * mesh.planeSize(), links.rest, 0});
        }
    }

    void measureBaseGaps(const ClothMesh& mesh) {
        using Run = Eigen::Array<Real, Eigen::Dynamic, 1>;
        const Index count = mesh.planeSize();
        for (Index axis = 0; axis < 3; ++axis) {
            const Real* const base = m_arrays.base + axis * mesh.slotCount + mesh.slotAt(0, 0);
            for (Index plane = 1; plane < std::ssize(m_baseShifts); ++plane)
                Run::Map(m_arrays.baseGaps + axis * mesh.slotCount + plane * count, count) =
                    Run::Map(base + m_baseShifts[plane], count) - Run::Map(base, count);
        }
    }

    void prepare(const ClothModel& model, const Sheet& sheet, const SmallStepPlan& plan) {
        const Index slots = model.mesh.slotCount, lanes = model.mesh.laneCount();
        if (!m_memory) {
            m_memory = hwy::AllocateAligned<Real>(19 * slots + 2 * lanes);
            if (!m_memory)
                throw std::bad_alloc();
            Real* const at = m_memory.get();
            std::fill_n(at, 19 * slots + 2 * lanes, 0);
            m_arrays = {slots,           at,
                        at + 3 * slots,  at + 6 * slots,
                        at + 9 * slots,  at + 12 * slots,
                        at + 15 * slots, at + 18 * slots,
                        at + 19 * slots, at + 19 * slots + lanes};
            listColours(model.mesh);
        }
        for (Index slot = 0; slot < slots; ++slot)
            m_arrays.isFree[slot] = sheet.inverseMass[slot] > 0 ? 1 : 0;
        for (const LinkColour& links : model.mesh.colours) {
            const std::array yields{0.0, plan.yield(links.direction, 1), plan.yield(links.direction, 2)};
            for (Index i = 0; i < links.count; ++i) {
                const auto freeEnds = static_cast<int>(m_arrays.isFree[links.a + i] + m_arrays.isFree[links.b + i]);
                m_arrays.yield[links.lane + i] =
                    static_cast<Real>(sheet.intact[links.lane + i] * yields[std::max(1, freeEnds)]);
            }
        }
        m_h = plan.h;
        m_intact = sheet.intact;
    }

    hwy::AlignedFreeUniquePtr<Real[]> m_memory;
    XpbdArrays<Real> m_arrays{};
    std::vector<XpbdColour> m_colours;
    /// How many slots on from its own base each plane of `baseGaps` reaches.
    std::vector<Index> m_baseShifts{0};
    double m_h = 0;
    Scalars m_intact;
};

/// Floats are twice as fast. They serve where the step is too long to follow a link's own ringing, so that its error
/// rules, and while their rounding of a particle's offset from its base shows neither as strain nor as force.
bool floatsSuffice(const ClothModel& model, const Sheet& sheet, double h) {
    const ClothMesh& mesh = model.mesh;
    if (!(mesh.stiffness[0] * h * h > 0.1 * model.particleMass && mesh.spacing > 1e-6 && mesh.spacing < 1e6 &&
          sheet.position.cwiseAbs().maxCoeff() < 1e5 * mesh.spacing))
        return false;
    const double fall = std::max(model.settings.gravity.norm(), model.size() / squared(model.second)) * h * h;
    const double farthest = std::min(200 * mesh.spacing, 0x1p22 * fall);
    const auto bases = sheet.position.middleRows(mesh.slotAt(0, 0), mesh.planeSize());
    for (int plane = 1; plane < 9; ++plane) {
        const Index first = mesh.slotAt(plane % 3, plane / 3);
        const auto offsets = sheet.position.middleRows(first, mesh.planeSize()) - bases;
        if ((squaredNorms(offsets) * sheet.inverseMass.segment(first, mesh.planeSize()).array()).maxCoeff() *
                model.particleMass >
            squared(farthest))
            return false;
    }
    return true;
}

class Xpbd final : public ClothSolver {
public:
    void step(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        Repulsion none;
        stepAmong(none, model, acceleration, step, sheet);
    }

    bool takesSmallSteps() const override { return true; }

    /// A link's stretch overstates its tension here, by far in a stiff cloth. A trial step gives the true one.
    void recoverTension(const ClothModel& model, const Vectors& acceleration, double step, Sheet& sheet) override {
        Sheet trial = sheet;
        this->step(model, acceleration, step, trial);
        sheet.tension = trial.tension;
    }

    void stepAmong(Repulsion& contacts, const ClothModel& model, const Vectors& acceleration, double step,
                   Sheet& sheet) override {
        const SmallStepPlan plan(model, step);
        if (!plan.movesAnything())
            return;
        XpbdKernels<float> floats;
        XpbdKernels<double> doubles;
        chooseXpbdKernels(floats, doubles);
        if (floatsSuffice(model, sheet, plan.h))
            m_floats.take(floats, model, acceleration, plan, contacts, sheet);
        else
            m_doubles.take(doubles, model, acceleration, plan, contacts, sheet);
        // Only now, when the links have absorbed the shifts of the last contacts, does a tension mean a force.
        sheet.tear(model);
    }

private:
    SmallSteps<float> m_floats;
    SmallSteps<double> m_doubles;
};

} // namespace

std::unique_ptr<ClothSolver> makeXpbd() {
    return std::make_unique<Xpbd>();
}

} // namespace orrery
