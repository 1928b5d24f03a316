#include "core/run/nbody_simulation.h"

#include "core/model/body_names.h"
#include "core/nbody/encounters/kepler_search.h"
#include "core/run/baseline.h"
#include "core/run/collisions.h"
#include "core/run/event_search.h"
#include "core/run/step_clock.h"

namespace orrery {
namespace {

/// Up to this many bodies, a run stops at the very moment of each collision. In a crowd they are settled after the
/// step.
constexpr Index exactCollisions = 100;

class NBodySimulation final : public Simulation {
public:
    explicit NBodySimulation(const Scenario& scenario)
        : m_roster(std::make_shared<OrderedBodies>(scenario)), m_clock(scenario.time) {
        const State state = scenario.bodies.state().select(m_roster->order);
        if (state.size() == 0)
            m_plan = {&integratorNamed("leapfrog"), 1e30};
        else
            replan(state);
        restart(state, scenario.time);
        m_baseline = Baseline(forces(), state);
        if (forces().tree && state.size() > 0)
            m_treeError = forces().treeError(state.position);
    }

    NBodySimulation(const NBodySimulation& other)
        : m_roster(other.m_roster), m_plan(other.m_plan), m_limitingBody(other.m_limitingBody),
          m_strongFieldBody(other.m_strongFieldBody), m_stepper(other.m_stepper->clone()), m_clock(other.m_clock),
          m_counts(other.m_counts), m_baseline(other.m_baseline), m_treeError(other.m_treeError),
          m_events(other.m_events) {}

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<NBodySimulation>(*this); }
    double time() const override { return m_clock.time(m_plan.step); }

    bool advance(double target, std::int64_t budget) override {
        while (budget > 0 && target != time()) {
            const std::int64_t before = m_counts.steps;
            if (!(watchesEvents(scenario()) ? takeWatchedStep(target)
                  : m_plan.method->adaptive ? takeAdaptiveStep(target)
                                            : takeFixedSteps(target, budget)))
                return true;
            budget -= std::max<std::int64_t>(1, m_counts.steps - before);
        }
        return target == time();
    }

    Snapshot observe(double moment) const override {
        const double rest = moment == time() ? 0 : m_clock.remaining(moment, m_plan.step);
        const auto side = rest == 0 ? nullptr : m_stepper->clone();
        if (side && !m_plan.method->adaptive)
            side->advance(rest, 1);
        else if (side && integrateAdaptively(*side, rest) != rest)
            stop(side->state());
        const Stepper& stepper = side ? *side : *m_stepper;
        // Before the first step, give back the very figures that came in, and not their round trip through the stepper.
        const State sorted = m_counts.steps == 0 && moment == scenario().time
                                 ? scenario().bodies.state().select(m_roster->order)
                                 : stepper.state();
        if (!sorted.isFinite())
            stop(m_stepper->state());

        Snapshot snapshot;
        snapshot.time = moment;
        snapshot.steps = m_counts.steps + (side ? 1 : 0);
        snapshot.evaluations = m_counts.evaluations + stepper.evaluations();
        snapshot.scenario = {m_roster, &m_roster->scenario};
        snapshot.state.position = m_roster->unsorted(sorted.position);
        snapshot.state.velocity = m_roster->unsorted(sorted.velocity);
        snapshot.events = m_events;
        snapshot.report = report();
        return snapshot;
    }

    Diagnostics diagnose(const Snapshot& snapshot) const override {
        return m_baseline.diagnose(forces().integrals(snapshot.state.select(m_roster->order)),
                                   scenario().units.gravitationalConstant());
    }

    Vectors accelerations(const Snapshot& snapshot) const override {
        Vectors sorted;
        forces().accelerate(snapshot.state.select(m_roster->order), sorted);
        return m_roster->unsorted(sorted);
    }

    void transfer(const Archive& archive) override {
        std::vector<char> method(m_plan.method->id.begin(), m_plan.method->id.end());
        archive.list("method", method, 32, 126);
        archive.field("step", m_plan.step);
        archive.field("tolerance", m_plan.tolerance);
        archive.field("guarded", m_plan.guarded);
        archive.require(m_plan.step > 0, "step");
        if (archive.isReading()) {
            m_plan.method = &integratorNamed({method.begin(), method.end()});
            requireSuitable(*m_plan.method, forces(), watchesEvents(scenario()));
            restart(scenario().bodies.state().select(m_roster->order), 0);
        }
        m_clock.transfer(archive.section("clock"));
        m_stepper->transfer(archive.section("stepper"));
        archive.field("steps", m_counts.steps);
        archive.field("evaluations", m_counts.evaluations);
        archive.field("contacts_settled", m_counts.contactsSettled);
        m_baseline.transfer(archive);
    }

private:
    const Scenario& scenario() const { return m_roster->scenario; }
    const ForceModel& forces() const { return m_roster->system.forces; }

    void replan(const State& state) {
        m_plan = makePlan(scenario().integrator, m_roster->system, state, watchesEvents(scenario()));
        m_limitingBody = m_plan.limitingBody < 0 ? "" : m_roster->body(m_plan.limitingBody).name;
        const Index deepest = bodyInStrongField(m_roster->system, state);
        m_strongFieldBody = deepest < 0 ? "" : m_roster->body(deepest).name;
    }

    void restart(const State& state, double moment) {
        const double step =
            m_stepper && m_plan.method->adaptive ? std::min(m_plan.step, m_stepper->wantedStep()) : m_plan.step;
        m_counts.evaluations += m_stepper ? m_stepper->evaluations() : 0;
        m_stepper = m_plan.method->make({{m_roster, &m_roster->system}, state, step, m_plan.tolerance});
        m_clock = StepClock(moment);
    }

    MethodReport report() const {
        MethodReport report{m_plan.method->id,
                            m_plan.method->adaptive,
                            m_plan.method->adaptive ? m_stepper->wantedStep() : m_plan.step,
                            m_plan.tolerance,
                            m_limitingBody,
                            forces().tree,
                            m_treeError,
                            ""};
        const auto spelled = [&](double step) { return formatQuantity(step, dimension::time, scenario().units, 3); };
        if (!m_strongFieldBody.empty())
            report.warning = Core::tr("%1 comes too near a black hole's radius for first-order relativity to hold.")
                                 .arg(displayName(m_strongFieldBody));
        else if (m_plan.step > m_plan.safeStep && !m_limitingBody.empty())
            report.warning = Core::tr("A step of %1 is too long for %2, which needs %3 or less.")
                                 .arg(spelled(m_plan.step), displayName(m_limitingBody), spelled(m_plan.safeStep));

        else if (m_plan.rough)
            report.warning = Core::tr("%1 was chosen for speed. It does not resolve close encounters; ias15 does.")
                                 .arg(m_plan.method->id);
        return report;
    }

    [[noreturn]] void stop(const State& near) const {
        const auto [first, second] = tightestPair(forces(), near.isFinite() ? near : m_stepper->state());
        throw Error(Core::tr("The run stopped at %1: “%2” and “%3” come too close for any step to follow. Give them "
                             "radii and turn collisions on, or set a softening length.")
                        .arg(describeTime(time(), scenario()), displayName(m_roster->body(first).name),
                             displayName(m_roster->body(second).name)),
                    Error::Cause::runStopped);
    }

    void record(const EventList& events) {
        if (events.empty())
            return;
        auto all = std::make_shared<EventList>(*m_events);
        for (const Event& event : events)
            all->append(event);
        m_events = all;
    }

    bool takeFixedSteps(double target, std::int64_t budget) {
        if (m_plan.guarded)
            budget = std::min(budget, guardInterval - m_counts.steps % guardInterval);
        const std::int64_t count = m_clock.stepsToward(target, m_plan.step, budget), sign = count < 0 ? -1 : 1;
        if (count == 0)
            return false;
        auto trial = m_stepper->clone();
        trial->advance(static_cast<double>(sign) * m_plan.step, sign * count);
        const State state = trial->state();
        if (!state.isFinite()) { // close in on the last good step
            if (count == sign)
                stop(m_stepper->state());
            return takeFixedSteps(target, sign * count / 2);
        }
        m_stepper = std::move(trial);
        m_clock.addSteps(count);
        m_counts.steps += sign * count;
        if (m_plan.guarded && m_counts.steps % guardInterval == 0 &&
            !isOrderly(m_roster->system, state, m_plan.step, guardInterval * m_plan.step)) {
            const double now = time();
            const Integrator* before = m_plan.method;
            replan(state);
            restart(state, now);
            if (m_plan.method != before) {
                EventList change;
                change.append({.kind = Event::Kind::method, .time = now, .method = m_plan.method->id});
                record(change);
            }
        }
        return true;
    }

    /// The signed size of the next step that `stepper` wants.
    double nextStep(const Stepper& stepper, double target) const {
        const double size = m_plan.method->adaptive ? stepper.wantedStep() : m_plan.step;
        if (m_plan.method->adaptive && !(size > std::max(1e-15 * std::abs(time()), 1e-100)))
            stop(stepper.state());
        return std::copysign(size, target - time());
    }

    bool takeAdaptiveStep(double target) {
        const double step = nextStep(*m_stepper, target);
        if (std::abs(step) > std::abs(m_clock.remaining(target, m_plan.step)))
            return false;
        if (m_stepper->attempt(step)) {
            m_clock.addSpan(step);
            ++m_counts.steps;
        }
        return true;
    }

    /// Tries a step on a copy, and takes it, or its part up to the first collision, if that ends before `target`.
    bool takeWatchedStep(double target) {
        auto trial = m_stepper->clone();
        double step = nextStep(*trial, target);
        while (!trial->attempt(step))
            step = nextStep(*trial, target);
        const State start = m_stepper->state(), end = trial->state();
        const Scalars* radii = scenario().nbody().collisions == "none" ? nullptr : &m_roster->radii;
        const EncounterQuery query{start, end, step, forces().massive, radii, scenario().nbody().events.approach};
        Encounters found = end.isFinite() ? findEncounters(query) : Encounters();
        const bool plunges = m_plan.method->keplerian && followClosePasses(forces(), query, found),
                   exact = plunges || start.size() <= exactCollisions;
        if (exact && m_counts.contactsSettled)
            std::erase_if(found.contacts, [](const Encounter& contact) { return contact.fraction == 0; });
        const double fraction = exact && !found.contacts.empty() ? found.contacts.front().fraction : 1, now = time();

        if (fraction == 1 && !end.isFinite())
            stop(start);
        StepClock after = m_clock;
        if (m_plan.method->adaptive)
            after.addSpan(step);
        else
            after.addSteps(step < 0 ? -1 : 1);
        const double then = fraction < 1 ? now + fraction * step : after.time(m_plan.step);
        if ((then - target) * step > 0)
            return false;

        if (fraction < 1) {
            trial = m_stepper->clone();
            if (m_plan.method->adaptive)
                integrateAdaptively(*trial, fraction * step);
            else if (fraction > 0)
                trial->advance(fraction * step, 1);
        }
        if (fraction < 1 && !trial->state().isFinite())
            stop(start);
        m_stepper = std::move(trial);
        m_clock = after;
        m_counts.steps += fraction > 0 ? 1 : 0;
        m_counts.contactsSettled = fraction == 0 && scenario().nbody().collisions == "bounce";
        const State reached = fraction < 1 ? m_stepper->state() : end;
        std::erase_if(found.approaches, [&](const Encounter& approach) { return approach.fraction > fraction; });
        record(approachEvents(*m_roster, found.approaches, reached, now, step));
        record(escapeEvents(*m_roster, start, reached, now, fraction * step));
        if (!found.contacts.empty())
            collide(found.contacts, reached, then, fraction, step);
        return true;
    }

    void collide(const std::vector<Encounter>& contacts, const State& state, double moment, double fraction,
                 double step) {
        std::vector<Collision> collisions;
        for (const Encounter& contact : contacts) {
            // The cubic only proposes the moment. If the bodies are not there yet, the next step finds them again.
            const double distance = (state[contact.first] - state[contact.second]).position.norm(),
                         touching = m_roster->radii[contact.first] + m_roster->radii[contact.second];
            if (fraction == 1 || (contact.fraction <= fraction + 1e-9 && distance < 1.001 * touching))
                collisions.push_back({m_roster->order[contact.first], m_roster->order[contact.second],
                                      (fraction - contact.fraction) * step});
        }
        Scenario after = scenario();
        after.time = moment;
        for (Index i = 0; i < state.size(); ++i)
            after.bodies.edit(m_roster->order[i]).motion = state[i];
        EventList events;
        resolveCollisions(after, collisions, step < 0 ? -1 : 1, events);
        record(std::move(events));
        m_baseline.add(forces().integrals(state), -1);
        m_roster = std::make_shared<OrderedBodies>(std::move(after));
        const State sorted = scenario().bodies.state().select(m_roster->order);
        m_baseline.add(forces().integrals(sorted), 1);
        restart(sorted, moment);
    }

    std::shared_ptr<const OrderedBodies> m_roster;
    Plan m_plan;
    std::string m_limitingBody, m_strongFieldBody;
    std::unique_ptr<Stepper> m_stepper;
    StepClock m_clock;
    struct {
        std::int64_t steps = 0;
        std::int64_t evaluations = 0; // by earlier steppers
        /// Bodies at rest on each other touch at every step; once they have been parted, time has to move on.
        bool contactsSettled = false;
    } m_counts;
    Baseline m_baseline;
    double m_treeError = 0;
    std::shared_ptr<const EventList> m_events = std::make_shared<EventList>(scenario().pastEvents);
};

} // namespace

System systemOf(const Scenario& scenario, const std::vector<Index>& order) {
    const std::vector<Index> parents = scenario.bodies.parentRows();
    std::vector<Index> place(order.size());
    for (Index i = 0; i < std::ssize(order); ++i)
        place[order[i]] = i;
    System system{ForceModel(scenario, order), {}};
    system.parents.reserve(order.size());
    for (const Index row : order)
        system.parents.push_back(parents[row] < 0 ? -1 : place[parents[row]]);
    return system;
}

bool watchesEvents(const Scenario& scenario) {
    return scenario.nbody().collisions != "none" || scenario.nbody().events.approach > 0 ||
           scenario.nbody().events.escape > 0;
}

std::unique_ptr<Simulation> makeNBodySimulation(const Scenario& scenario) {
    return std::make_unique<NBodySimulation>(scenario);
}

} // namespace orrery
