#include "core/run/accuracy_watch.h"

#include "core/model/body_names.h"
#include "core/nbody/encounters/close_pairs.h"
#include "core/nbody/encounters/shells.h"

namespace orrery {
namespace {

constexpr std::int64_t longestReviewInterval = 2048;
/// A pass gets a warning if it puts a body off by this share of its speed.
constexpr double passTolerance = 1e-5;
/// The gathered error that gets a warning, as a share of an orbit.
constexpr double untrustworthy = 0.01;

enum Topic : char { longStep = 's', quickPass = 'p', termDoubt = 't', lostAccuracy = 'a', missedGoal = 'g' };

/// The first pass of two bodies, neither of which orbits the other, that the step from here is too long for.
std::optional<RowPair> quickPassIn(const System& system, const Plan& plan, const State& state, double span,
                                   const std::function<bool(const RowPair&)>& isKnown) {
    const Index centre = centreOf(system.forces);
    const auto pairs =
        ClosePairs(system.forces, state, span, centre).unresolved(plan.method->resolution, passTolerance);
    if (pairs.empty())
        return std::nullopt;
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    for (const RowPair& pair : pairs) {
        const auto isHeld = [&](Index body) { // for the passer-by of a planet, naming it as `parent` is not enough
            return hierarchy.planetOf(body) == body ||
                   std::isfinite(shapeAboutHost(hierarchy, system.forces, state, body).apoapsis);
        };
        const bool family = centre >= 0 && hierarchy.planetOf(pair.first) == hierarchy.planetOf(pair.second) &&
                            isHeld(pair.first) && isHeld(pair.second);
        if (!family && !isKnown(pair))
            return pair;
    }
    return std::nullopt;
}

} // namespace

bool AccuracyWatch::review(const Subject& run, double direction, bool fresh) {
    const OrderedBodies& bodies = run.bodies;
    const ForceModel& forces = bodies.forces();
    const IntegratorSettings& settings = bodies.scenario.integrator;
    const bool automatic = settings.method == "auto" && !isCollisionless(forces);
    if (!std::isnan(m_rate)) {
        if (const std::string loss = lossWarning(run.time, bodies.scenario); !loss.empty())
            warn(lostAccuracy, loss);
        m_error = accuracyAt(run.time);
        m_drift += m_growth * std::abs(run.time - m_time);
    }
    m_time = run.time;

    std::int64_t interval = fresh ? leastReviewInterval : std::min(2 * m_interval, longestReviewInterval);
    if (!run.plan.method->adaptive && (run.steps == 0 || !isCollisionless(forces))) {
        const Limit limit = run.plan.method->timescale(bodies.system, run.state);
        if (!automatic)
            judgeStep(run, limit);
        if (!(std::abs(limit.time / std::exchange(m_lastTimescale, limit.time) - 1) < 0.1) &&
            std::isfinite(limit.time) && run.plan.method->tolerance == 0)
            interval = std::max(leastReviewInterval, interval / 4);
    }
    if (automatic && !fresh && (interval = stepsThatHold(run.plan, settings, bodies.system, run.state, interval)) == 0)
        return false;
    if (std::ranges::any_of(forces.terms, [](const ForceTerm& term) { return bool{term.evolve}; }))
        interval = leastReviewInterval;

    if ((fresh || run.steps >= m_nextProbe) && !isCollisionless(forces)) {
        if (automatic && !fresh && run.plan.costRatio > 1.5)
            return false; // what ruled a cheaper plan out may have passed
        const ErrorRate rate = probe(run.plan, bodies.system, run.state, run.time);
        m_nextProbe = run.steps +
                      std::max<std::int64_t>(100 * rate.steps, std::min<std::int64_t>(run.steps, 1000 * rate.steps)) +
                      1;
        const bool missed = automatic && rate.perOrbit > outlierAllowance * goalOf(settings);
        if (missed && !fresh && !run.plan.method->adaptive)
            return false;
        m_rate = rate.perTime;
        m_growth = rate.growth;
        m_worstBody = rate.body < 0 ? "" : bodies.body(rate.body).name;
        if (missed && rate.perOrbit > outlierAllowance * accuracyGoal && rate.body >= 0)
            warn(missedGoal,
                 Core::tr("At %1, %2 gains an error of %3 of its orbit in each turn, and no method does better.")
                     .arg(describeTime(run.time, bodies.scenario), bodies.shownName(rate.body),
                          Core::number(rate.perOrbit, 1)));
    }
    const Vectors none;
    for (const ForceTerm& term : forces.terms)
        if (const auto doubt = term.doubt ? term.doubt(term, {forces.at(run.time), forces, forces.gm,
                                                              run.state.position, run.state.velocity, none})
                                          : std::nullopt)
            warn(bodies, run.time, *doubt);

    m_searches = watchesEvents(bodies.settings());
    // In a crowd the search is dear, and one pass is enough to show that the method does not suit.
    const bool shown =
        run.state.size() > 1000 && ('\n' + m_warnings).find(std::string{'\n', quickPass}) != std::string::npos;
    m_screens = !automatic && !shown && run.plan.method->tolerance == 0 && !isCollisionless(forces) &&
                !isFull(quickPass) && forces.massive > 0;
    m_interval = interval;
    m_nextReview = run.steps + lookAhead(run, direction, interval);
    return true;
}

/// Clears the flags for searching and screening where the shells of the orbits show no need. Returns for how many steps
/// the flags hold.
std::int64_t AccuracyWatch::lookAhead(const Subject& run, double direction, std::int64_t steps) {
    const System& system = run.bodies.system;
    const ForceModel& forces = system.forces;
    const NBody& settings = run.bodies.settings();
    if (!(m_searches || m_screens) || run.plan.method->adaptive || !forces.hasCentre() ||
        forces.anyTerm(&ForceTerm::isAbrupt))
        return steps;
    const Hierarchy hierarchy = Hierarchy::nested(system, run.state);
    const Shells shells(hierarchy, forces, run.state);
    const Scalars radii = settings.collisions == "none" ? Scalars::Zero(run.state.size()) : run.bodies.radii;
    const Scalars stepSizes = stepsByHost(run.plan, hierarchy, forces, run.state);

    std::vector<bool> quick;
    for (const std::int64_t count : {steps, std::max(leastReviewInterval, steps / 8)}) {
        const double horizon = static_cast<double>(count) * run.plan.step;
        quick.assign(run.state.size(), false);
        if (m_screens)
            shells.flagQuickPasses(stepSizes, horizon, run.plan.method->resolution, passTolerance, quick);

        bool searches = !settings.events.transit.isZero(0);
        for (Index i = 0; i < run.state.size() && settings.events.escape > 0; ++i)
            searches |= hierarchy.hosts[i] == hierarchy.root && shells.shapeOf(i).apoapsis > settings.events.escape / 2;
        const auto stopAtFirst = [&](Index, Index) { return !(searches = true); };
        if (m_searches && !searches)
            shells.findMeetings(radii, settings.events.approach, system.parents, horizon, false, stopAtFirst);
        const auto suspects = std::count(quick.begin() + forces.massive, quick.end(), true);
        if (!searches && std::ranges::count(quick, true) == 0) {
            m_searches = m_screens = false;
            return count;
        }
        if (searches || run.state.size() < 8 * (forces.massive + suspects) ||
            forces.anyTerm(&ForceTerm::needsWholeSystem))
            continue;

        // Only a few of many test particles may come close, so those are screened on a run of their own.
        std::vector<Index> rows;
        for (Index i = 0; i < run.state.size(); ++i)
            if (i < forces.massive || quick[i])
                rows.push_back(i);
        const auto part = std::make_shared<System>(system.select(rows));
        const auto scout = run.plan.start(part, run.state.select(rows), run.time);
        std::int64_t clear = 0;
        for (; clear < count && !quickPassIn(*part, run.plan, scout->state(), direction * run.plan.step,
                                             [](const RowPair&) { return false; });
             ++clear)
            scout->advance(direction * run.plan.step, 1);
        m_searches = false;
        m_screens = clear < 4;
        return m_screens ? leastReviewInterval : clear == count ? count : clear - 2;
    }
    if (!m_screens || std::ranges::count(quick, true) > 0)
        return std::min(steps, 4 * leastReviewInterval);
    m_screens = false;
    return std::max(leastReviewInterval, steps / 8);
}

void AccuracyWatch::judgeStep(const Subject& run, const Limit& limit) {
    const double safe = run.plan.method->warningShare * limit.time;
    if (limit.body < 0 || run.plan.step <= safe || isFull(longStep))
        return;
    const OrderedBodies& bodies = run.bodies;
    const auto spelled = [&](double step) { return formatQuantity(step, dimension::time, bodies.scenario.units, 3); };
    const Index partner = partnerOf(bodies.forces(), run.state, limit.body);
    warn(longStep,
         partner < 0 || isCollisionless(bodies.forces())
             ? Core::tr("A step of %1 is too long for %2, which needs %3 or less.")
                   .arg(spelled(run.plan.step), bodies.shownName(limit.body), spelled(safe))
             : Core::tr("From %1, a step of %2 is too long for the motion of %3 about %4, which needs %5 or less.")
                   .arg(describeTime(run.time, bodies.scenario), spelled(run.plan.step), bodies.shownName(limit.body),
                        bodies.shownName(partner), spelled(safe)));
}

void AccuracyWatch::screenStep(const Subject& run, double span) {
    const auto names = [&](const RowPair& pair) {
        return Core::tr("%1 passes %2 too quickly for the step, so their paths after it may be wrong.")
            .arg(run.bodies.shownName(pair.second), run.bodies.shownName(pair.first));
    };
    const auto isKnown = [&](const RowPair& pair) { return m_warnings.find(names(pair)) != std::string::npos; };
    if (const auto pair = quickPassIn(run.bodies.system, run.plan, run.state, span, isKnown))
        warn(quickPass, Core::tr("%1: %2").arg(describeTime(run.time, run.bodies.scenario), names(*pair)));
    m_screens = !isFull(quickPass);
}

void AccuracyWatch::hurry(std::int64_t steps) {
    m_nextReview = steps;
    m_interval = leastReviewInterval / 2;
}

bool AccuracyWatch::isFull(char topic) const {
    const auto lines = split(m_warnings, '\n');
    return std::ranges::count_if(lines, [&](const std::string& line) { return line.starts_with(topic); }) >=
           (topic == quickPass ? 3 : 1);
}

void AccuracyWatch::warn(char topic, const std::string& message) {
    if (!isFull(topic))
        m_warnings += topic + message + '\n';
}

void AccuracyWatch::warn(const OrderedBodies& bodies, double time, const Doubt& doubt) {
    warn(termDoubt,
         Core::tr("%1: %2").arg(describeTime(time, bodies.scenario), doubt.message.arg(bodies.shownName(doubt.body))));
}

double AccuracyWatch::accuracyAt(double time) const {
    const double elapsed = std::abs(time - m_time);
    return m_error + (m_rate + m_drift + m_growth * elapsed / 2) * elapsed;
}

std::string AccuracyWatch::lossWarning(double time, const Scenario& scenario) const {
    if (!(accuracyAt(time) > untrustworthy) || m_error > untrustworthy)
        return {};
    const double when = std::lerp(m_time, time, (untrustworthy - m_error) / (accuracyAt(time) - m_error));
    return Core::tr("From about %1, the method's own error may have moved %2 by over a hundredth of its orbit.")
        .arg(describeTime(when, scenario), displayName(m_worstBody));
}

std::string AccuracyWatch::warningAt(double time, const Scenario& scenario) const {
    std::vector<std::string> sentences;
    for (const std::string& line : split(m_warnings, '\n'))
        if (!line.empty())
            sentences.push_back(line.substr(1));
    if (std::string loss = lossWarning(time, scenario); !loss.empty())
        sentences.push_back(std::move(loss));
    return joined(sentences, " ");
}

void AccuracyWatch::transfer(const Archive& archive) {
    archive.field("next_review", m_nextReview);
    archive.field("interval", m_interval);
    archive.require(m_interval > 0, "interval");
    archive.field("next_probe", m_nextProbe);
    archive.field("searches", m_searches);
    archive.field("screens", m_screens);
    for (const auto& [name, number] : {std::pair{"timescale", &m_lastTimescale},
                                       {"time", &m_time},
                                       {"error", &m_error},
                                       {"rate", &m_rate},
                                       {"drift", &m_drift},
                                       {"growth", &m_growth}})
        archive.field(name, *number);
    archive.text("worst_body", m_worstBody);
    archive.text("warnings", m_warnings);
}

} // namespace orrery
