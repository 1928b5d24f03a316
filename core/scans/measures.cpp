#include "core/scans/measures.h"

#include "core/formats/paths.h"
#include "core/run/variations.h"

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

/// One run of a scan, and what is read from it.
class MeasuredRun {
public:
    MeasuredRun(const Scenario& start, double until, const std::vector<Measure>& measures)
        : m_start(start), m_until(until), m_measures(measures) {}

    void run(bool sharesRun, const Progress& progress) {
        const bool wantsChaos = std::ranges::any_of(m_measures, &Measure::isOfChaos),
                   isShared = sharesRun && std::ranges::all_of(m_measures, &Measure::isOfChaos);
        const double share = wantsChaos && !isShared ? 0.5 : 1;
        attempt([&] {
            Run run = isShared ? chaosRun(m_start, Estimate::on) : Run(m_start);
            run.obeyStops();
            const Snapshot end = runUntilSettled(run, stageOf(progress, 0, share));
            m_result.accuracy = end.report.accuracy;
            m_result.warning = end.report.warning;
            if (isShared) {
                m_chaos = chaosIn(end);
            } else if (wantsChaos) {
                Run varied = chaosRun(m_start, Estimate::off);
                runTo(varied, end.time, stageOf(progress, share, 1));
                m_chaos = chaosIn(varied.snapshot());
            }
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
        const auto settledAt = [&] {
            noteEvents(run.snapshot(false));
            return timeSettled();
        };
        try {
            run.advanceTo(m_until, [&](double time) {
                reportProgress(progress, (time - m_start.time) / (m_until - m_start.time));
                return !settledAt();
            });
        } catch (const Error& error) {
            if (error.cause() == Error::Cause::cancelled || !settledAt())
                throw;
        }
        if (const std::optional<double> time = settledAt()) {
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
    std::optional<double> timeSettled() const {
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
    std::optional<Snapshot> m_end;
    EventList m_events;
    std::optional<Chaos> m_chaos;
    Measurement m_result;
};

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

Measurement measureRun(const Scenario& scenario, double until, const std::vector<Measure>& measures, bool sharesRun,
                       const Progress& progress) {
    MeasuredRun run(scenario, until, measures);
    run.run(sharesRun, progress);
    return run.finish();
}

} // namespace orrery
