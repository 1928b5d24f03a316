#include "core/library/hosted_run.h"

#include "core/formats/device_choice.h"
#include "core/formats/overrides.h"
#include "core/model/properties.h"

namespace orrery {

HostedRun::HostedRun(Scenario start) : m_start(std::move(start)), m_run(m_start), m_now(m_run->snapshot()) {}

/// A run is a function of its start, so one that was dropped in mid-step is replayed.
Run& HostedRun::run() {
    if (!m_run) {
        Run replay(m_start);
        replay.advanceTo(m_now.time);
        m_run = std::move(replay);
    }
    return *m_run;
}

Scenario HostedRun::saved() {
    return m_now.time == m_start.time ? m_start : run().save();
}

void HostedRun::drive(const std::function<void(Run&)>& work) {
    Run driven = std::move(run());
    m_run.reset();
    driven.obeyStops();
    std::exception_ptr stop;
    try {
        work(driven);
    } catch (const Error&) {
        stop = std::current_exception();
    }
    m_now = driven.snapshot();
    m_run = std::move(driven);
    if (stop)
        std::rethrow_exception(stop);
}

void HostedRun::set(const std::vector<Override>& overrides) {
    restart(withOverrides(saved(), overrides));
}

void HostedRun::reload(const std::string& text) {
    Scenario scenario = ScenarioSource::fromText(text).read(overridesFor(m_start.compute));
    if (!m_start.isCloth() && m_start.nbody().host)
        addHostFunctions(scenario, *m_start.nbody().host);
    restart(std::move(scenario));
}

void HostedRun::add(const HostFunctions& functions) {
    Scenario scenario = present();
    addHostFunctions(scenario, functions);
    restart(std::move(scenario));
}

void HostedRun::setMasses(const std::vector<double>& masses) {
    Scenario scenario = present();
    if (scenario.isCloth())
        throw Error(Core::tr("%1: %2").arg("masses", Core::tr("does not apply to this kind of scenario.")));
    const auto& mass = propertyNamed(bodyProperties(), "mass");
    for (Index row = 0; row < scenario.bodies.size(); ++row)
        if (masses[row] != scenario.bodies[row].mass)
            locatingKey("bodies." + scenario.bodies[row].name + ".mass",
                        [&] { mass.set(scenario.bodies.edit(row), mass.checked(masses[row])); });
    restart(std::move(scenario));
}

} // namespace orrery
