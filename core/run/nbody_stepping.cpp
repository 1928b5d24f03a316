#include "core/run/nbody_simulation.h"

#include "core/nbody/integrators/steps_ahead.h"
#include "core/run/burns.h"
#include "core/run/pass_screen.h"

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
    m_isAtStop = false;
    while (budget > 0 && target != time() && !m_isAtStop) {
        const double direction = target > time() ? 1 : -1, next = nextSwitchTime(*m_bodies, time(), direction);
        if (m_review.stepsToReview(m_steps) <= 0 && forces().gm.size() > 0)
            review();

        std::int64_t most = budget;
        if (ChaosMeter* meter = m_variations && m_variations->chaos ? &*m_variations->chaos : nullptr) {
            if (meter->stepsToSample(m_steps) <= 0)
                sampleChaos(*meter);
            most = std::min(most, meter->stepsToSample(m_steps));
        }

        const std::int64_t before = m_steps;
        const bool switches = direction > 0 ? next < target : next >= target;
        const double goal = switches ? next : target;
        const bool stepped = goal != time() && takeSteps(goal, most);
        if (!stepped && !switches)
            return true;
        if (!stepped && goal != time())
            takeExaminedStep(goal, true);
        if (switches && goal == time())
            crossSwitch(direction);
        budget -= std::max<std::int64_t>(1, m_steps - before);
    }
    return target == time() || m_isAtStop;
}

double NBodySimulation::requestLanes(double target, std::int64_t most, std::vector<LaneRequest>& requests) {
    const std::int64_t count = m_plan.method->adaptive ? 0 : m_clock.stepsToward(target, fixedStep(), most);
    const std::size_t before = requests.size();
    if (count != 0)
        m_stepper->requestLane(std::copysign(fixedStep(), target - time()), std::abs(count), requests);
    return requests.size() > before ? m_clock.timeAfter(count, fixedStep()) : target;
}

bool NBodySimulation::takeSteps(double target, std::int64_t budget) {
    const double now = time(), step = nextStep(*m_stepper, target - now);
    if (m_watch.isDueToLook(now, step, m_steps))
        m_watch.lookAhead({*m_bodies, m_plan, roughState(), now, step, 0}, m_steps);
    double quietSteps = m_watch.quietTime(now, step) / std::abs(step);
    if (quietSteps < 1 && m_watch.searches(now, step))
        return takeExaminedStep(target, false);
    if (quietSteps < 1) { // the screen needs only the start of the step
        screen(roughState(), step);
        quietSteps = 1;
    }
    if (!m_plan.method->adaptive)
        return takeFixedSteps(target, static_cast<std::int64_t>(std::min(quietSteps, static_cast<double>(budget))));

    // By the rounded time, so that a run to the very end of a step takes that step.
    StepClock after = m_clock;
    after.addSpan(step);
    if ((after.time(fixedStep()) - target) * step > 0)
        return false;
    if (m_stepper->attempt(step)) {
        m_clock = after;
        ++m_steps;
        m_untouched = m_justBounced = false;
    }
    return true;
}

void NBodySimulation::requireFinishable(double target) const {
    const double span = std::abs(target - time());
    const auto spelled = [&](double time) { return formatQuantity(time, dimension::time, scenario().units, 2); };
    const auto mayMerge = [&] {
        const State state = stateOf(*m_stepper);
        const Index body = m_fastest.body, partner = m_fastest.partner;
        return m_bodies->settings().collisions == "merge" ||
               (m_bodies->settings().collisions == "auto" &&
                conicShape(state[body] - state[partner], forces().gm[body] + forces().gm[partner]).periapsis <
                    m_bodies->radii[body] + m_bodies->radii[partner]);
    };
    if (span > mostOrbits * m_fastest.period && m_steps < 1000 && !mayMerge())
        throw Error(
            Core::tr("The run cannot finish: “%1” and “%2” go round each other every %3, which is %4 times by its end. "
                     "Make them one body, or run for less time.")
                .arg(m_bodies->shownName(m_fastest.body), m_bodies->shownName(m_fastest.partner),
                     spelled(m_fastest.period), Core::number(span / m_fastest.period, 2)),
            Error::Cause::runStopped);
    if (!m_plan.method->adaptive && span > mostSteps * m_plan.step &&
        (m_steps == 0 || scenario().integrator.method != "auto"))
        throw Error(Core::tr("The run cannot finish: at a step of %1 it would take %2 steps. Take a longer step, or "
                             "run for less time.")
                        .arg(spelled(m_plan.step), Core::number(span / m_plan.step, 2)),
                    Error::Cause::runStopped);
}

void NBodySimulation::fail(const State& near) const {
    const std::string when = describeTime(time(), scenario());
    if (forces().tree && m_plan.method->adaptive)
        throw Error(
            Core::tr(
                "The run stopped at %1: the tree's force has small jumps, which an adaptive method tries to follow. "
                "Set gravity to direct, or choose leapfrog.")
                .arg(when),
            Error::Cause::runStopped);
    const State state = near.isFinite() ? near : stateOf(*m_stepper);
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
        fail(stateOf(*side));
    return side;
}

bool NBodySimulation::takeFixedSteps(double target, std::int64_t budget) {
    if (forces().gm.size() > 0)
        budget = std::min(budget, m_review.stepsToReview(m_steps));
    const std::int64_t count = m_clock.stepsToward(target, fixedStep(), budget), sign = count < 0 ? -1 : 1;
    if (count == 0)
        return false;
    auto trial = m_stepper->clone();
    trial->advance(static_cast<double>(sign) * fixedStep(), sign * count);
    if (!trial->isFinite()) { // close in on the last good step
        if (count == sign)
            fail(stateOf(*m_stepper));
        return takeFixedSteps(target, sign * count / 2);
    }
    m_stepper = std::move(trial);
    record(bouncesOf(*m_stepper));
    m_clock.addSteps(count);
    m_steps += sign * count;
    m_untouched = m_justBounced = false;
    return true;
}

/// The signed size of the next step that `stepper` wants.
double NBodySimulation::nextStep(const Stepper& stepper, double direction) const {
    if (!m_plan.method->adaptive)
        return std::copysign(fixedStep(), direction);
    double size = stepper.wantedStep();
    if (std::ranges::any_of(forces().terms, [](const ForceTerm& term) { return bool{term.longestStepAt}; }))
        size = std::min(size, std::max(forces().longestStep(time(), stateOf(stepper)), 1e-14 * std::abs(time())));
    if (!(size > std::max(1e-15 * std::abs(time()), 1e-100)))
        fail(stateOf(stepper));
    return std::copysign(size, direction);
}

void NBodySimulation::screen(const State& start, double step) {
    screenStep(*m_bodies, m_plan, start, time(), step, m_warnings);
    m_watch.setScreening(needsPassScreen(*m_bodies, m_plan, m_warnings));
}

TriedStep NBodySimulation::triedStep(const State& start, const State& end, double span) const {
    return {*m_bodies, *m_plan.method, start, end, time(), span, [this, span](double fraction) {
                return stateOf(*steppedBy(fraction * span));
            }};
}

/// Tries a step on a copy, and takes it, or its part up to the first event that changes the run, if that ends before
/// `target`. With `landOnTarget`, the step is the rest of the way there.
bool NBodySimulation::takeExaminedStep(double target, bool landOnTarget) {
    const double now = time();
    const State start = stateOf(*m_stepper);
    double step = m_clock.remaining(target, fixedStep());
    auto trial = landOnTarget ? steppedBy(step) : m_stepper->clone();
    while (!landOnTarget && !trial->attempt(step = nextStep(*trial, target - now))) {
    }
    const State end = stateOf(*trial);
    if (m_watch.screens(now, step))
        screen(roughState(), step);

    const TriedStep tried = triedStep(start, end, step);
    std::vector<Crossing> crossings = m_watch.search(tried);
    const auto isContact = [](const Crossing& crossing) { return crossing.kind == Event::Kind::merge; };
    const bool exact = start.size() <= exactCollisions || std::ranges::count_if(crossings, isContact) <= 2 ||
                       !end.isFinite() || (m_plan.method->longSteps && start.size() <= 20 * exactCollisions);
    if (exact && m_justBounced)
        std::erase_if(crossings,
                      [&](const Crossing& crossing) { return isContact(crossing) && crossing.fraction == 0; });
    const auto first = std::ranges::find_if(crossings, [&](const Crossing& crossing) {
        return (exact && isContact(crossing)) || outcomeAt(crossing) == Outcome::stop ||
               (outcomeAt(crossing) == Outcome::remove && (exact || !isContact(crossing)));
    });
    const double fraction = first == crossings.end() ? 1 : first->fraction;
    if (fraction == 1 && !end.isFinite())
        fail(start);

    StepClock after = landOnTarget ? StepClock(target) : m_clock;
    if (!landOnTarget && m_plan.method->adaptive)
        after.addSpan(step);
    else if (!landOnTarget)
        after.addSteps(step < 0 ? -1 : 1);
    const double then = fraction < 1 ? now + fraction * step : after.time(fixedStep());
    if ((then - target) * step > 0)
        return false;

    if (fraction < 1)
        trial = steppedBy(fraction * step);
    const State cut = fraction < 1 ? stateOf(*trial) : State(), &reached = fraction < 1 ? cut : end;
    if (!reached.isFinite())
        fail(start);
    m_stepper = std::move(trial);
    record(bouncesOf(*m_stepper));
    m_clock = fraction < 1 ? StepClock(then) : after;
    m_steps += fraction > 0 ? 1 : 0;
    m_untouched = m_justBounced = false;
    settle(crossings, tried, fraction, reached);
    return true;
}

} // namespace orrery
