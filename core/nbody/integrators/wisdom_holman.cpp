#include "core/nbody/integrators/wisdom_holman.h"

#include "core/nbody/integrators/gpu_steppers.h"
#include "core/nbody/integrators/steps_ahead.h"

namespace orrery {
namespace {

class WisdomHolman final : public Stepper {
public:
    WisdomHolman(const StepperSetup& setup, const Scheme& scheme)
        : Stepper(setup), m_scheme(&scheme),
          m_hierarchy(std::make_shared<Hierarchy>(flatHierarchyOf(*m_system, setup.state))),
          m_frame(std::make_shared<JacobiFrame>(*m_hierarchy, forces())), m_state(m_frame->toJacobi(setup.state)) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<WisdomHolman>(*this); }

    bool attempt(double step) override {
        advance(step, 1);
        return true;
    }

    void advance(double step, std::int64_t count) override {
        m_evaluations += count * std::ssize(m_scheme->kicks);
        if (forces().hasTerms()) {
            for (; count > 0; --count)
                stepWithTerms(step);
            return;
        }
        m_state.driftBarycentre(step, count);
        const std::int64_t known = m_ahead.take(step, count, m_state.orbits);
        m_pendingDrift = m_frame->advance(m_state.orbits, *m_scheme, step, count - known,
                                          known > 0 ? m_scheme->drifts.back() * step : m_pendingDrift);
    }

    void requestLane(double step, std::int64_t count, std::vector<LaneRequest>& requests) override {
        if (!forces().hasTerms() && m_frame->fitsInLane())
            requests.push_back({m_frame.get(), m_scheme, &m_state.orbits, m_pendingDrift, step, count, &m_ahead});
    }

    bool isFinite() const override { return m_state.orbits.isFinite() && m_state.barycentre.isFinite(); }

    State state() const override {
        JacobiState end = m_state;
        m_frame->drift(end.orbits, m_pendingDrift);
        return m_frame->toInertial(end);
    }

private:
    void stepWithTerms(double step) {
        Vectors pull, others;
        JacobiState midway; // through Newton's kick, which keeps the step symmetric in time
        double time = now();
        for (std::size_t k = 0; k < m_scheme->kicks.size(); ++k) {
            const double drift = m_scheme->drifts[k] * step;
            m_frame->drift(m_state.orbits, drift + std::exchange(m_pendingDrift, 0));
            midway = m_state;
            const Stage stage{0, m_scheme->kicks[k] * step};
            m_frame->advance(m_state.orbits, {&stage, 1});
            m_state.driftBarycentre(drift);
            time += drift;

            midway.orbits.velocity = (midway.orbits.velocity + m_state.orbits.velocity) / 2;
            midway.barycentre = m_state.barycentre;
            const State inertial = m_frame->toInertial(midway);
            if (forces().anyTerm(&ForceTerm::usesPull))
                forces().pull(inertial.position, pull);
            forces().termsForKick(forces().at(time), inertial.position, inertial.velocity, pull, stage.kick, others,
                                  m_sums);
            m_state.orbits.velocity += stage.kick * m_frame->toSlots(others);
            m_state.barycentre.velocity += stage.kick * m_frame->barycentreOf(others);
        }
        m_pendingDrift = m_scheme->drifts.back() * step;
        m_state.driftBarycentre(m_pendingDrift);
        m_clock.addSpan(step);
    }

    void transferState(const Archive& archive) override {
        Hierarchy hierarchy = *m_hierarchy;
        hierarchy.transfer(archive, forces().gm);
        if (archive.isReading()) {
            m_hierarchy = std::make_shared<Hierarchy>(std::move(hierarchy));
            m_frame = std::make_shared<JacobiFrame>(*m_hierarchy, forces());
            m_state.orbits = m_frame->emptyOrbits();
        }
        m_state.transfer(archive);
        archive.field("owed", m_pendingDrift);
    }

    const Scheme* m_scheme;
    std::shared_ptr<const Hierarchy> m_hierarchy;
    std::shared_ptr<const JacobiFrame> m_frame;
    JacobiState m_state;
    /// A step's last drift waits, to be joined to the first of the next. The barycentre does not wait.
    double m_pendingDrift = 0;
    StepsAhead m_ahead;
};

} // namespace

std::unique_ptr<Stepper> makeWisdomHolman(const StepperSetup& setup, const Scheme& scheme) {
    if (const ForceModel& forces = setup.system->forces;
        forces.gpu && !forces.hasTerms() && forces.massive < forces.gm.size())
        return makeGpuWisdomHolman(setup, scheme);
    return std::make_unique<WisdomHolman>(setup, scheme);
}

} // namespace orrery
