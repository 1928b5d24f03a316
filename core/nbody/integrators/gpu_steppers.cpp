#include "core/nbody/integrators/gpu_steppers.h"

#include "core/nbody/forces/gpu_gravity.h"
#include "core/nbody/integrators/jacobi_stepper.h"

namespace orrery {
namespace {

constexpr GpuProgram stepKernels{"core/nbody/integrators/gpu_steps.glsl"};

/// A state in the GPU's memory, the processor's or both. It never changes, so copies of a stepper share it.
class MirroredState {
public:
    MirroredState(Gpu& gpu, State state) : m_gpu(gpu), m_count(state.size()), m_here(std::move(state)) {}
    MirroredState(Gpu& gpu, Index count, GpuBuffer buffer) : m_gpu(gpu), m_count(count), m_there(std::move(buffer)) {}

    const State& here() const {
        if (!m_here) {
            State state(m_count);
            m_gpu.download(m_there, state.position);
            m_gpu.download(m_there, state.velocity, halfBytes());
            m_here = std::move(state);
        }
        return *m_here;
    }

    /// A buffer to step in.
    GpuBuffer copyThere() const {
        if (m_there)
            return m_gpu.copyOf(m_there);
        GpuBuffer buffer = m_gpu.allocate(2 * halfBytes());
        m_gpu.write(buffer, m_here->position.data(), halfBytes(), 0);
        m_gpu.write(buffer, m_here->velocity.data(), halfBytes(), halfBytes());
        return buffer;
    }

    bool isFinite() const {
        if (!m_there)
            return m_here->isFinite();
        int notFinite = 0;
        m_gpu.batch([&] {
            const GpuKernels kernels{
                m_gpu, stepKernels, {m_there, nullptr, m_gpu.zeros(sizeof notFinite)}, {{"count", m_count}}};
            kernels.launch("checkFinite", m_count);
            m_gpu.read(kernels.buffers.back(), &notFinite, sizeof notFinite, 0);
        });
        return notFinite == 0;
    }

private:
    std::size_t halfBytes() const { return 3 * m_count * sizeof(double); }

    Gpu& m_gpu;
    Index m_count;
    mutable std::optional<State> m_here;
    GpuBuffer m_there;
};

class GpuSplitting final : public Stepper {
public:
    GpuSplitting(const StepperSetup& setup, const Scheme& scheme)
        : Stepper(setup), m_scheme(&scheme), m_state(std::make_shared<MirroredState>(*forces().gpu, setup.state)) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<GpuSplitting>(*this); }
    State state() const override { return m_state->here(); }
    bool isFinite() const override { return m_state->isFinite(); }
    bool staysOnGpu() const override { return true; }

    bool attempt(double step) override {
        advance(step, 1);
        return true;
    }

    void advance(double step, std::int64_t count) override {
        Gpu& gpu = *forces().gpu;
        const Index bodies = forces().gm.size();
        gpu.batch([&] {
            m_gm = m_gm ? m_gm : gpu.upload(forces().gm);
            GpuKernels kernels{gpu, stepKernels, {m_state->copyThere(), nullptr}, {{"count", bodies}}};
            for (; count > 0; --count) {
                kernels.launch("drift", bodies, {{"driftTime", m_scheme->drifts[0] * step}});
                for (std::size_t stage = 0; stage < m_scheme->kicks.size(); ++stage, ++m_evaluations) {
                    kernels.buffers[1] = fieldOnGpu(forces(), kernels.buffers[0], m_gm);
                    kernels.launch("kickAndDrift", bodies,
                                   {{"kickTime", m_scheme->kicks[stage] * step},
                                    {"driftTime", m_scheme->drifts[stage + 1] * step}});
                }
                m_clock.addSpan(step);
            }
            m_state = std::make_shared<MirroredState>(gpu, bodies, kernels.buffers[0]);
        });
    }

private:
    void transferState(const Archive& archive) override {
        State state = m_state->here();
        archive.field("state", state);
        if (archive.isReading())
            m_state = std::make_shared<MirroredState>(*forces().gpu, std::move(state));
    }

    const Scheme* m_scheme;
    std::shared_ptr<const MirroredState> m_state;
    GpuBuffer m_gm;
};

class GpuWisdomHolman final : public JacobiStepper {
public:
    GpuWisdomHolman(const StepperSetup& setup, const Scheme& scheme) : JacobiStepper(setup, scheme) {
        JacobiState start = m_frame->toJacobi(setup.state);
        m_corrector.prepare(setup.step * setup.coarsening.step, scheme, m_pendingDrift,
                            [&](std::span<const Stage> stages) { m_frame->advance(start.orbits, stages); });
        takeUp(std::move(start));
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<GpuWisdomHolman>(*this); }
    bool isFinite() const override { return m_massive.isFinite() && m_slots->isFinite(); }
    bool staysOnGpu() const override { return true; }

    // On the processor, so that the last good state can be read after the GPU is lost.
    State state() const override { return stateWith(m_corrector); }
    State roughState() const override { return stateWith(Corrector()); }

    void advance(double step, std::int64_t count) override {
        const Scheme& scheme = m_corrector.prepare(step, *m_scheme, m_pendingDrift,
                                                   [this](std::span<const Stage> stages) { take(stages); });
        m_evaluations += count * std::ssize(scheme.kicks);
        for (std::vector<Stage> stages; count > 0;) {
            const std::int64_t steps = std::min<std::int64_t>(count, 4096);
            stages.resize(steps * scheme.kicks.size());
            m_pendingDrift = writeStages(scheme, step, m_pendingDrift, stages);
            take(stages);
            for (const std::int64_t left = count - steps; count > left; --count)
                m_barycentre.position += step * m_barycentre.velocity;
        }
    }

private:
    State stateWith(const Corrector& corrector) const {
        JacobiState end = whole();
        double pending = m_pendingDrift;
        corrector.unbend(pending, [&](std::span<const Stage> stages) { m_frame->advance(end.orbits, stages); });
        m_frame->drift(end.orbits, pending);
        return m_frame->toInertial(end);
    }

    void take(std::span<const Stage> stages) {
        Gpu& gpu = *forces().gpu;
        const auto mostStages = std::max<std::size_t>(1, 60'000 / (forces().massive + 2500));
        gpu.batch([&] {
            const GpuBuffer slots = m_slots->copyThere();
            for (std::size_t first = 0; first < stages.size(); first += mostStages)
                launch(stages.subspan(first, std::min(mostStages, stages.size() - first)), slots);
            m_slots = std::make_shared<MirroredState>(gpu, m_frame->slots(), slots);
        });
    }

    void launch(std::span<const Stage> stages, const GpuBuffer& slots) {
        Gpu& gpu = *forces().gpu;
        const Scalars gm = m_frame->massiveGm();
        m_frame->advanceMassiveAlone(m_massive, stages, [&](Rows group, double mu, const Eigen::Matrix3Xd& frames) {
            std::vector<double> record(gm.begin(), gm.end());
            for (const double* frame = frames.data(); const Stage& stage : stages) {
                record.insert(record.end(), {stage.drift, stage.kick});
                record.insert(record.end(), frame, frame + 3 * (gm.size() + 1));
                frame += 3 * (gm.size() + 1);
            }
            const GpuKernels kernels{gpu, stepKernels, {slots, gpu.upload(record)}};
            kernels.launch("followMassive", group.end - group.begin,
                           {{"count", m_frame->slots()},
                            {"firstSlot", group.begin},
                            {"endSlot", group.end},
                            {"stages", stages.size()},
                            {"massive", gm.size()},
                            {"mu", mu}},
                           static_cast<double>(std::ssize(stages) * (1000 + 25 * gm.size())));
        });
    }

    void takeUp(JacobiState state) {
        const Index rows = padded(forces().massive - 1);
        m_massive.position = state.orbits.position.topRows(rows);
        m_massive.velocity = state.orbits.velocity.topRows(rows);
        m_barycentre = state.barycentre;
        m_slots = std::make_shared<MirroredState>(*forces().gpu, std::move(state.orbits));
    }

    JacobiState whole() const {
        JacobiState state{m_slots->here(), m_barycentre};
        state.orbits.position.topRows(m_massive.size()) = m_massive.position;
        state.orbits.velocity.topRows(m_massive.size()) = m_massive.velocity;
        return state;
    }

    void transferState(const Archive& archive) override {
        JacobiState state = whole();
        transferWith(archive, state);
        if (archive.isReading())
            takeUp(std::move(state));
    }

    /// The first slots of `m_slots` are out of date: `m_massive` holds them.
    std::shared_ptr<const MirroredState> m_slots;
    State m_massive;
    State m_barycentre;
};

} // namespace

std::unique_ptr<Stepper> makeGpuSplitting(const StepperSetup& setup, const Scheme& scheme) {
    return std::make_unique<GpuSplitting>(setup, scheme);
}

std::unique_ptr<Stepper> makeGpuWisdomHolman(const StepperSetup& setup, const Scheme& scheme) {
    return std::make_unique<GpuWisdomHolman>(setup, scheme);
}

} // namespace orrery
