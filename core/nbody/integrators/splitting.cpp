#include "core/nbody/integrators/splitting.h"

#include "core/nbody/forces/terms_kick.h"
#include "core/nbody/integrators/gpu_steppers.h"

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
        TermsKick terms;
        for (; count > 0; --count) {
            double done = 0;
            for (std::size_t stage = 0; stage < m_scheme->kicks.size(); ++stage) {
                m_state.position += m_scheme->drifts[stage] * step * m_state.velocity;
                done += m_scheme->drifts[stage];
                kick(now() + done * step, m_scheme->kicks[stage] * step, pull, terms);
            }
            m_state.position += m_scheme->drifts.back() * step * m_state.velocity;
            m_clock.addSpan(step);
        }
    }

private:
    void kick(double time, double duration, Vectors& pull, TermsKick& terms) {
        forces().pull(m_state.position, pull);
        ++m_evaluations;
        if (forces().hasTerms())
            pull += terms.acceleration(forces(), forces().at(time), m_state.position,
                                       m_state.velocity + duration / 2 * pull, pull, duration, m_sums);
        m_state.velocity += duration * pull;
    }

    void transferState(const Archive& archive) override { archive.field("state", m_state); }

    const Scheme* m_scheme;
    State m_state;
};

} // namespace

std::unique_ptr<Stepper> makeSplitting(const StepperSetup& setup, const Scheme& scheme) {
    if (const ForceModel& forces = setup.system->forces; forces.gpu && !forces.hasTerms())
        return makeGpuSplitting(setup, scheme);
    return std::make_unique<Splitting>(setup, scheme);
}

} // namespace orrery
