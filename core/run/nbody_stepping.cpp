#include "core/run/nbody_simulation.h"

#include "core/run/burns.h"
#include "core/run/event_search.h"

namespace orrery {
namespace {

/// Up to this many bodies, a run stops at the very moment of each collision. In a crowd with many at once, they are
/// settled after the step.
constexpr Index exactCollisions = 100;
/// Beyond these, a run would take months at the least.
constexpr double mostSteps = 1e13, mostOrbits = 1e12;

} // namespace

bool NBodySimulation::advance(double target, std::int64_t budget) {
    requireFinishable(target);
    while (budget > 0 && target != time()) {
        const double direction = target > time() ? 1 : -1, next = nextSwitchTime(*m_bodies, time(), direction);
        if (m_watch.stepsToReview(m_steps) <= 0 && forces().gm.size() > 0)
            review(direction);

        const std::int64_t before = m_steps;
        const bool switches = direction > 0 ? next < target : next >= target;
        const double goal = switches ? next : target;
        const bool examined = m_watch.searchesSteps() || m_watch.screensSteps();
        const bool stepped = goal != time() && (examined                  ? takeExaminedStep(goal, false)
                                                : m_plan.method->adaptive ? takeAdaptiveStep(goal)
                                                                          : takeFixedSteps(goal, budget));
        if (!stepped && !switches)
            return true;
        if (!stepped && goal != time())
            takeExaminedStep(goal, true);
        if (switches && goal == time())
            crossSwitch(direction);
        budget -= std::max<std::int64_t>(1, m_steps - before);
    }
    return target == time();
}

void NBodySimulation::requireFinishable(double target) const {
    const double span = std::abs(target - time());
    const auto spelled = [&](double time) { return formatQuantity(time, dimension::time, scenario().units, 2); };
    if (span > mostOrbits * m_pace.period && m_bodies->settings().collisions != "merge" && m_steps < 1000)
        throw Error(
            Core::tr("The run cannot finish: “%1” and “%2” go round each other every %3, which is %4 times by its end. "
                     "Make them one body, or run for less time.")
                .arg(m_bodies->shownName(m_pace.body), m_bodies->shownName(m_pace.partner), spelled(m_pace.period),
                     Core::number(span / m_pace.period, 2)),
            Error::Cause::runStopped);
    if (!m_plan.method->adaptive && span > mostSteps * m_plan.step &&
        (m_steps == 0 || scenario().integrator.method != "auto"))
        throw Error(Core::tr("The run cannot finish: at a step of %1 it would take %2 steps. Take a longer step, or "
                             "run for less time.")
                        .arg(spelled(m_plan.step), Core::number(span / m_plan.step, 2)),
                    Error::Cause::runStopped);
}

void NBodySimulation::stop(const State& near) const {
    const std::string when = describeTime(time(), scenario());
    if (forces().tree && m_plan.method->adaptive)
        throw Error(
            Core::tr(
                "The run stopped at %1: the tree's force has small jumps, which an adaptive method tries to follow. "
                "Set gravity to direct, or choose leapfrog.")
                .arg(when),
            Error::Cause::runStopped);
    const State state = near.isFinite() ? near : m_stepper->state();
    Vectors pull, others = Vectors::Zero(state.size(), 3);
    forces().pull(state.position, pull);
    if (forces().hasTerms())
        forces().evaluateTerms(forces().at(time()), state.position, state.velocity, pull, others, nullptr);
    if (Index row = 0;
        !(others.rowwise().norm().maxCoeff<Eigen::PropagateNaN>(&row) <= pull.rowwise().norm().maxCoeff()) &&
        pull.allFinite())
        throw Error(Core::tr("The run stopped at %1: the force terms on “%2” change too fast for any step to follow.")
                        .arg(when, m_bodies->shownName(row)),
                    Error::Cause::runStopped);
    const auto [first, second] = tightestPair(forces(), state);
    throw Error(Core::tr("The run stopped at %1: “%2” and “%3” come too close for any step to follow. Give them "
                         "radii and turn collisions on, or set a softening length.")
                    .arg(when, m_bodies->shownName(first), m_bodies->shownName(second)),
                Error::Cause::runStopped);
}

std::unique_ptr<Stepper> NBodySimulation::steppedBy(double span) const {
    auto side = m_stepper->clone();
    if (span != 0 && !m_plan.method->adaptive)
        side->advance(span, 1);
    else if (integrateAdaptively(*side, span) != span)
        stop(side->state());
    return side;
}

bool NBodySimulation::takeFixedSteps(double target, std::int64_t budget) {
    if (forces().gm.size() > 0)
        budget = std::min(budget, m_watch.stepsToReview(m_steps));
    const std::int64_t count = m_clock.stepsToward(target, m_plan.step, budget), sign = count < 0 ? -1 : 1;
    if (count == 0)
        return false;
    auto trial = m_stepper->clone();
    trial->advance(static_cast<double>(sign) * m_plan.step, sign * count);
    if (!trial->isFinite()) { // close in on the last good step
        if (count == sign)
            stop(m_stepper->state());
        return takeFixedSteps(target, sign * count / 2);
    }
    m_stepper = std::move(trial);
    m_clock.addSteps(count);
    m_steps += sign * count;
    m_untouched = false;
    return true;
}

/// The signed size of the next step that `stepper` wants.
double NBodySimulation::nextStep(const Stepper& stepper, double direction) const {
    const double size = m_plan.method->adaptive ? stepper.wantedStep() : m_plan.step;
    if (m_plan.method->adaptive && !(size > std::max(1e-15 * std::abs(time()), 1e-100)))
        stop(stepper.state());
    return std::copysign(size, direction);
}

bool NBodySimulation::takeAdaptiveStep(double target) {
    const double step = nextStep(*m_stepper, target - time());
    if (std::abs(step) > std::abs(m_clock.remaining(target, m_plan.step)))
        return false;
    if (m_stepper->attempt(step)) {
        m_clock.addSpan(step);
        ++m_steps;
        m_untouched = false;
    }
    return true;
}

/// Tries a step on a copy, and takes it, or its part up to the first collision, if that ends before `target`. With
/// `landOnTarget`, the step is the rest of the way there.
bool NBodySimulation::takeExaminedStep(double target, bool landOnTarget) {
    const double now = time();
    double step = m_clock.remaining(target, m_plan.step);
    auto trial = landOnTarget ? steppedBy(step) : m_stepper->clone();
    while (!landOnTarget && !trial->attempt(step = nextStep(*trial, target - now))) {
    }
    const State start = m_stepper->state(), end = trial->state();
    if (m_watch.screensSteps())
        m_watch.screenStep({*m_bodies, m_plan, start, now, m_steps}, step);

    const TriedStep tried{*m_bodies, start, end,
                          now,       step,  [&](double share) { return steppedBy(share * step)->state(); }};
    Encounters found =
        m_watch.searchesSteps() && step != 0 ? searchStep(tried, m_plan.method->longSteps) : Encounters();
    const bool exact = start.size() <= exactCollisions || found.contacts.size() <= 2 || !end.isFinite() ||
                       (m_plan.method->longSteps && start.size() <= 20 * exactCollisions);
    if (exact && m_justBounced)
        std::erase_if(found.contacts, [](const Encounter& contact) { return contact.fraction == 0; });
    const double fraction = exact && !found.contacts.empty() ? found.contacts.front().fraction : 1;
    if (fraction == 1 && !end.isFinite())
        stop(start);

    StepClock after = landOnTarget ? StepClock(target) : m_clock;
    if (!landOnTarget && m_plan.method->adaptive)
        after.addSpan(step);
    else if (!landOnTarget)
        after.addSteps(step < 0 ? -1 : 1);
    const double then = fraction < 1 ? now + fraction * step : after.time(m_plan.step);
    if ((then - target) * step > 0)
        return false;

    if (fraction < 1)
        trial = steppedBy(fraction * step);
    const State reached = fraction < 1 ? trial->state() : end;
    if (!reached.isFinite())
        stop(start);
    if (m_watch.searchesSteps() && step != 0)
        record(eventsIn(tried, fraction, reached, found.approaches));
    m_stepper = std::move(trial);
    m_clock = after;
    m_steps += fraction > 0 ? 1 : 0;
    m_untouched = m_justBounced = false;
    if (!found.contacts.empty())
        collide(found.contacts, reached, then, fraction, step);
    else if (const auto holding = contactsThatHold(*m_bodies, reached); holding.size() < m_bodies->contacts.size())
        rebuild(evolved(*m_stepper, then, &m_watch), reached, reached, {holding, m_bodies->contactRate});
    return true;
}

std::shared_ptr<const EventList> NBodySimulation::eventsUpTo(const State& end, double span) const {
    if (span == 0 || !m_watch.searchesSteps())
        return m_events;
    const EventSettings& watched = m_bodies->settings().events;
    const State start = m_stepper->state();
    const TriedStep part{*m_bodies, start, end,
                         time(),    span,  [&](double share) { return steppedBy(share * span)->state(); }};
    const std::vector<Event> latest = eventsIn(
        part, 1, end,
        watched.approach > 0 ? searchStep(part, m_plan.method->longSteps).approaches : std::vector<Encounter>());
    if (latest.empty())
        return m_events;
    auto all = std::make_shared<EventList>(*m_events);
    for (const Event& event : latest)
        all->append(event);
    return all;
}

void NBodySimulation::collide(const std::vector<Encounter>& contacts, State state, double moment, double fraction,
                              double step) {
    std::vector<Collision> collisions;
    for (const Encounter& contact : contacts) {
        // The search only proposes the moment. If the bodies are not there yet, the next step finds them again.
        const double distance = (state[contact.first] - state[contact.second]).position.norm(),
                     touching = m_bodies->radii[contact.first] + m_bodies->radii[contact.second];
        if (fraction == 1 || (contact.fraction <= fraction + 1e-9 && distance < 1.001 * touching))
            collisions.push_back({contact.first, contact.second, (fraction - contact.fraction) * step});
    }

    Scenario next = evolved(*m_stepper, moment, &m_watch);
    std::vector<Event> events;
    if (m_bodies->settings().collisions == "bounce") {
        const State before = state;
        const Bounced resting = bounceBodies(*m_bodies, collisions, moment, step < 0 ? -1 : 1, state, events);
        const bool hadContacts = !m_bodies->contacts.empty();
        rebuild(std::move(next), before, state, resting);
        m_justBounced = fraction == 0;
        if (hadContacts == resting.contacts.empty() || !m_plan.method->adaptive)
            m_watch.hurry(hadContacts == resting.contacts.empty()
                              ? m_steps
                              : m_steps + std::min(m_watch.stepsToReview(m_steps), leastReviewInterval));
    } else {
        for (Index i = 0; i < state.size(); ++i)
            next.bodies.edit(m_bodies->order[i]).motion = state[i];
        mergeBodies(*m_bodies, collisions, next, events);
        for (int number = 0; const Burn& burn : m_bodies->settings().burns) {
            if ((burn.time - moment) * step > 0 && next.bodies.find(burn.body) < 0)
                m_watch.warn('b', Core::tr("%1: “%2” has merged at %3, so its burn does not happen.")
                                      .arg("burns." + std::to_string(number), burn.body, describeTime(moment, next)));
            ++number;
        }
        rebuild(std::move(next), state, {}, {});
        m_pace = {};
        m_watch.hurry(m_steps + std::min(m_watch.stepsToReview(m_steps), leastReviewInterval));
    }
    record(events);
}

/// The state at the time of a switch is the one before it, so a run going forward stands just past it afterwards.
void NBodySimulation::crossSwitch(double direction) {
    const double now = time();
    const State before = m_stepper->state();
    State after = before;
    record(applyBurns(*m_bodies, now, direction, after));
    rebuild(evolved(*m_stepper, direction > 0 ? std::nextafter(now, INFINITY) : now, &m_watch), before, after,
            {m_bodies->contacts, m_bodies->contactRate});
    m_watch.hurry(m_steps);
}

} // namespace orrery
