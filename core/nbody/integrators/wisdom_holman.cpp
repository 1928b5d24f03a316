#include "core/nbody/integrators/wisdom_holman.h"

namespace orrery {
namespace {

class WisdomHolman final : public Stepper {
public:
    WisdomHolman(const StepperSetup& setup, const Scheme& scheme)
        : Stepper(setup), m_scheme(&scheme),
          m_hierarchy(std::make_shared<Hierarchy>(Hierarchy::flat(*m_system, setup.state))),
          m_frame(std::make_shared<JacobiFrame>(*m_hierarchy, forces().gm)), m_state(m_frame->toJacobi(setup.state)) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<WisdomHolman>(*this); }

    bool attempt(double step) override {
        advance(step, 1);
        return true;
    }

    void advance(double step, std::int64_t count) override {
        m_owed = stepWisdomHolman(*m_frame, forces(), *m_scheme, m_state, step, count, m_owed);
        m_evaluations += count * std::ssize(m_scheme->kicks);
    }

    State state() const override {
        JacobiState end = m_state;
        m_frame->drift(end.orbits, m_owed);
        return m_frame->toInertial(end);
    }

private:
    void transferState(const Archive& archive) override {
        Hierarchy hierarchy = *m_hierarchy;
        hierarchy.transfer(archive, forces());
        if (archive.isReading()) {
            m_hierarchy = std::make_shared<Hierarchy>(std::move(hierarchy));
            m_frame = std::make_shared<JacobiFrame>(*m_hierarchy, forces().gm);
            m_state.orbits = m_frame->emptyOrbits();
        }
        m_state.transfer(archive);
        archive.field("owed", m_owed);
    }

    const Scheme* m_scheme;
    std::shared_ptr<const Hierarchy> m_hierarchy;
    std::shared_ptr<const JacobiFrame> m_frame;
    JacobiState m_state;
    /// A step's last drift waits, to be joined to the first of the next. The barycentre does not wait.
    double m_owed = 0;
};

} // namespace

void kickJacobi(const JacobiFrame& frame, const ForceModel& forces, const Vectors& acceleration, double time,
                JacobiState& state) {
    state.orbits.velocity += time * frame.toSlots(acceleration);
    state.barycentre.velocity += time / forces.gm.sum() * acceleration.transpose().lazyProduct(forces.gm);
}

double stepWisdomHolman(const JacobiFrame& frame, const ForceModel& forces, const Scheme& scheme, JacobiState& state,
                        double step, std::int64_t count, double owed) {
    if (!forces.isPerturbed()) {
        for (std::int64_t i = 0; i < count; ++i)
            state.barycentre.position += step * state.barycentre.velocity;
        return frame.advance(state.orbits, scheme, step, count, owed);
    }
    Vectors pull, perturbation;
    for (; count > 0; --count) {
        for (std::size_t k = 0; k < scheme.kicks.size(); ++k) {
            const Stage stage{scheme.drifts[k] * step + std::exchange(owed, 0), scheme.kicks[k] * step};
            frame.advance(state.orbits, {&stage, 1});
            state.barycentre.position += scheme.drifts[k] * step * state.barycentre.velocity;
            const State inertial = frame.toInertial(state);
            if (forces.lightSpeed > 0)
                forces.pull(inertial.position, pull);
            perturbation.setZero(inertial.size(), 3);
            forces.addPerturbations(inertial.position, inertial.velocity, pull, perturbation);
            kickJacobi(frame, forces, perturbation, stage.kick, state);
        }
        owed = scheme.drifts.back() * step;
        state.barycentre.position += owed * state.barycentre.velocity;
    }
    return owed;
}

std::unique_ptr<Stepper> makeWisdomHolman(const StepperSetup& setup, const Scheme& scheme) {
    return std::make_unique<WisdomHolman>(setup, scheme);
}

} // namespace orrery
