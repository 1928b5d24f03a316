#pragma once

#include "core/nbody/forces/force_model.h"
#include "core/nbody/integrators/step_clock.h"

namespace orrery {

/// By how much a run is less accurate than its plan.
struct Coarsening {
    double step = 1, tolerance = 1;
    /// For a method whose error is round-off: each step's change of velocity is rounded to so many fewer bits.
    int droppedBits = 0;

    /// Veltkamp's splitting, which rounds to nearest.
    template <class Real>
    Real rounded(Real value) const {
        const Real scaled = value * static_cast<Real>((1 << droppedBits) + 1);
        return droppedBits == 0 ? value : scaled - (scaled - value);
    }
};

struct LaneRequest;

/// The positions within one step, as a polynomial in the share of it that has passed.
struct StepSeries {
    double span = 0;
    /// A column for each power, and a row for each number of a `Vectors`.
    Eigen::MatrixXd terms;
};

/// One that a method has settled by itself.
struct Bounce {
    Index first, second;
    double time;
};

struct StepperSetup {
    std::shared_ptr<const System> system;
    /// With the layers of the system's variations, as every state of the stepper has.
    const State& state;
    double step; // a size; for an adaptive method, the first one to try
    double tolerance;
    double time = 0;
    /// For a method with inner steps, the share of their usual size that they take. With 0 it follows from `step`.
    double refinement = 0;
    Coarsening coarsening;
    /// Those to start from; empty for zeros.
    TermSums sums;
};

/// One integration method at work on one system. How its steps are grouped into calls never changes a result.
class Stepper {
public:
    virtual ~Stepper() = default;
    virtual std::unique_ptr<Stepper> clone() const = 0;

    /// Takes `count` steps of `step`, which is negative to go back in time. For methods with a fixed step.
    virtual void advance(double step, std::int64_t count);
    /// Tries one step. An adaptive method may refuse it, and then stays where it was.
    virtual bool attempt(double step) = 0;
    /// The size that an adaptive method wants next.
    double wantedStep() const { return m_wantedStep; }

    /// Asks for its next `count` steps of `step` to be computed beside those of others, if it can use that.
    virtual void requestLane(double /*step*/, std::int64_t /*count*/, std::vector<LaneRequest>& /*requests*/) {}

    /// Inertial positions and velocities at the end of the last step.
    virtual State state() const = 0;
    /// The same without the method's corrector, if it has one. It is cheaper, and good enough for a look ahead.
    virtual State roughState() const { return state(); }
    /// Goes on from that state, and without the corrector.
    virtual void dropCorrector() {}
    /// The path of the last step. Only IAS15 keeps one.
    virtual StepSeries lastStep() const { return {}; }
    /// Those since the last call.
    virtual std::vector<Bounce> takeBounces() { return {}; }
    virtual bool isFinite() const { return state().isFinite(); }
    virtual bool staysOnGpu() const { return false; }
    std::int64_t evaluations() const { return m_evaluations; }

    /// The terms' sums, since this stepper was made.
    const TermSums& sums() const { return m_sums; }
    void transfer(const Archive& archive);

protected:
    explicit Stepper(const StepperSetup& setup)
        : m_system(setup.system), m_wantedStep(setup.step), m_clock(setup.time),
          m_sums(setup.sums.size() > 0 ? setup.sums : TermSums::Zero(forces().sumCount * forces().layers())) {}
    Stepper(const Stepper&) = default;

    virtual void transferState(const Archive& archive) = 0;
    const ForceModel& forces() const { return m_system->forces; }

    /// The start of the step in hand. Only terms need it, so a method may let it stand still when there are none.
    double now() const { return m_clock.time(0); }

    std::shared_ptr<const System> m_system;
    double m_wantedStep;
    StepClock m_clock;
    TermSums m_sums;
    std::int64_t m_evaluations = 0;
};

/// Takes an adaptive stepper through exactly `span`, and returns how far it got: less only at a singularity.
template <class Adaptive>
double integrateAdaptively(Adaptive& stepper, double span) {
    for (double left = span; left != 0;) {
        const bool last = stepper.wantedStep() >= std::abs(left);
        if (!last && !(stepper.wantedStep() > 1e-14 * std::abs(span)))
            return span - left;
        double rest = last ? 0 : left - std::copysign(stepper.wantedStep(), span);
        if (!last && std::abs(left - rest) > stepper.wantedStep()) // rounding must not lengthen it
            rest = std::nextafter(rest, left);
        if (stepper.attempt(left - rest)) // exact, so that the steps add up to the span
            left = rest;
    }
    return span;
}

/// Kahan's summation: `lost` holds what `sum` is too coarse to hold.
template <class Real>
void addCompensated(Real& sum, Real& lost, std::type_identity_t<Real> term) {
    const Real corrected = term + lost, next = sum + corrected;
    lost = corrected - (next - sum);
    sum = next;
}

} // namespace orrery
