#include "core/library/hosted_run.h"

#include "core/formats/device_choice.h"
#include "core/formats/overrides.h"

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
    if (const auto* gravity = std::get_if<NBody>(&m_start.kind))
        for (const ForceCallback& force : gravity->forces.callbacks)
            addCallback(scenario, force);
    restart(std::move(scenario));
}

void HostedRun::addForce(ForceCallback force) {
    Scenario scenario = present();
    addCallback(scenario, std::move(force));
    restart(std::move(scenario));
}

void addCallback(Scenario& scenario, ForceCallback force) {
    if (scenario.isCloth())
        throw Error(Core::tr("A force can be added to a gravity scenario only."));
    scenario.nbody().forces.callbacks.push_back(std::move(force));
}

} // namespace orrery
