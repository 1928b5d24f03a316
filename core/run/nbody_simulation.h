#pragma once

#include "core/run/baseline.h"
#include "core/run/collisions.h"
#include "core/run/plan_review.h"
#include "core/run/simulation.h"
#include "core/run/step_watch.h"
#include "core/run/variations.h"

namespace orrery {

/// Gravity. Between two restarts it takes the steps of one method on one set of bodies. It restarts from the state at a
/// collision, a burn, an event with an outcome, or a review that changes the plan.
class NBodySimulation final : public Simulation {
public:
    /// The record of so many steps stays in the cache.
    static constexpr std::int64_t stepsInLanes = 512;

    explicit NBodySimulation(const Scenario& scenario);
    /// The same run from here on, made several times less accurate, with each body moved by its offset. It lists no
    /// events.
    NBodySimulation shadow(const std::vector<PastErrors::OfBody>& offsets) const;
    /// Follows these too, from the start. Such a run is never saved.
    void vary(Variations variations);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<NBodySimulation>(*this); }
    double time() const override { return m_clock.time(fixedStep()); }
    bool advance(double target, std::int64_t budget) override;
    double requestLanes(double target, std::vector<LaneRequest>& requests) override {
        return requestLanes(target, stepsInLanes, requests);
    }
    /// The same for at most so many steps.
    double requestLanes(double target, std::int64_t most, std::vector<LaneRequest>& requests);
    bool isAtStop() const override { return m_isAtStop; }
    Snapshot observe(double moment, bool diagnosed) const override;
    /// The same without diagnostics, and without the method's corrector. It is cheaper, and shows how two runs part.
    Snapshot glance(double moment) const;
    Vectors accelerations(const Snapshot& snapshot) const override;
    void transfer(const Archive& archive) override;

    const OrderedBodies& bodies() const { return *m_bodies; }
    /// Whether the last step ended in a merger or a removal.
    bool hasJustLostBodies() const { return m_steps == m_lastLoss; }
    std::int64_t steps() const { return m_steps; }

private:
    /// A copy of it holds a copy of the stepper.
    struct OwnStepper : std::unique_ptr<Stepper> {
        OwnStepper() = default;
        OwnStepper(const OwnStepper& other) : std::unique_ptr<Stepper>(other->clone()) {}
        OwnStepper(OwnStepper&&) = default;
        using std::unique_ptr<Stepper>::operator=;
    };

    const Scenario& scenario() const { return m_bodies->scenario; }
    const ForceModel& forces() const { return m_bodies->forces(); }
    Coarsening coarsening() const { return m_isShadow ? m_plan.method->coarsening : Coarsening(); }
    double fixedStep() const { return m_isShadow ? m_plan.step * m_plan.method->coarsening.step : m_plan.step; }

    // Stepping, in nbody_stepping.cpp. Each `take` is false if no step fits before the target.
    bool takeSteps(double target, std::int64_t budget);
    bool takeFixedSteps(double target, std::int64_t budget);
    bool takeExaminedStep(double target, bool landOnTarget);
    double nextStep(const Stepper& stepper, double direction) const;
    std::unique_ptr<Stepper> steppedBy(double span) const;
    void screen(const State& start, double step);
    TriedStep triedStep(const State& start, const State& end, double span) const;
    void requireFinishable(double target) const;
    [[noreturn]] void fail(const State& near) const;

    // What events do, in nbody_outcomes.cpp.
    Outcome outcomeAt(const Crossing& crossing) const;
    Event eventAt(const Crossing& crossing, const TriedStep& step) const;
    /// All that has happened by `end`, which lies `span` past the last step.
    std::shared_ptr<const EventList> eventsUpTo(const State& end, double span) const;
    /// Lists and settles what has happened in the first `fraction` of a step, which has led to `state`.
    void settle(const std::vector<Crossing>& crossings, const TriedStep& step, double fraction, const State& state);
    void bounce(const std::vector<Collision>& collisions, State state, double direction);
    /// False if the host program leaves the collisions to the scenario's rule. It takes out those that are parting.
    bool collideByHost(std::vector<Collision>& collisions, const State& state, double direction);
    /// The scenario now, with these motions.
    Scenario withMotions(const State& state) const;
    void restartWith(Scenario next, const State& before);
    std::vector<Event> bouncesOf(Stepper& stepper) const;
    void mergeAndRemove(const std::vector<Collision>& collisions, const std::vector<BodyId>& removed,
                        const State& state, double direction);
    void crossSwitch(double direction);
    void record(const std::vector<Event>& events);

    // Variations, in nbody_variations.cpp.
    /// The first layer of a stepper's state, and the others.
    State stateOf(const Stepper& stepper) const { return firstLayerOf(stepper.state()); }
    State changesOf(const Stepper& stepper) const { return otherLayersOf(stepper.state()); }
    State roughState() const { return firstLayerOf(m_stepper->roughState()); }
    State firstLayerOf(State layers) const;
    State otherLayersOf(State layers) const;
    std::unique_ptr<Stepper> variedStepper(const Variations& variations, const State& state, double moment,
                                           const State& changes, bool keepsSums) const;
    void sampleChaos(ChaosMeter& meter);
    std::shared_ptr<const VariedSnapshot> observeVariations(const Stepper& stepper, double moment, bool ends) const;
    void endVariations();

    // Restarting. Without `changes`, the variations are those of the present stepper.
    /// Returns the plan's error, if that was measured in choosing it.
    std::optional<ErrorRate> choosePlan(const State& state, double moment);
    void review();
    /// The scenario at a moment that `stepper` has reached, with the masses and spins that terms have changed by then.
    Scenario evolved(const Stepper& stepper, double moment) const;
    /// Goes on from `after` in place of `before`, with other bodies or forces. What that changes is no error.
    void rebuild(Scenario next, const State& before, State after, const Bounced& contacts, const State& changes = {});
    void restart(const State& state, double moment, const State& changes = {});
    void warnAtStart();
    MethodReport report() const;
    /// All of a snapshot but its state, events and diagnostics, for a stepper that has reached `moment`.
    Snapshot outlineAt(const Stepper& stepper, double moment) const;
    void transferBodies(const Archive& archive);
    void transferEventCount(const Archive& archive);

    std::shared_ptr<const OrderedBodies> m_bodies;
    Plan m_plan;
    std::string m_limitingBody;
    FastestMotion m_fastest;
    OwnStepper m_stepper;
    StepClock m_clock;
    PlanReview m_review;
    StepWatch m_watch;
    WarningList m_warnings;
    Baseline m_baseline;
    std::optional<Variations> m_variations;
    std::shared_ptr<const VariedSnapshot> m_lastVaried; // where they ended
    EventList m_events;
    /// The copy of them that snapshots share, or null until one is needed.
    mutable std::shared_ptr<const EventList> m_sharedEvents;
    std::int64_t m_steps = 0, m_lastLoss = -1;
    std::int64_t m_evaluations = 0; // by earlier steppers
    bool m_isShadow = false, m_isAtStop = false;
    /// Bodies that have just bounced still touch; time has to move on before they can again.
    bool m_justBounced = false;
    /// Whether the state is still the scenario's own.
    bool m_untouched = true;
    double m_treeError = 0;
};

} // namespace orrery
