#include "core/scans/measures.h"

#include "core/scans/paths.h"
#include "core/studies/ensemble.h"

namespace orrery {
namespace {

using Of = Measure::Kind;

const std::vector<Measure>& namedMeasures() {
    static const std::vector<Measure> all{{"megno", Of::megno},
                                          {"lyapunov_time", Of::lyapunovTime, {}, dimension::time},
                                          {"energy_error", Of::energyError},
                                          {"survival", Of::survival, {}, dimension::time},
                                          {"collisions", Of::collisions},
                                          {"escapes", Of::escapes},
                                          {"closest", Of::closest, {}, dimension::length}};
    return all;
}

Measure findMeasure(const std::string& name, const Scenario& scenario) {
    Names known;
    for (Measure measure : namedMeasures()) {
        known.push_back(measure.name);
        if (name == measure.name)
            return measure;
        const std::string ending = "." + measure.name;
        if (measure.kind == Of::energyError || !name.starts_with("bodies.") || !name.ends_with(ending))
            continue;
        measure.body = name.substr(7, name.size() - 7 - ending.size());
        measure.name = name;
        if (scenario.bodies.find(measure.body) >= 0)
            return measure;
    }
    if (const PathTarget target = followPath(scenario, name); name.starts_with("bodies.") && target.isNumeric())
        return {name, Of::endValue, {}, target.property->dimension};
    for (Index row = 0; row < std::min<Index>(scenario.bodies.size(), 100) && name.starts_with("bodies."); ++row)
        for (const char* key : {".orbit.a", ".orbit.e", ".position.x", ".megno", ".survival"})
            known.push_back("bodies." + scenario.bodies[row].name + key);
    throw Error(Core::tr("“%1” is not a measure. %2").arg(excerpt(name), suggestion(name, known)));
}

bool isCollision(const Event& event) {
    return event.kind == Event::Kind::merge || event.kind == Event::Kind::bounce;
}

bool endsSurvival(const Event& event) {
    return isCollision(event) || event.kind == Event::Kind::escape;
}

/// One run on its way through the lanes, the run loop, or both.
class MeasuredRun {
public:
    MeasuredRun(const RunToMeasure& given, const std::vector<Measure>& measures)
        : m_start(given.scenario), m_until(given.until), m_measures(measures) {
        attempt([&] {
            if (wantsChaos())
                requireVariations(m_start);
            m_first = m_run.emplace(m_start).snapshot(wants(Of::energyError));
            m_result.warning = m_first.report.warning;
        });
    }

    bool isAlive() const { return m_result.failure.empty(); }
    bool wantsChaos() const { return std::ranges::any_of(m_measures, &Measure::isOfChaos); }
    bool needsRun() const {
        return isAlive() && (!std::ranges::all_of(m_measures, &Measure::isOfChaos) || collisionEndsChaos());
    }
    bool fitsLanes() const { return needsRun() && !wants(Of::closest) && canStandInForRun(m_start); }
    bool needsChaos() const { return isAlive() && wantsChaos() && !(m_chaos && m_chaos->until == chaosEnd()); }
    Member member() const { return {&m_start, chaosEnd(), m_first.report.method, m_first.report.step}; }

    /// The run loop carries on from where the lanes left off.
    void takeFromLanes(MemberResult result) {
        if (wantsChaos() && result.failure.empty())
            m_chaos = std::move(result.chaos);
        if (result.time == m_start.time)
            return;
        Scenario reached = m_start;
        reached.bodies.setState(result.state);
        reached.time = result.time;
        reached.integrator.step = m_first.report.step;
        attempt([&] {
            m_run.emplace(reached);
            if (!wants(Of::energyError))
                return;
            const Diagnostics& before = m_first.diagnostics;
            const double size = before.kinetic + std::abs(before.potential), total = std::abs(before.total());
            if (size > 0)
                m_earlierEnergyError =
                    (m_run->snapshot().diagnostics.total() - before.total()) / (total > 1e-6 * size ? total : size);
        });
    }

    void takeChaos(MemberResult result) {
        m_result.failure = result.failure;
        m_chaos = isAlive() ? std::optional(std::move(result.chaos)) : std::nullopt;
    }

    void runToEnd(const Progress& progress) {
        const bool mayEndEarly = std::ranges::all_of(
            m_measures, [](const Measure& measure) { return measure.isOfChaos() || measure.kind == Of::survival; });
        const auto isSettled = [&] {
            noteEvents(m_run->snapshot(false));
            return mayEndEarly && knowsSurvival();
        };
        attempt([&] {
            const bool arrived = m_run->advanceTo(m_until, [&](double time) {
                reportProgress(progress, (time - m_start.time) / (m_until - m_start.time));
                return !(mayEndEarly && isSettled());
            });
            if (!arrived)
                return;
            m_end = m_run->snapshot(wants(Of::energyError));
            if (m_result.warning.empty())
                m_result.warning = m_end->report.warning;
        });
        // Whether the run got as far as a later failure depends on the clock, and the row must not.
        if (isSettled())
            m_result.failure.clear();
    }

    Measurement finish() {
        const std::optional<Scenario> end =
            m_end && wants(Of::endValue) ? std::optional(m_end->asScenario()) : std::nullopt;
        for (const Measure& measure : m_measures)
            m_result.values.push_back(measure.kind != Of::endValue ? valueOf(measure)
                                      : end                        ? followPath(*end, measure.name).number()
                                                                   : NAN);
        return std::move(m_result);
    }

private:
    template <class Work>
    void attempt(const Work& work) {
        try {
            work();
        } catch (const Error& error) {
            if (error.cause() == Error::Cause::cancelled)
                throw;
            m_result.failure = error.what();
        }
    }

    bool wants(Of kind) const { return std::ranges::count(m_measures, kind, &Measure::kind) > 0; }
    bool collisionEndsChaos() const { return wantsChaos() && m_start.nbody().collides(); }
    double chaosEnd() const { return firstCollision(m_events, m_start.time, m_until); }

    void noteEvents(const Snapshot& snapshot) {
        for (Index i = m_start.pastEvents.size() + m_events.size(); i < snapshot.events->size(); ++i)
            m_events.append((*snapshot.events)[i]);
    }

    static bool concerns(const Event& event, const Measure& measure) {
        return measure.body.empty() || event.a == measure.body || event.b == measure.body;
    }

    std::optional<double> survival(const Measure& measure) const {
        std::optional<double> first;
        for (const Event& event : m_events)
            if (endsSurvival(event) && concerns(event, measure) &&
                (!first || std::abs(event.time - m_start.time) < std::abs(*first - m_start.time)))
                first = event.time;
        return first;
    }

    bool knowsSurvival() const {
        return (!collisionEndsChaos() || std::ranges::any_of(m_events, isCollision)) &&
               std::ranges::all_of(m_measures,
                                   [&](const Measure& measure) { return measure.isOfChaos() || survival(measure); });
    }

    double valueOf(const Measure& measure) const {
        if (measure.isOfChaos()) {
            const Index row = m_start.bodies.find(measure.body);
            if (!m_chaos || !isAlive() || (row < 0 && !measure.body.empty()))
                return NAN;
            const ChaosIndicators& chaos = measure.body.empty() ? *m_chaos : m_chaos->bodies[row];
            return measure.kind == Of::megno ? chaos.megno : chaos.lyapunovTime.value_or(NAN);
        }
        if (measure.kind == Of::survival)
            return survival(measure).value_or(m_end ? m_until : NAN);
        if (!m_end)
            return NAN;
        if (measure.kind == Of::energyError)
            return m_earlierEnergyError + m_end->diagnostics.energyError;
        double count = 0, closest = NAN;
        for (const Event& event : m_events) {
            if (!concerns(event, measure))
                continue;
            if (measure.kind == Of::escapes ? event.kind == Event::Kind::escape : isCollision(event))
                ++count;
            if (isCollision(event) || event.kind == Event::Kind::approach)
                closest = std::fmin(closest, event.distance);
        }
        return measure.kind == Of::closest ? closest : count;
    }

    const Scenario& m_start;
    double m_until;
    const std::vector<Measure>& m_measures;
    std::optional<Run> m_run;
    Snapshot m_first;
    std::optional<Snapshot> m_end;
    EventList m_events;
    double m_earlierEnergyError = 0;
    std::optional<Chaos> m_chaos;
    Measurement m_result;
};

void throughLanes(const std::vector<MeasuredRun*>& runs, const EnsembleGoals& goals, const Progress& progress,
                  void (MeasuredRun::*take)(MemberResult)) {
    std::vector<Member> members;
    members.reserve(runs.size());
    for (const MeasuredRun* run : runs)
        members.push_back(run->member());
    for (std::size_t k = 0; MemberResult & result : runEnsemble(members, goals, progress))
        (runs[k++]->*take)(std::move(result));
}

} // namespace

Measure measureNamed(const std::string& name, const Scenario& scenario) {
    Measure measure = findMeasure(name, scenario);
    if (measure.isOfChaos())
        requireVariations(scenario);
    else if (scenario.isCloth() && measure.kind != Of::energyError)
        throw Error(Core::tr("%1: %2").arg(name, Core::tr("does not apply to this kind of scenario.")));
    return measure;
}

std::string whyConstant(const Measure& measure, const Scenario& scenario) {
    if (scenario.isCloth())
        return {};
    const NBody& settings = scenario.nbody();
    const bool collides = settings.collides(), escapes = settings.events.escape > 0;
    const char* missing = measure.kind == Of::survival && !collides && !escapes          ? "collisions, events.escape"
                          : measure.kind == Of::collisions && !collides                  ? "collisions"
                          : measure.kind == Of::escapes && !escapes                      ? "events.escape"
                          : measure.kind == Of::closest && settings.events.approach == 0 ? "events.approach"
                                                                                         : nullptr;
    return missing ? Core::tr("%1 depends on events that the scenario does not look for. Set: %2.")
                         .arg(measure.name, missing)
                   : std::string();
}

std::vector<Measurement> measureRuns(std::span<const RunToMeasure> runs, const std::vector<Measure>& measures,
                                     bool lanes, const Progress& progress) {
    std::vector<MeasuredRun> all;
    all.reserve(runs.size());
    for (const RunToMeasure& run : runs)
        all.emplace_back(run, measures);
    const auto those = [&](bool (MeasuredRun::*test)() const) {
        std::vector<MeasuredRun*> chosen;
        for (MeasuredRun& run : all)
            if ((run.*test)())
                chosen.push_back(&run);
        return chosen;
    };
    const bool chaos = std::ranges::any_of(measures, &Measure::isOfChaos);
    const auto inLanes = lanes ? those(&MeasuredRun::fitsLanes) : std::vector<MeasuredRun*>();
    const double lanesDone = inLanes.empty() ? 0 : 0.9, runsDone = those(&MeasuredRun::needsRun).empty() ? 0
                                                                   : chaos && inLanes.empty()            ? 0.5
                                                                                                         : 1;

    throughLanes(inLanes, {.chaos = chaos, .state = true}, stageOf(progress, 0, lanesDone),
                 &MeasuredRun::takeFromLanes);
    const auto toRun = those(&MeasuredRun::needsRun);
    for (double done = lanesDone; MeasuredRun * run : toRun) {
        const double share = (runsDone - lanesDone) / static_cast<double>(toRun.size());
        run->runToEnd(stageOf(progress, done, done + share));
        done += share;
    }
    throughLanes(those(&MeasuredRun::needsChaos), {.chaos = true}, stageOf(progress, runsDone, 1),
                 &MeasuredRun::takeChaos);

    std::vector<Measurement> results;
    results.reserve(all.size());
    for (MeasuredRun& run : all)
        results.push_back(run.finish());
    return results;
}

} // namespace orrery
