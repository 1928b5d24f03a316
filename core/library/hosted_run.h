#pragma once

#include "core/formats/scenario_file.h"
#include "core/model/host_functions.h"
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
    void add(const HostFunctions& functions);
    /// Each body stays where it is.
    void setMasses(const std::vector<double>& masses);

private:
    Run& run();

    Scenario m_start;
    std::optional<Run> m_run;
    Snapshot m_now;
};

inline std::vector<Override> overridesOf(const std::vector<std::pair<std::string, std::string>>& settings) {
    std::vector<Override> overrides;
    overrides.reserve(settings.size());
    for (const auto& [path, text] : settings)
        overrides.push_back({path, text});
    return overrides;
}

/// A body that a host's collision leaves. It keeps the other properties of the colliding one whose name it has.
inline Body afterCollision(const Body& first, const Body& second, const std::string& name, double mass, double radius,
                           const Motion& motion) {
    Body body = name == first.name ? first : name == second.name ? second : Body();
    std::tie(body.name, body.mass, body.radius, body.motion) = std::tie(name, mass, radius, motion);
    return body;
}

} // namespace orrery
