#pragma once

#include "core/model/host_functions.h"
#include "core/scans/axes.h"
#include "core/scans/measures.h"

namespace orrery {

/// A scan as a user asks for it.
struct ScanRequest {
    std::vector<Override> settings;
    std::string until;
    std::vector<AxisRequest> axes;
    CloneRequest clones;
    Names measures;
    /// See `measureRuns`.
    bool lanes = true;
    /// They may be called from several threads at once.
    HostFunctions host;
};

struct ScanRow : Measurement {
    std::int64_t run = 0;
    /// One for each key.
    std::vector<ScanValue> settings;
};

/// The runs `first`, `first + stride` and so on.
struct RunRange {
    std::int64_t first = 0, count = 0, stride = 1;
};

/// Many runs of one scenario, numbered so that the last axis changes fastest, and the clones faster still. It holds
/// nothing for each run, and any number of threads may use it.
class Scan {
public:
    /// Throws for a fault that would spoil every run. `name` is what the source was opened by, if anything.
    Scan(ScenarioSource source, const std::string& name, ScanRequest request);

    std::int64_t size() const { return m_size; }
    const Scenario& base() const { return m_base; }
    const std::vector<Axis>& axes() const { return m_axes; }
    const Names& keys() const { return m_keys; }
    const std::vector<Measure>& measures() const { return m_measures; }
    /// What the user should know before it starts.
    const Names& warnings() const { return m_warnings; }
    /// Equal for two scans that give the same rows.
    std::uint64_t fingerprint() const;
    /// Whether runs are quicker in groups.
    bool sharesLanes() const { return m_sharesLanes; }

    std::vector<ScanValue> settingsOf(std::int64_t run) const;
    Scenario scenarioOf(std::int64_t run) const { return load(settingsOf(run)); }
    /// On this thread. A run that fails has the reason in its row.
    std::vector<ScanRow> rows(RunRange runs, const Progress& progress) const;

private:
    Scenario loadWith(const std::vector<Override>& changes) const;
    Scenario load(const std::vector<ScanValue>& values) const;
    Scenario firstThatLoads() const;

    ScenarioSource m_source;
    std::string m_messagePrefix;
    ScanRequest m_request;
    Scenario m_base;
    Clones m_clones;
    std::vector<Axis> m_axes;
    Names m_keys, m_warnings;
    std::vector<Measure> m_measures;
    std::int64_t m_size;
    bool m_sharesLanes = false;
};

/// Hands the rows to `take` in order, on this thread, soon after they are done; `progress` is called here too. With
/// `threads` 0, it uses as many as `limitThreads` allows. Memory does not grow with the number of runs.
void runScan(const Scan& scan, RunRange runs, const std::function<void(std::span<const ScanRow>)>& take,
             const Progress& progress, int threads = 0);

} // namespace orrery
