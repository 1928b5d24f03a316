#include "core/nbody/integrators/splitting.h"

namespace orrery {
namespace {

class Splitting final : public Stepper {
public:
    Splitting(const StepperSetup& setup, const Scheme& scheme)
        : Stepper(setup), m_scheme(&scheme), m_state(setup.state) {}
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<Splitting>(*this); }
    State state() const override { return m_state; }

    bool attempt(double step) override {
        advance(step, 1);
        return true;
    }

    void advance(double step, std::int64_t count) override {
        Vectors pull;
        for (; count > 0; --count) {
            for (std::size_t stage = 0; stage < m_scheme->kicks.size(); ++stage) {
                m_state.position += m_scheme->drifts[stage] * step * m_state.velocity;
                kick(m_scheme->kicks[stage] * step, pull);
            }
            m_state.position += m_scheme->drifts.back() * step * m_state.velocity;
        }
    }

private:
    void kick(double time, Vectors& pull) {
        forces().pull(m_state.position, pull);
        ++m_evaluations;
        if (forces().isPerturbed()) {
            // Relativity depends on velocity. Taking that at mid-kick keeps the step symmetric to order 1/c².
            const Vectors newtonian = pull;
            forces().addPerturbations(m_state.position, m_state.velocity + time / 2 * newtonian, newtonian, pull);
        }
        m_state.velocity += time * pull;
    }

    void transferState(const Archive& archive) override { archive.field("state", m_state); }

    const Scheme* m_scheme;
    State m_state;
};

} // namespace

std::unique_ptr<Stepper> makeSplitting(const StepperSetup& setup, const Scheme& scheme) {
    return std::make_unique<Splitting>(setup, scheme);
}

} // namespace orrery
