#include "core/nbody/integrators/wisdom_holman.h"

#include "core/nbody/integrators/centred_terms.h"
#include "core/nbody/integrators/gpu_steppers.h"
#include "core/nbody/integrators/jacobi_stepper.h"
#include "core/nbody/integrators/steps_ahead.h"

namespace orrery {
namespace {

class WisdomHolman final : public JacobiStepper {
public:
    WisdomHolman(const StepperSetup& setup, const Scheme& scheme)
        : JacobiStepper(setup, scheme), m_state(m_frame->toJacobi(setup.state)) {
        prepare(setup.step * setup.coarsening.step);
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<WisdomHolman>(*this); }

    void advance(double step, std::int64_t count) override {
        const Scheme& scheme = prepare(step);
        m_evaluations += count * std::ssize(scheme.kicks);
        m_unbent.reset();
        if (forces().hasTerms() && !m_frame->hasTestParticles() && forces().layers() == 1 && forces().gm.size() > 1)
            return advanceInKernel(scheme, step, count);
        if (!isNewtonian()) {
            for (; count > 0; --count)
                stepWithTerms(scheme, step);
            return;
        }
        m_state.driftBarycentre(step, count);
        const std::int64_t known = m_ahead.take(step, count, m_state.orbits);
        m_pendingDrift = m_frame->advance(m_state.orbits, scheme, step, count - known,
                                          known > 0 ? scheme.drifts.back() * step : m_pendingDrift);
    }

    void requestLane(double step, std::int64_t count, std::vector<LaneRequest>& requests) override {
        if (isNewtonian() && m_frame->fitsInLane() && m_corrector.isReadyFor(step))
            requests.push_back({m_frame.get(), m_scheme, &m_state.orbits, m_pendingDrift, step, count, &m_ahead});
    }

    bool isFinite() const override { return m_state.orbits.isFinite() && m_state.barycentre.isFinite(); }

    State state() const override { return m_corrector.isBent() ? inertialOf(unbent()) : roughState(); }
    State roughState() const override {
        State orbits = m_state.orbits;
        m_frame->drift(orbits, m_pendingDrift);
        return inertialOf(orbits);
    }

private:
    /// What a step with terms works on. A copy of the stepper starts with an empty one.
    struct Workspace {
        Workspace() = default;
        Workspace(const Workspace& /*other*/) {}

        State inertial;
        Vectors midway, pull, others;
        TermsKick terms;
    };

    /// Whether the kernels' kicks are the whole force.
    bool isNewtonian() const { return !forces().hasTerms() && forces().major == forces().massive; }

    State inertialOf(const State& orbits) const {
        State inertial;
        m_frame->fromSlots(orbits.position, m_state.barycentre.position, inertial.position);
        m_frame->fromSlots(orbits.velocity, m_state.barycentre.velocity, inertial.velocity);
        return inertial;
    }

    /// A step that is searched for events asks for this several times, so it is kept.
    const State& unbent() const {
        if (!m_unbent) {
            auto orbits = std::make_shared<State>(m_state.orbits);
            double pending = m_pendingDrift;
            m_corrector.unbend(pending, [&](std::span<const Stage> stages) { m_frame->advance(*orbits, stages); });
            m_frame->drift(*orbits, pending);
            m_unbent = std::move(orbits);
        }
        return *m_unbent;
    }

    const Scheme& prepare(double step) {
        if (m_corrector.isReadyFor(step))
            return *m_scheme;
        const bool unbends = m_corrector.isBent();
        if (unbends)
            m_state.orbits = unbent();
        const Scheme& scheme = m_corrector.prepare(step, *m_scheme, m_pendingDrift, [&](std::span<const Stage> stages) {
            if (!unbends)
                m_frame->advance(m_state.orbits, stages);
        });
        m_pendingDrift = unbends ? 0 : m_pendingDrift;
        return scheme;
    }

    /// The frame takes the minor bodies for test particles, so their pull is added here.
    void addPullOfMinors(const Vectors& position, Vectors& acceleration) const {
        if (forces().layers() == 1)
            return forces().addPullOfMinors(position, acceleration);
        ForceModel without = forces();
        without.massive = without.major;
        for (ForceVariation& variation : without.variations)
            if (variation.gm.size() > 0)
                variation.gm.tail(without.gm.size() - without.major).setZero();
        without.gm.tail(without.gm.size() - without.major).setZero();
        Vectors whole, part;
        forces().pull(position, whole);
        without.pull(position, part);
        acceleration += whole - part;
    }

    /// The same as `stepWithTerms`, but the transforms too are in the kernel. Among few bodies they are most of the
    /// work.
    void advanceInKernel(const Scheme& scheme, double step, std::int64_t count) {
        CentredTerms terms(forces(), m_frame->root(), scheme, step, m_state.barycentre[0], m_clock, m_sums);
        m_pendingDrift = m_frame->advance(m_state.orbits, scheme, step, count, m_pendingDrift, terms);
        m_state.barycentre.set(0, terms.barycentre());
    }

    /// The terms see the velocity midway through Newton's kick, which keeps the step symmetric in time.
    void stepWithTerms(const Scheme& scheme, double step) {
        auto& [inertial, midway, pull, others, terms] = m_work;
        const bool hasTerms = forces().hasTerms(), needsPull = forces().anyTerm(&ForceTerm::usesPull);
        double time = now();
        for (std::size_t k = 0; k < scheme.kicks.size(); ++k) {
            const double drift = scheme.drifts[k] * step, kick = scheme.kicks[k] * step;
            m_frame->drift(m_state.orbits, drift + std::exchange(m_pendingDrift, 0));
            m_state.driftBarycentre(drift);
            time += drift;
            m_frame->fromSlots(m_state.orbits.position, m_state.barycentre.position, inertial.position);
            midway = m_state.orbits.velocity;
            m_frame->advance(m_state.orbits, std::array{Stage{0, kick}});
            if (needsPull)
                forces().pull(inertial.position, pull);
            if (hasTerms) {
                midway = (midway + m_state.orbits.velocity) / 2;
                m_frame->fromSlots(midway, m_state.barycentre.velocity, inertial.velocity);
                others = terms.acceleration(forces(), forces().at(time), inertial.position, inertial.velocity, pull,
                                            kick, m_sums);
            } else {
                others.setZero(inertial.size(), 3);
            }
            if (forces().major < forces().massive)
                addPullOfMinors(inertial.position, others);
            m_frame->addToSlots(others, kick, m_state.orbits.velocity);
            m_state.barycentre.velocity += kick * m_frame->barycentreOf(others);
        }
        m_pendingDrift = scheme.drifts.back() * step;
        m_state.driftBarycentre(m_pendingDrift);
        m_clock.addSpan(step);
    }

    void transferState(const Archive& archive) override {
        transferWith(archive, m_state);
        m_unbent.reset();
    }

    JacobiState m_state;
    mutable std::shared_ptr<const State> m_unbent;
    StepsAhead m_ahead;
    Workspace m_work;
};

} // namespace

std::unique_ptr<Stepper> makeWisdomHolman(const StepperSetup& setup, const Scheme& scheme) {
    if (const ForceModel& forces = setup.system->forces;
        forces.gpu && !forces.hasTerms() && forces.major == forces.massive && forces.massive < forces.gm.size())
        return makeGpuWisdomHolman(setup, scheme);
    return std::make_unique<WisdomHolman>(setup, scheme);
}

} // namespace orrery
