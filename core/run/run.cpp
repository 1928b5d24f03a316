#include "core/run/run.h"

#include "core/base/stopwatch.h"
#include "core/model/properties.h"
#include "core/run/warnings.h"

namespace orrery {
namespace {

constexpr double batchSeconds = 0.004;

bool liesBetween(double time, double from, double to) {
    return std::min(from, to) <= time && time <= std::max(from, to);
}

} // namespace

Run::Run(std::unique_ptr<Simulation> simulation, double time)
    : m_simulation(std::move(simulation)), m_origin(m_simulation->clone()), m_time(time) {}

Run::Run(const Scenario& scenario, Estimate estimate) : Run(makeSimulation(scenario, estimate), scenario.time) {}

Run::Run(const Scenario& scenario, bool rewindable) : Run(scenario, Estimate::on) {
    if (rewindable)
        m_mostCheckpoints = std::clamp<Index>(1'500'000 / (scenario.movingCount() + 1), 3, 200);
}

void Run::startFromNearest(double target) {
    const double origin = m_origin->time();
    const Simulation* best =
        liesBetween(m_simulation->time(), origin, target) && target != origin ? m_simulation.get() : m_origin.get();
    for (const auto& [time, checkpoint] : m_checkpoints)
        if (time != best->time() && liesBetween(time, best->time(), target))
            best = checkpoint.get();
    if (best != m_simulation.get())
        m_simulation = best->clone();
}

/// When there are too many, drops the one that leaves the smallest gap for its distance from the present.
void Run::keepCheckpoint() {
    m_secondsSinceCheckpoint = 0;
    if (m_mostCheckpoints == 0 || m_checkpoints.contains(m_time))
        return;
    m_checkpoints[m_time] = m_simulation->clone();
    if (m_checkpoints.size() <= m_mostCheckpoints)
        return;
    auto cheapest = m_checkpoints.begin();
    double least = INFINITY;
    for (auto it = std::next(m_checkpoints.begin()); std::next(it) != m_checkpoints.end(); ++it) {
        if (const double loss = (std::next(it)->first - std::prev(it)->first) / std::abs(it->first - m_time);
            loss < least) {
            least = loss;
            cheapest = it;
        }
    }
    m_checkpoints.erase(cheapest);
}

bool Run::advanceTo(double target, const Host& host) {
    const double from = m_time;
    m_isAtStop = false;
    startFromNearest(target);
    for (;;) {
        const Stopwatch watch;
        bool arrived = false;
        try {
            arrived = m_simulation->advance(target, m_budget);
        } catch (const Error&) {
            m_time = m_simulation->time();
            throw;
        }
        m_time = m_simulation->time();
        // Wall time sizes the batches and places the checkpoints. Neither can change a result.
        const double seconds = watch.seconds();
        if (seconds > 2 * batchSeconds)
            m_budget = std::max<std::int64_t>(1, m_budget / 2);
        else if (seconds < batchSeconds && !arrived)
            m_budget *= 2;
        if ((m_secondsSinceCheckpoint += seconds) > batchSeconds)
            keepCheckpoint();
        if (m_simulation->isAtStop()) { // one that is met in a replay has been obeyed before
            if ((m_isAtStop = m_obeysStops && m_time != from && liesBetween(m_time, from, target)))
                return true;
        } else if (arrived) {
            break;
        }
        if (host && !host(m_time))
            return false;
    }
    m_time = target;
    return true;
}

Snapshot Run::snapshot(bool diagnosed) const {
    Snapshot snapshot = m_simulation->observe(m_time, diagnosed);
    MethodReport& report = snapshot.report;
    if (const double limit = snapshot.scenario->integrator.method == "auto" ? 0.01 : 0.1;
        !snapshot.cloth && std::abs(snapshot.diagnostics.energyError) > limit)
        report.warnings.push_back({Warning::Kind::energyDrift, m_time, "", "", {limit}});
    for (const Warning& warning : report.warnings)
        report.warning += (report.warning.empty() ? "" : " ") + describeWarning(warning, *snapshot.scenario);
    return snapshot;
}

Scenario Run::save() const {
    Scenario scenario = snapshot().asScenario();
    auto resume = std::make_shared<Resume>();
    resume->fingerprint = fingerprint(scenario);
    m_simulation->transfer(Archive::writing(*resume));
    scenario.resume = std::move(resume);
    return scenario;
}

bool runSampled(Run& run, double until, double every, const std::function<void(const Snapshot&)>& visit,
                const Run::Host& host, double origin) {
    const double start = run.time(), step = std::copysign(every, until - start);
    const double first = std::ceil((start - origin) / step - 1e-9), last = std::floor((until - origin) / step + 1e-9);
    if (!(last - first < 1e9))
        throw Error(Core::tr("The interval is so short that there would be over a billion samples."));
    for (std::int64_t k = 0; first + static_cast<double>(k) <= last; ++k) {
        const double time = std::clamp(origin + (first + static_cast<double>(k)) * step, std::min(start, until),
                                       std::max(start, until));
        if (!run.advanceTo(time, host) || (host && !host(time)))
            return false;
        visit(run.snapshot(false));
        if (run.isAtStop())
            return true;
    }
    return run.advanceTo(until, host);
}

void runTo(Run& run, double until, const Progress& progress) {
    const double from = run.time();
    run.advanceTo(until, [&](double time) {
        reportProgress(progress, (time - from) / (until - from));
        return true;
    });
}

} // namespace orrery
