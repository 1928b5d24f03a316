#include "core/run/nbody_simulation.h"

#include "core/model/host_functions.h"
#include "core/run/burns.h"

namespace orrery {
namespace {

/// Events that are this near in a step, as a share of it, happen together.
constexpr double sameMoment = 1e-9;

/// The body that an event with the outcome `remove` takes away.
Index lighterOf(const Crossing& crossing, const ForceModel& forces) {
    const auto rank = [&](Index row) { return std::pair(forces.gm[row], -row); };
    return crossing.other < 0 || rank(crossing.body) < rank(crossing.other) ? crossing.body : crossing.other;
}

} // namespace

Outcome NBodySimulation::outcomeAt(const Crossing& crossing) const {
    const bool stops = crossing.function >= 0 && hostFunctionsOf(scenario()).events[crossing.function].stops;
    const Outcome outcome = stops ? Outcome::stop : outcomeOf(crossing.kind, m_bodies->settings().events);
    return outcome == Outcome::stop && m_isShadow ? Outcome::carryOn : outcome;
}

Event NBodySimulation::eventAt(const Crossing& crossing, const TriedStep& step) const {
    if (crossing.function >= 0)
        return {.kind = crossing.kind,
                .time = step.time + crossing.fraction * step.span,
                .a = hostFunctionsOf(scenario()).events[crossing.function].name};
    const Body& body = m_bodies->body(crossing.body);
    return {.kind = crossing.kind,
            .time = step.time + crossing.fraction * step.span,
            .a = body.name,
            .b = crossing.other < 0 ? "" : m_bodies->body(crossing.other).name,
            .distance = crossing.distance,
            .body = body.id};
}

std::vector<Event> NBodySimulation::bouncesOf(Stepper& stepper) const {
    std::vector<Bounce> bounces = stepper.takeBounces();
    std::ranges::stable_sort(bounces, {}, [&](const Bounce& one) { return std::abs(one.time - scenario().time); });
    std::vector<Event> events;
    for (const auto& [first, second, when] : m_isShadow ? std::vector<Bounce>() : bounces) {
        const Body &a = m_bodies->body(first), &b = m_bodies->body(second);
        events.push_back({.kind = Event::Kind::bounce,
                          .time = when,
                          .a = a.name,
                          .b = b.name,
                          .distance = a.radius + b.radius,
                          .body = a.id});
    }
    return events;
}

void NBodySimulation::record(const std::vector<Event>& events) {
    if (events.empty() || m_isShadow)
        return;
    for (const Event& event : events)
        m_events.append(event);
    m_sharedEvents.reset();
}

std::shared_ptr<const EventList> NBodySimulation::eventsUpTo(const State& end, double span) const {
    if (!m_sharedEvents)
        m_sharedEvents = std::make_shared<EventList>(m_events);
    if (span == 0 || m_isShadow || !m_watch.searches(time(), span))
        return m_sharedEvents;
    const State start = stateOf(*m_stepper);
    const TriedStep part = triedStep(start, end, span);
    std::shared_ptr<EventList> all;
    for (const Crossing& crossing : m_watch.search(part)) {
        if (crossing.kind == Event::Kind::merge)
            continue;
        all = all ? all : std::make_shared<EventList>(m_events);
        all->append(eventAt(crossing, part));
    }
    return all ? all : m_sharedEvents;
}

void NBodySimulation::settle(const std::vector<Crossing>& crossings, const TriedStep& step, double fraction,
                             const State& state) {
    std::vector<Event> events;
    std::vector<Collision> collisions;
    std::vector<BodyId> removed;
    for (const Crossing& crossing : crossings) {
        const bool isContact = crossing.kind == Event::Kind::merge;
        if (crossing.fraction > fraction + (isContact ? sameMoment : 0))
            break;
        const Outcome outcome = outcomeAt(crossing);
        const Index lighter = lighterOf(crossing, forces());
        // A run on the side only proposes a contact. If the bodies are not there yet, the next step finds them again.
        if (isContact) {
            const double touching = m_bodies->radii[crossing.body] + m_bodies->radii[crossing.other];
            if (crossing.distance > (1 + 1e-6) * touching ||
                (fraction < 1 && crossing.fraction > fraction - sameMoment &&
                 forces().instantAt(time(), state).between(crossing.other, crossing.body).position.norm() >=
                     1.001 * touching))
                continue;
        }
        m_isAtStop |= outcome == Outcome::stop;
        if (outcome == Outcome::remove)
            removed.push_back(m_bodies->body(lighter).id);
        if (isContact && outcome != Outcome::remove) {
            collisions.push_back({crossing.body, crossing.other, (fraction - crossing.fraction) * step.span});
            continue;
        }
        Crossing listed = crossing;
        if (isContact && listed.body == lighter)
            std::swap(listed.body, listed.other);
        events.push_back(eventAt(listed, step));
        m_watch.noteListed(listed);
    }
    record(events);

    const double direction = step.span < 0 ? -1 : 1;
    if (!collisions.empty() || !removed.empty())
        endVariations();
    if (removed.empty() && collideByHost(collisions, state, direction)) {
        m_justBounced = fraction == 0;
        return;
    }
    const bool bounces = m_bodies->settings().collisions == "bounce";
    if (bounces && !collisions.empty()) {
        bounce(std::exchange(collisions, {}), state, direction);
        m_justBounced = fraction == 0;
        if (!removed.empty())
            mergeAndRemove({}, removed, stateOf(*m_stepper), direction);
    } else if (!collisions.empty() || !removed.empty()) {
        mergeAndRemove(collisions, removed, state, direction);
    } else if (const auto holding = contactsThatHold(*m_bodies, state);
               fraction < 1 || holding.size() < m_bodies->contacts.size()) {
        m_justBounced = fraction == 0;
        rebuild(evolved(*m_stepper, time()), state, state, {holding, m_bodies->contactRate});
    }
}

void NBodySimulation::bounce(const std::vector<Collision>& collisions, State state, double direction) {
    std::vector<Event> events;
    const State before = state;
    bringCopiesTogether(*m_bodies, collisions, time(), state);
    const Bounced resting = bounceBodies(*m_bodies, collisions, time(), direction, state, events);
    const bool restingHasChanged = m_bodies->contacts.empty() != resting.contacts.empty();
    rebuild(evolved(*m_stepper, time()), before, state, resting);
    if (restingHasChanged || !m_plan.method->adaptive)
        m_review.bringForward(m_steps + (restingHasChanged ? 0 : leastReviewInterval));
    record(events);
}

Scenario NBodySimulation::withMotions(const State& state) const {
    Scenario now = evolved(*m_stepper, time());
    for (Index i = 0; i < state.size(); ++i)
        now.bodies.edit(m_bodies->order[i]).motion = state[i];
    return now;
}

bool NBodySimulation::collideByHost(std::vector<Collision>& collisions, const State& state, double direction) {
    if (collisions.empty() || !hostFunctionsOf(scenario()).collision)
        return false;
    std::erase_if(collisions, [&](const Collision& one) {
        const Motion apart = forces().instantAt(time(), state).between(one.first, one.second);
        return apart.position.dot(apart.velocity) * direction > 0;
    });
    State near = state;
    bringCopiesTogether(*m_bodies, collisions, time(), near);
    Scenario next = withMotions(near);
    std::vector<Event> events;
    if (!orrery::collideByHost(*m_bodies, collisions, forces().at(time()).origin, next, events))
        return false;
    record(events);
    restartWith(std::move(next), state);
    return true;
}

void NBodySimulation::mergeAndRemove(const std::vector<Collision>& collisions, const std::vector<BodyId>& removed,
                                     const State& state, double direction) {
    const double now = time();
    State near = state;
    bringCopiesTogether(*m_bodies, collisions, now, near);
    Scenario next = withMotions(near);
    std::vector<Event> events;
    if (!collisions.empty())
        mergeBodies(*m_bodies, collisions, next, events);
    if (!removed.empty()) {
        std::vector<bool> flagged;
        for (const Body& body : next.bodies)
            flagged.push_back(std::ranges::count(removed, body.id) > 0);
        removeBodies(next, flagged);
    }
    for (double number = 0; const Burn& burn : m_bodies->settings().burns) {
        if ((burn.time - now) * direction > 0 && next.bodies.find(burn.body) < 0)
            m_warnings.add({Warning::Kind::cancelledBurn, now, burn.body, "", {number}});
        ++number;
    }
    record(events);
    restartWith(std::move(next), state);
}

/// With other bodies, whose motions the scenario holds.
void NBodySimulation::restartWith(Scenario next, const State& before) {
    rebuild(std::move(next), before, {}, {});
    m_fastest = {};
    m_lastLoss = m_steps;
    m_review.bringForward(m_steps + leastReviewInterval);
}

/// The state at the time of a switch is the one before it, so a run going forward stands just past it afterwards.
void NBodySimulation::crossSwitch(double direction) {
    const double now = time();
    const State before = stateOf(*m_stepper);
    State after = before;
    record(applyBurns(*m_bodies, now, direction, after));
    State changes;
    if (m_variations)
        varyBurns(*m_bodies, m_variations->parameters, forces().at(now).with(m_stepper->sums()), direction, before,
                  changes = changesOf(*m_stepper));
    rebuild(evolved(*m_stepper, direction > 0 ? std::nextafter(now, INFINITY) : now), before, after,
            {m_bodies->contacts, m_bodies->contactRate}, changes);
    if (m_variations) {
        after = stateOf(*m_stepper);
        varyTermSwitches(*m_bodies, m_variations->parameters, direction, after, changes);
        restart(after, time(), changes);
    }
    m_review.bringForward(m_steps);
}

} // namespace orrery
