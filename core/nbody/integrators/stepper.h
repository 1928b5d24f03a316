#pragma once

#include "core/model/archive.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// The bodies that a stepper moves, massive ones first.
struct System {
    ForceModel forces;
    std::vector<Index> parents; // -1 where there is none
};

struct StepperSetup {
    std::shared_ptr<const System> system;
    const State& state;
    double step; // a size; for an adaptive method, the first one to try
    double tolerance;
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

    /// Inertial positions and velocities at the end of the last step.
    virtual State state() const = 0;
    std::int64_t evaluations() const { return m_evaluations; }

    void transfer(const Archive& archive);

protected:
    explicit Stepper(const StepperSetup& setup) : m_system(setup.system), m_wantedStep(setup.step) {}
    Stepper(const Stepper&) = default;

    virtual void transferState(const Archive& archive) = 0;
    const ForceModel& forces() const { return m_system->forces; }

    std::shared_ptr<const System> m_system;
    double m_wantedStep;
    std::int64_t m_evaluations = 0;
};

/// Takes an adaptive stepper through exactly `span`, and returns how far it got: less only at a singularity.
double integrateAdaptively(Stepper& stepper, double span);

} // namespace orrery
