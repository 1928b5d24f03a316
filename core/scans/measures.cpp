#include "core/scans/measures.h"

#include "core/formats/paths.h"
#include "core/nbody/integrators/steps_ahead.h"

namespace orrery {
namespace {

using Of = Measure::Kind;

constexpr int legsBetweenLooks = 8;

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

/// One run of a scan, and what is read from it.
class MeasuredRun {
public:
    MeasuredRun(const RunToMeasure& given, const std::vector<Measure>& measures)
        : m_start(given.scenario), m_until(given.until), m_measures(measures) {}

    /// A pass takes a run from the start to the end. With `varied` it measures chaos, and with `plain` all else.
    void beginPass(bool plain, bool varied) {
        m_isPlain = plain;
        m_run.reset();
        if (!m_result.failure.empty())
            return;
        attempt([&] {
            Run& run = m_run.emplace(varied ? chaosRun(m_start, plain ? Estimate::on : Estimate::off) : Run(m_start));
            if (plain)
                run.obeyStops();
        });
        m_leavesLanes = !m_run;
    }

    /// False once it has nothing more to gain from lanes.
    bool requestLanes(std::vector<LaneRequest>& requests) {
        m_leavesLanes = m_leavesLanes || !m_run || (m_legEnd = m_run->requestLanes(m_until, requests)) == m_until;
        return !m_leavesLanes;
    }

    /// Returns the share of the way that is done.
    double takeLeg() {
        if (m_leavesLanes || !m_run)
            return 1;
        try {
            m_run->advanceTo(m_legEnd);
            m_leavesLanes = m_run->isAtStop() || (++m_legs % legsBetweenLooks == 0 && settledAt(*m_run));
        } catch (const Error&) {
            m_leavesLanes = true; // it will fail again in `endPass`
        }
        return (m_run->time() - m_start.time) / (m_until - m_start.time);
    }

    void endPass(const Progress& progress) {
        if (!m_run)
            return;
        attempt([&, &run = *m_run] {
            if (!m_isPlain)
                runTo(run, m_until, progress);
            const Snapshot end = m_isPlain ? runUntilSettled(run, progress) : run.snapshot();
            if (m_isPlain)
                std::tie(m_result.accuracy, m_result.warning) = std::pair(end.report.accuracy, end.report.warning);
            if (end.varied)
                m_chaos = chaosIn(end);
            m_until = end.time;
        });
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

    /// A run whose measures are all known by some event ends there. When the host hears of that event depends on the
    /// clock, and the row must not, so the run then goes back to it.
    Snapshot runUntilSettled(Run& run, const Progress& progress) {
        try {
            if (!run.isAtStop())
                run.advanceTo(m_until, [&](double time) {
                    reportProgress(progress, (time - m_start.time) / (m_until - m_start.time));
                    return !settledAt(run);
                });
        } catch (const Error& error) {
            if (error.cause() == Error::Cause::cancelled || !settledAt(run))
                throw;
        }
        if (const std::optional<double> time = settledAt(run)) {
            run.advanceTo(*time);
            return run.snapshot();
        }
        return m_end.emplace(run.snapshot());
    }

    bool wants(Of kind) const { return std::ranges::count(m_measures, kind, &Measure::kind) > 0; }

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

    /// Chaos is measured up to the first collision, and survival up to its own event. Other measures need the end.
    std::optional<double> settledAt(const Run& run) {
        if (m_isPlain)
            noteEvents(run.snapshot(false));
        double last = m_start.time;
        for (const Measure& measure : m_measures) {
            const auto collision = std::ranges::find_if(m_events, isCollision);
            const std::optional<double> time = measure.kind == Of::survival ? survival(measure)
                                               : measure.isOfChaos() && collision != m_events.end()
                                                   ? std::optional((*collision).time)
                                                   : std::nullopt;
            if (!time)
                return std::nullopt;
            last = std::abs(*time - m_start.time) > std::abs(last - m_start.time) ? *time : last;
        }
        return last;
    }

    double valueOf(const Measure& measure) const {
        if (measure.isOfChaos()) {
            const Index row = m_start.bodies.find(measure.body);
            if (!m_chaos || (row < 0 && !measure.body.empty()))
                return NAN;
            const ChaosIndicators& chaos = measure.body.empty() ? *m_chaos : m_chaos->bodies[row];
            return measure.kind == Of::megno ? chaos.megno : chaos.lyapunovTime.value_or(NAN);
        }
        if (measure.kind == Of::survival)
            return survival(measure).value_or(m_end ? m_end->time : NAN);
        if (!m_end)
            return NAN;
        if (measure.kind == Of::energyError)
            return m_end->diagnostics.energyError;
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
    bool m_isPlain = true, m_leavesLanes = false;
    double m_legEnd = 0;
    int m_legs = 0;
    std::optional<Snapshot> m_end;
    EventList m_events;
    std::optional<Chaos> m_chaos;
    Measurement m_result;
};

void takePass(std::vector<MeasuredRun>& runs, bool plain, bool varied, bool lanes, const Progress& progress) {
    for (MeasuredRun& run : runs)
        run.beginPass(plain, varied);
    double done = 0;
    for (std::vector<LaneRequest> requests; lanes; requests.clear()) {
        int sharing = 0;
        for (MeasuredRun& run : runs)
            sharing += run.requestLanes(requests) ? 1 : 0;
        if (sharing < 2)
            break;
        computeSideBySide(requests);
        done = 0;
        for (MeasuredRun& run : runs)
            done += 0.9 * run.takeLeg() / static_cast<double>(runs.size());
        reportProgress(progress, done);
    }
    const double share = (1 - done) / static_cast<double>(runs.size());
    for (MeasuredRun& run : runs) {
        run.endPass(stageOf(progress, done, done + share));
        done += share;
    }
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
    const auto hasRadius = [](const Body& body) { return body.radius > 0; };
    const bool collides = settings.collides() && std::ranges::any_of(scenario.bodies, hasRadius),
               escapes = settings.events.escape > 0;
    const char* missing = measure.kind == Of::survival && !collides && !escapes          ? "collisions, events.escape"
                          : measure.kind == Of::collisions && !collides                  ? "collisions"
                          : measure.kind == Of::escapes && !escapes                      ? "events.escape"
                          : measure.kind == Of::closest && settings.events.approach == 0 ? "events.approach"
                                                                                         : nullptr;
    return missing ? Core::tr("%1 depends on events that the scenario does not look for. Set: %2.")
                         .arg(measure.name, missing)
                   : std::string();
}

bool canShareLanes(const RunToMeasure& run) {
    if (run.scenario.movingCount() > mostSlotsInLane + 1)
        return false;
    std::vector<LaneRequest> requests;
    Run(run.scenario, Estimate::off).requestLanes(run.until, requests);
    return !requests.empty();
}

std::vector<Measurement> measureRuns(std::span<const RunToMeasure> runs, const std::vector<Measure>& measures,
                                     bool lanes, const Progress& progress) {
    std::vector<MeasuredRun> all;
    all.reserve(runs.size());
    for (const RunToMeasure& run : runs)
        all.emplace_back(run, measures);
    const bool wantsChaos = std::ranges::any_of(measures, &Measure::isOfChaos),
               onePass = !wantsChaos || (lanes && std::ranges::all_of(measures, &Measure::isOfChaos));
    takePass(all, true, wantsChaos && onePass, lanes, stageOf(progress, 0, onePass ? 1 : 0.5));
    if (!onePass)
        takePass(all, false, true, lanes, stageOf(progress, 0.5, 1));

    std::vector<Measurement> results;
    results.reserve(all.size());
    for (MeasuredRun& run : all)
        results.push_back(run.finish());
    return results;
}

} // namespace orrery
