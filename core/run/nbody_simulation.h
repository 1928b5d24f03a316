#pragma once

#include "core/run/accuracy_watch.h"
#include "core/run/baseline.h"
#include "core/run/collisions.h"
#include "core/run/encounter_search.h"
#include "core/run/simulation.h"

namespace orrery {

/// Gravity. Between two stops it takes the steps of one method on one set of bodies. It stops, and starts anew from
/// the state there, at a collision, a burn, or a review that changes the plan.
class NBodySimulation final : public Simulation {
public:
    explicit NBodySimulation(const Scenario& scenario);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<NBodySimulation>(*this); }
    double time() const override { return m_clock.time(m_plan.step); }
    bool advance(double target, std::int64_t budget) override;
    Snapshot observe(double moment, bool diagnosed) const override;
    Vectors accelerations(const Snapshot& snapshot) const override;
    void transfer(const Archive& archive) override;

private:
    /// A copy of it holds a copy of the stepper.
    struct OwnStepper : std::unique_ptr<Stepper> {
        OwnStepper() = default;
        OwnStepper(const OwnStepper& other) : std::unique_ptr<Stepper>(other->clone()) {}
        using std::unique_ptr<Stepper>::operator=;
    };

    const Scenario& scenario() const { return m_bodies->scenario; }
    const ForceModel& forces() const { return m_bodies->forces(); }

    // Stepping, in nbody_stepping.cpp. Each `take` is false if no step fits before the target.
    bool takeFixedSteps(double target, std::int64_t budget);
    bool takeAdaptiveStep(double target);
    bool takeExaminedStep(double target, bool landOnTarget);
    double nextStep(const Stepper& stepper, double direction) const;
    std::unique_ptr<Stepper> steppedBy(double span) const;
    void collide(const std::vector<Encounter>& contacts, State state, double moment, double fraction, double step);
    /// All that has happened by `end`, which lies `span` past the last step.
    std::shared_ptr<const EventList> eventsUpTo(const State& end, double span) const;
    void crossSwitch(double direction);
    void requireFinishable(double target) const;
    [[noreturn]] void stop(const State& near) const;

    // Starting anew.
    void choosePlan(const State& state, double moment);
    void review(double direction);
    /// The scenario at a moment that `stepper` has reached, with the masses and spins that terms have changed by then.
    Scenario evolved(const Stepper& stepper, double moment, AccuracyWatch* watch) const;
    /// Goes on from `after` in place of `before`, with other bodies or forces. What that changes is no error.
    void rebuild(Scenario next, const State& before, State after, const Bounced& contacts);
    void restart(const State& state, double moment);
    void record(const std::vector<Event>& events);
    void warnAtStart();
    MethodReport report(double moment) const;
    void transferBodies(const Archive& archive);
    void transferEventCount(const Archive& archive);

    std::shared_ptr<const OrderedBodies> m_bodies;
    Plan m_plan;
    std::string m_limitingBody;
    Pace m_pace;
    OwnStepper m_stepper;
    StepClock m_clock;
    AccuracyWatch m_watch;
    Baseline m_baseline;
    std::shared_ptr<EventList> m_events;
    std::int64_t m_steps = 0;
    std::int64_t m_evaluations = 0; // by earlier steppers
    /// Bodies that have just bounced still touch; time has to move on before they can again.
    bool m_justBounced = false;
    /// Whether the state is still the scenario's own.
    bool m_untouched = true;
    double m_treeError = 0;
};

} // namespace orrery
