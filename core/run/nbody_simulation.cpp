#include "core/run/nbody_simulation.h"

#include "core/nbody/integrators/granular.h"
#include "core/run/burns.h"
#include "core/run/pass_screen.h"

namespace orrery {
namespace {

/// As one list: for each body its host, the number of its companions, and those.
void transferPrimaries(const Archive& archive, std::vector<Primary>& primaries) {
    std::vector<Index> list;
    for (const Primary& primary : primaries) {
        list.insert(list.end(), {primary.host, std::ssize(primary.companions)});
        list.insert(list.end(), primary.companions.begin(), primary.companions.end());
    }
    archive.list("primaries", list, -1, static_cast<double>(primaries.size()) - 1);
    auto next = list.begin();
    for (Primary& primary : primaries) {
        archive.require(list.end() - next >= 2 && next[1] >= 0 && list.end() - next >= 2 + next[1], "primaries");
        primary = {next[0], {next + 2, next + 2 + next[1]}};
        archive.require(std::ranges::count(primary.companions, -1) == 0, "primaries");
        next += 2 + next[1];
    }
}

} // namespace

NBodySimulation::NBodySimulation(const Scenario& scenario) : m_clock(scenario.time), m_events(scenario.pastEvents) {
    validateBurns(scenario);
    auto bodies = std::make_shared<OrderedBodies>(scenario);
    State state = scenario.bodies.state().select(bodies->order);
    if (const auto origin = betterOrigin(bodies->forces(), state)) {
        bodies->system.forces.frame.origin = *origin;
        state.shift(*origin * -1);
    }
    m_bodies = std::move(bodies);
    const std::optional<ErrorRate> error = choosePlan(state, scenario.time);
    restart(state, scenario.time);
    m_baseline = Baseline(forces(), scenario.time, state);
    if (state.size() == 0)
        return;
    if (forces().tree && !forces().box)
        m_treeError = forces().treeError(state.position);
    else if (!isCollisionless(forces()))
        m_fastest = fastestMotionOf(forces(), state);
    warnAtStart();
    m_review.review({*m_bodies, m_plan, state, scenario.time, 0, 1, error}, true, m_warnings);
}

NBodySimulation NBodySimulation::shadow(const std::vector<PastErrors::OfBody>& offsets) const {
    NBodySimulation copy = *this;
    const double now = time();
    State state = stateOf(*m_stepper);
    for (Index i = 0; i < state.size() && !offsets.empty(); ++i)
        state.set(i, state[i] + offsets[m_bodies->order[i]].offset);
    copy.m_isShadow = true;
    copy.m_variations.reset();
    copy.m_untouched = false;
    if (forces().evolves())
        copy.rebuild(evolved(*m_stepper, now), state, state, {m_bodies->contacts, m_bodies->contactRate});
    else
        copy.restart(state, now);
    return copy;
}

void NBodySimulation::warnAtStart() {
    using Kind = Warning::Kind;
    const IntegratorSettings& asked = scenario().integrator;
    const NBody& settings = m_bodies->settings();
    const double now = time();
    const Index massless = forces().gm.size() - forces().massive;
    if (settings.collisions != "auto" && (m_bodies->radii.tail(massless).array() > 0).count() > 1)
        m_warnings.add({Kind::masslessCollisions, now});
    if (settings.events.approach > 0 && massless > mostWatchedTestParticles)
        m_warnings.add({Kind::masslessApproaches, now, "", "", {mostWatchedTestParticles}});
    const bool bounceWithin = m_bodies->bounceWithin(*m_plan.method);
    if (bounceWithin && forces().gm.size() > mostListedBouncers)
        m_warnings.add({Kind::unlistedBounces, now, "", "", {mostListedBouncers}});
    if (asked.method == "auto" && forces().tree && forces().softening == 0 && !bounceWithin)
        m_warnings.add({Kind::unsoftenedCrowd, now});
    if (!m_plan.method->adaptive && m_plan.step < asked.step)
        m_warnings.add({Kind::shortenedStep, now, "", "", {asked.step, m_plan.step}});
    if (m_fastest.body < 0)
        return;
    const Body &body = m_bodies->body(m_fastest.body), &partner = m_bodies->body(m_fastest.partner);
    if (const double rounding = 2e-16 * body.motion.position.norm() / (body.motion - partner.motion).position.norm();
        rounding > 1e-6)
        m_warnings.add({Kind::coarsePositions, now, body.name, partner.name, {rounding}});
}

std::optional<ErrorRate> NBodySimulation::choosePlan(const State& state, double moment) {
    const IntegratorSettings& asked = scenario().integrator;
    const ChosenPlan choice = state.size() == 0 ? ChosenPlan{{&methodForCrowds(), 1e30}}
                              : asked.method == "auto"
                                  ? automaticPlan(asked, m_bodies->system, state, moment)
                                  : ChosenPlan{planFor(integratorNamed(asked.method), asked, m_bodies->system, state)};
    m_plan = choice.plan;
    m_limitingBody = m_plan.limitingBody < 0 ? "" : m_bodies->body(m_plan.limitingBody).name;
    m_plan.limitingBody = -1; // rows change, and a saved run does not keep it
    return choice.error;
}

void NBodySimulation::restart(const State& state, double moment, const State& changes) {
    if (m_stepper) {
        m_evaluations += m_stepper->evaluations();
        m_baseline.add(m_stepper->sums());
    }
    if (m_variations) { // random variations that have been scaled back take no derivative of the spins with them
        const bool isGiven = changes.size() > 0;
        m_stepper = variedStepper(*m_variations, state, moment, isGiven ? changes : changesOf(*m_stepper),
                                  !(isGiven && m_variations->chaos));
    } else {
        m_stepper = m_plan.start({m_bodies, &m_bodies->system}, state, moment, coarsening());
    }
    m_clock = StepClock(moment);
    m_watch.start(*m_bodies, *m_plan.method, m_events, !m_isShadow);
    m_watch.setScreening(!m_isShadow && needsPassScreen(*m_bodies, m_plan, m_warnings));
}

Scenario NBodySimulation::evolved(const Stepper& stepper, double moment) const {
    return m_bodies->evolved(forces().at(moment).with(stepper.sums()));
}

void NBodySimulation::rebuild(Scenario next, const State& before, State after, const Bounced& contacts,
                              const State& changes) {
    const double moment = next.time;
    if (m_variations)
        evolveNeighbours(m_variations->parameters, forces().at(moment).with(m_stepper->sums()));
    m_baseline.add(forces().integrals(moment, before), -1);
    const bool rowsHaveChanged = after.size() == 0; // the scenario then holds the motions
    auto bodies = std::make_shared<OrderedBodies>(std::move(next), forces().at(moment).origin,
                                                  rowsHaveChanged ? std::vector<Primary>() : m_bodies->primaries);
    if (rowsHaveChanged)
        after = bodies->scenario.bodies.state().select(bodies->order);
    if (const auto origin = betterOrigin(bodies->forces(), after)) {
        Motion& old = bodies->system.forces.frame.origin;
        const Motion moved = old + *origin;
        after.shift(old - moved); // as it was rounded
        old = moved;
    }
    bodies->setContacts(contacts.contacts,
                        m_plan.method->adaptive ? contacts.rate : std::min(contacts.rate, 0.5 / fixedStep()));
    m_bodies = std::move(bodies);
    m_baseline.add(forces().integrals(moment, after), 1);
    if (m_plan.method->adaptive)
        m_plan.step = std::min(m_stepper->wantedStep(), forces().longestStep());
    if (after.size() == 0 || (!m_plan.method->suits(forces()) && scenario().integrator.method == "auto"))
        choosePlan(after, moment);
    restart(after, moment, changes);
    m_untouched = false;
}

void NBodySimulation::review() {
    State state = roughState();
    const double now = time();
    if (m_steps > 0 && (forces().evolves() || betterOrigin(forces(), state))) {
        state = stateOf(*m_stepper);
        rebuild(evolved(*m_stepper, now), state, state, {m_bodies->contacts, m_bodies->contactRate});
        state = stateOf(*m_stepper);
    }
    Plan present = m_plan;
    if (present.method->adaptive)
        present.step = m_stepper->wantedStep();
    if (m_review.review({*m_bodies, present, state, now, m_steps, coarsening().step}, false, m_warnings))
        return;

    const Integrator* before = m_plan.method;
    const std::optional<ErrorRate> error = choosePlan(state = stateOf(*m_stepper), now);
    restart(state, now);
    m_review.review({*m_bodies, m_plan, state, now, m_steps, coarsening().step, error}, true, m_warnings);
    if (m_plan.method != before)
        record({{.kind = Event::Kind::method, .time = now, .method = m_plan.method->id}});
}

MethodReport NBodySimulation::report() const {
    const bool adaptive = m_plan.method->adaptive;
    return {.method = m_plan.method->id,
            .adaptive = adaptive,
            .step = adaptive ? m_stepper->wantedStep() : fixedStep(),
            .tolerance = m_plan.tolerance,
            .limitingBody = m_limitingBody,
            .tree = forces().tree && !forces().box,
            .treeError = m_treeError,
            .warnings = m_warnings.all()};
}

Snapshot NBodySimulation::outlineAt(const Stepper& stepper, double moment) const {
    Snapshot snapshot;
    snapshot.time = moment;
    snapshot.steps = m_steps + (&stepper != m_stepper.get() ? 1 : 0);
    snapshot.evaluations = m_evaluations + stepper.evaluations();
    snapshot.report = report();
    snapshot.report.staysOnGpu = stepper.staysOnGpu();
    // Once masses have changed, the forces are made for them, so that energies and accelerations are of this moment.
    snapshot.ordered =
        forces().evolves()
            ? std::make_shared<OrderedBodies>(evolved(stepper, moment), forces().at(moment).origin, m_bodies->primaries)
            : m_bodies;
    snapshot.scenario = {snapshot.ordered, &snapshot.ordered->scenario};
    return snapshot;
}

Snapshot NBodySimulation::observe(double moment, bool diagnosed) const {
    const double rest = moment == time() ? 0 : m_clock.remaining(moment, fixedStep());
    const auto side = rest == 0 ? nullptr : steppedBy(rest);
    const Stepper& stepper = side ? *side : *m_stepper;
    State sorted = stateOf(stepper);
    if (!sorted.isFinite())
        fail(stateOf(*m_stepper));

    Snapshot snapshot = outlineAt(stepper, moment);
    snapshot.events = eventsUpTo(sorted, rest);
    if (const std::vector<Event> bounces = side ? bouncesOf(*side) : std::vector<Event>(); !bounces.empty()) {
        auto all = std::make_shared<EventList>(*snapshot.events);
        for (const Event& bounce : bounces)
            all->append(bounce);
        snapshot.events = std::move(all);
    }
    if (diagnosed) {
        snapshot.varied = observeVariations(stepper, moment, false);
        Baseline baseline = m_baseline;
        baseline.add(stepper.sums());
        Integrals integrals = forces().integrals(moment, sorted);
        if (snapshot.ordered != m_bodies) {
            baseline.add(integrals, -1);
            baseline.add(integrals = snapshot.ordered->forces().integrals(moment, sorted), 1);
        }
        snapshot.diagnostics = baseline.diagnose(integrals, scenario().units.gravitationalConstant());
    }

    // Before the first step, give back the very figures that came in, and not their round trip through the stepper.
    snapshot.state = m_untouched && moment == scenario().time && !forces().box
                         ? scenario().bodies.state()
                         : m_bodies->listed(std::move(sorted), moment);
    return snapshot;
}

Snapshot NBodySimulation::glance(double moment) const {
    const double rest = moment == time() ? 0 : m_clock.remaining(moment, fixedStep());
    std::unique_ptr<Stepper> side;
    if (rest != 0 && m_plan.method->adaptive) {
        side = steppedBy(rest);
    } else if (rest != 0) {
        (side = m_stepper->clone())->dropCorrector();
        side->advance(rest, 1);
    }
    const Stepper& stepper = side ? *side : *m_stepper;
    Snapshot snapshot = outlineAt(stepper, moment);
    snapshot.state = m_bodies->listed(firstLayerOf(stepper.roughState()), moment);
    if (!snapshot.state.isFinite())
        fail(stateOf(*m_stepper));
    return snapshot;
}

Vectors NBodySimulation::accelerations(const Snapshot& snapshot) const {
    const OrderedBodies& bodies = *snapshot.ordered;
    State state = snapshot.state.select(bodies.order);
    state.shift(bodies.forces().at(snapshot.time).origin * -1);
    Vectors sorted;
    bodies.forces().accelerate(forces().at(snapshot.time), state, sorted);
    return bodies.unsorted(sorted);
}

/// The forces as they were last made, which the listed masses and spins may have moved on from.
void NBodySimulation::transferBodies(const Archive& archive) {
    Scenario made = scenario();
    Motion origin = forces().frame.origin;
    std::vector<Index> resting;
    for (const RestingContact& contact : m_bodies->contacts)
        resting.insert(resting.end(), {contact.first, contact.second});
    double rate = m_bodies->contactRate;
    if (archive.has("time")) {
        archive.field("time", made.time);
        archive.field("origin.position", origin.position);
        archive.field("origin.velocity", origin.velocity);
        archive.list("resting", resting, 0, static_cast<double>(made.bodies.size() - 1));
        archive.field("contact_rate", rate);
    } else {
        origin = {};
    }
    std::vector<Primary> primaries = m_bodies->primaries;
    if (archive.has("primaries"))
        transferPrimaries(archive, primaries);
    if (forces().evolves()) {
        Eigen::Matrix<double, Eigen::Dynamic, 5> slow(made.bodies.size(), 5);
        for (Index i = 0; i < slow.rows(); ++i)
            slow.row(i) << made.bodies[i].mass, made.bodies[i].figure().spinPeriod, made.bodies[i].pole.transpose();
        archive.field("slow", slow);
        std::vector<double> meridians;
        for (const Body& body : made.bodies)
            meridians.push_back(body.figure().meridian);
        if (archive.has("meridians"))
            archive.field("meridians", meridians.data(), std::ssize(meridians));
        for (Index i = 0; i < slow.rows() && archive.isReading(); ++i) {
            Body& body = made.bodies.edit(i);
            archive.require(slow.row(i).allFinite() && (slow(i, 0) > 0) == (body.mass > 0), "slow");
            body.mass = slow(i, 0);
            body.pole = slow.row(i).tail<3>();
            if (slow(i, 1) != body.figure().spinPeriod)
                body.editFigure().spinPeriod = slow(i, 1);
            if (meridians[i] != body.figure().meridian)
                body.editFigure().meridian = meridians[i];
        }
    }
    if (!archive.isReading())
        return;
    m_untouched = made.time == scenario().time && !forces().evolves() && m_steps == 0;
    auto bodies = std::make_shared<OrderedBodies>(std::move(made), origin, std::move(primaries));
    std::vector<RestingContact> contacts;
    for (std::size_t k = 0; k + 1 < resting.size(); k += 2) {
        archive.require(resting[k] < resting[k + 1] && resting[k] < bodies->forces().massive && rate > 0, "resting");
        contacts.push_back({resting[k], resting[k + 1]});
    }
    bodies->setContacts(std::move(contacts), rate);
    m_bodies = std::move(bodies);
}

/// A file also lists the events since the last whole step, which that step will find again.
void NBodySimulation::transferEventCount(const Archive& archive) {
    std::int64_t count = m_events.size();
    if (archive.has("events"))
        archive.field("events", count);
    if (count >= m_events.size())
        return;
    EventList settled;
    for (Index i = 0; i < count; ++i)
        settled.append(m_events[i]);
    m_events = std::move(settled);
    m_sharedEvents.reset();
}

void NBodySimulation::transfer(const Archive& archive) {
    transferEventCount(archive);
    std::string method = m_plan.method->id;
    archive.text("method", method);
    archive.field("step", m_plan.step);
    archive.field("tolerance", m_plan.tolerance);
    archive.require(m_plan.step > 0, "step");
    archive.field("steps", m_steps);
    if (archive.has("plan.refinement")) {
        archive.field("plan.refinement", m_plan.refinement);
        archive.field("plan.calibration", m_plan.calibration);
        archive.field("plan.cost_ratio", m_plan.costRatio);
        m_review.transfer(archive.section("watch"));
    } else {
        m_plan = {m_plan.method, m_plan.step, m_plan.tolerance};
        m_review.bringForward(m_steps);
    }
    if (archive.has("warnings.kinds"))
        m_warnings.transfer(archive.section("warnings"));
    const double listedTime = scenario().time;
    transferBodies(archive.section("bodies"));
    if (archive.isReading()) {
        m_plan.method = &integratorNamed(method);
        requireSuitable(*m_plan.method, forces());
        State state = scenario().bodies.state().select(m_bodies->order);
        state.shift(forces().at(listedTime).origin * -1);
        m_clock.transfer(archive.section("clock"));
        m_watch = {};
        restart(state, time());
    }
    m_clock.transfer(archive.section("clock"));
    m_stepper->transfer(archive.section("stepper"));
    archive.field("evaluations", m_evaluations);
    archive.field("contacts_settled", m_justBounced);
    m_baseline.transfer(archive);
}

} // namespace orrery
