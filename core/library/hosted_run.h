#pragma once

#include "core/formats/scenario_file.h"
#include "core/run/run.h"

namespace orrery {

/// A run that another program drives and edits. The installed library and the Python package both wrap it.
class HostedRun {
public:
    explicit HostedRun(Scenario start);

    const Snapshot& now() const { return m_now; }
    /// A scenario that carries on from here to the bit.
    Scenario saved();
    /// A scenario that starts afresh from here.
    Scenario present() const { return m_now.asScenario(); }

    /// Lets `work` move the run. After an Error the run stands at its last whole step, and after any other exception,
    /// such as a host's force may throw, where it stood before.
    void drive(const std::function<void(Run&)>& work);

    // These make the present the start. If one throws, nothing has changed.
    void restart(Scenario start) { *this = HostedRun(std::move(start)); }
    /// From a scenario's text, with the forces that were added to this run.
    void reload(const std::string& text);
    void set(const std::vector<Override>& overrides);
    void addForce(ForceCallback force);

private:
    Run& run();

    Scenario m_start;
    std::optional<Run> m_run;
    Snapshot m_now;
};

/// Throws for a cloth.
void addCallback(Scenario& scenario, ForceCallback force);

} // namespace orrery
