#include "core/scans/scan.h"

#include "core/formats/paths.h"
#include "core/model/hasher.h"
#include "core/model/properties.h"
#include "core/scans/body_covariances.h"

namespace orrery {
namespace {

/// A double still holds the number of every run.
constexpr std::int64_t mostRuns = 1'000'000'000'000'000;

} // namespace

Scan::Scan(ScenarioSource source, const std::string& name, ScanRequest request)
    : m_source(std::move(source)), m_messagePrefix(name.empty() ? "" : Core::tr("%1: %2").arg(name, "")),
      m_request(std::move(request)), m_base(loadWith({})),
      m_clones(adoptCovariances(m_request.clones, m_base),
               [this](const std::vector<Override>& changes) { return loadWith(changes); }),
      m_size(m_clones.size()) {
    for (const AxisRequest& wanted : m_request.axes) {
        if (!followPath(m_base, wanted.key).property && !wanted.values.empty())
            loadWith({{wanted.key, wanted.values.front()}}); // for the loader's message
        const Axis& axis = m_axes.emplace_back(wanted, m_base);
        if (axis.size() > mostRuns / m_size)
            throw Error(Core::tr("A scan takes at most %1 runs.").arg(mostRuns));
        m_size *= axis.size();
        m_keys.push_back(axis.key());
    }
    m_keys.insert(m_keys.end(), m_clones.keys().begin(), m_clones.keys().end());
    for (const Names* names : {&m_keys, &m_request.measures})
        for (const std::string& one : *names)
            if (std::ranges::count(*names, one) > 1)
                throw Error(Core::tr("%1 is named twice.").arg(one));
    if (m_request.measures.empty())
        throw Error(Core::tr("A scan needs something to measure."));

    const Scenario first = firstThatLoads();
    locatingKey("--until", [&] { parseTime(m_request.until, first); });
    const bool variesEvents = std::ranges::any_of(
        m_keys, [](const std::string& key) { return key == "collisions" || key.starts_with("events."); });
    for (const std::string& wanted : m_request.measures) {
        const Measure& measure = m_measures.emplace_back(measureNamed(wanted, first));
        if (std::string warning = whyConstant(measure, first); !warning.empty() && !variesEvents)
            m_warnings.push_back(std::move(warning));
    }
    m_sharesLanes = m_request.lanes && canShareLanes({first, parseTime(m_request.until, first)});
}

/// A bad value spoils its own rows. If no row of a wide sample loads, the fault is in the request.
Scenario Scan::firstThatLoads() const {
    const std::int64_t tries = std::min<std::int64_t>(m_size, 1000);
    std::optional<Error> firstError;
    for (std::int64_t k = 0; k < tries; ++k) {
        try {
            return scenarioOf(k == 0 ? 0 : (m_size - 1) * k / (tries - 1));
        } catch (const Error& error) {
            firstError = firstError.value_or(error);
        }
    }
    throw Error(firstError.value());
}

Scenario Scan::loadWith(const std::vector<Override>& changes) const {
    std::vector<Override> all = m_request.settings;
    all.insert(all.end(), changes.begin(), changes.end());
    Scenario scenario = m_source.read(all);
    addHostFunctions(scenario, m_request.host);
    return scenario;
}

Scenario Scan::load(const std::vector<ScanValue>& values) const {
    std::vector<Override> changes;
    changes.reserve(values.size());
    for (std::size_t k = 0; k < values.size(); ++k)
        changes.push_back({m_keys[k], textOf(values[k])});
    return loadWith(changes);
}

std::vector<ScanValue> Scan::settingsOf(std::int64_t run) const {
    std::vector<ScanValue> values(m_axes.size());
    for (const double value : m_clones[run % m_clones.size()])
        values.emplace_back(value);
    run /= m_clones.size();
    for (std::size_t k = m_axes.size(); k-- > 0; run /= m_axes[k].size())
        values[k] = m_axes[k][run % m_axes[k].size()];
    return values;
}

std::uint64_t Scan::fingerprint() const {
    Hasher hasher{orrery::fingerprint(m_base)};
    hasher(std::string(ORRERY_VERSION));
    hasher(Vec3(m_base.time, parseTime(m_request.until, firstThatLoads()), m_request.lanes ? 1 : 0));
    hasher(static_cast<double>(m_request.host.forces.size() + m_request.host.events.size()));
    for (const AxisRequest& axis : m_request.axes) {
        hasher(axis.values);
        hasher(static_cast<double>(axis.count));
    }
    const CloneRequest& clones = m_request.clones;
    for (const Names& names : {m_keys, m_request.measures, clones.scatter,
                               Names{clones.covariance, std::to_string(clones.count), std::to_string(clones.seed)}})
        hasher(names);
    return hasher.hash;
}

std::vector<ScanRow> Scan::rows(RunRange runs, const Progress& progress) const {
    std::vector<ScanRow> rows(runs.count);
    std::vector<RunToMeasure> loaded;
    for (std::int64_t run = runs.first; ScanRow & row : rows) {
        row.run = std::exchange(run, run + runs.stride);
        row.settings = settingsOf(row.run);
        try {
            Scenario scenario = load(row.settings);
            const double until = parseTime(m_request.until, scenario);
            loaded.push_back({std::move(scenario), until});
        } catch (const Error& error) {
            // Without the file's name, which may differ from machine to machine.
            const std::string_view message = error.what();
            row.failure = message.substr(message.starts_with(m_messagePrefix) ? m_messagePrefix.size() : 0);
            row.values.assign(m_measures.size(), NAN);
        }
    }
    std::vector<Measurement> results = measureRuns(loaded, m_measures, m_request.lanes, progress);
    for (std::size_t k = 0; ScanRow & row : rows)
        if (row.failure.empty())
            static_cast<Measurement&>(row) = std::move(results[k++]);
    return rows;
}

} // namespace orrery
