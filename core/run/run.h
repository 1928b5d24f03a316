#pragma once

#include "core/run/simulation.h"

namespace orrery {

/// The one run loop, for window and CLI alike.
///
/// The state at a time is a function of the scenario and that time. A run integrates away from its start, in either
/// direction; it goes back toward the start by replaying from a checkpoint, never by stepping in reverse.
class Run {
public:
    /// Hears the time reached, every few milliseconds, and answers false to interrupt.
    using Host = std::function<bool(double)>;

    /// With `rewindable`, it keeps a bounded set of checkpoints, so that going back is quick.
    explicit Run(const Scenario& scenario, bool rewindable = false);
    Run(const Scenario& scenario, Estimate estimate);
    explicit Run(std::unique_ptr<Simulation> simulation, double time);

    /// From now on `advanceTo` also ends at an event whose outcome is to stop. The next call carries on from there.
    void obeyStops() { m_obeysStops = true; }
    /// Whether the last call ended so.
    bool isAtStop() const { return m_isAtStop; }

    /// True on arrival. If it is interrupted, or throws, the run stands at its last whole step.
    bool advanceTo(double target, const Host& host = {});
    double time() const { return m_time; }

    /// See `Simulation`.
    double requestLanes(double target, std::vector<LaneRequest>& requests) {
        return m_simulation->requestLanes(target, requests);
    }

    /// The present state, with or without diagnostics, which cost a force evaluation.
    Snapshot snapshot(bool diagnosed = true) const;
    Vectors accelerations(const Snapshot& snapshot) const { return m_simulation->accelerations(snapshot); }
    /// A scenario that carries on from here as if never stopped.
    Scenario save() const;

private:
    using Checkpoint = std::unique_ptr<Simulation>;
    void startFromNearest(double target);
    void keepCheckpoint();

    std::unique_ptr<Simulation> m_simulation;
    Checkpoint m_origin;
    std::map<double, Checkpoint> m_checkpoints;
    std::size_t m_mostCheckpoints = 0;
    double m_time;
    std::int64_t m_budget = 1;
    bool m_obeysStops = false, m_isAtStop = false;
    double m_secondsSinceCheckpoint = 0;
};

/// Takes a run from where it is to `until`, and reports its share of the way. Throws if that is cancelled.
void runTo(Run& run, double until, const Progress& progress);

/// Takes a run to `until`, and shows `visit` each multiple of `every` on the way, counted from `origin`. False if the
/// host interrupts it.
bool runSampled(Run& run, double until, double every, const std::function<void(const Snapshot&)>& visit,
                const Run::Host& host, double origin = 0);

} // namespace orrery
