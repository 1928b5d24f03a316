#include "core/run/simulation.h"

#include "core/model/properties.h"
#include "core/run/burns.h"
#include "core/run/cloth_simulation.h"
#include "core/run/device_use.h"
#include "core/run/estimated_simulation.h"

namespace orrery {

std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, Estimate estimate) {
    const bool resumes = scenario.resume && !scenario.pointer && scenario.resume->fingerprint == fingerprint(scenario);
    const std::optional<Archive> saved = resumes ? std::optional(Archive::reading(*scenario.resume)) : std::nullopt;
    auto simulation = scenario.isCloth() ? makeClothSimulation(scenario) : std::make_unique<NBodySimulation>(scenario);
    if (saved)
        simulation->transfer(*saved);
    if (auto* gravity = dynamic_cast<NBodySimulation*>(simulation.get()); gravity && estimate == Estimate::on)
        simulation = withErrorEstimate(std::move(*gravity), scenario, saved);
    if (scenario.compute.onGpu())
        return guardedOn(Gpu::numbered(scenario.compute.gpu), std::move(simulation));
    return simulation;
}

std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario, Variations variations, Estimate estimate) {
    Scenario onProcessor = scenario;
    onProcessor.compute = {};
    auto run = std::make_unique<NBodySimulation>(onProcessor);
    run->vary(std::move(variations));
    return estimate == Estimate::on ? withErrorEstimate(std::move(*run), onProcessor, {}) : std::move(run);
}

std::vector<MethodInfo> methodsFor(const Scenario& scenario) {
    if (scenario.isCloth())
        return {clothMethods().begin(), clothMethods().end()};
    return {integrators().begin(), integrators().end()};
}

void validateSettings(const Scenario& scenario) {
    const std::string& method = scenario.integrator.method;
    if (scenario.isCloth()) {
        clothMethodNamed(method);
        startingCloth(scenario, ClothMesh(scenario.cloth()));
        return;
    }
    const OrderedBodies bodies(scenario);
    validateBurns(scenario);
    if (method != "auto")
        requireSuitable(integratorNamed(method), bodies.forces());
}

double characteristicTime(const Scenario& scenario) {
    if (scenario.isCloth())
        return 0.2 / scenario.units.inSi(dimension::time);
    if (scenario.bodies.size() < (scenario.nbody().box.exists() ? 1 : 2))
        return 1;
    const OrderedBodies bodies(scenario);
    const System& system = bodies.system;
    const State state = scenario.bodies.state().select(bodies.order);
    if (const Limit limit = system.forces.box ? dynamicalTime(system, state) : Limit(); limit.body >= 0)
        return limit.time;
    if (system.forces.massive == 0)
        return 1;
    const Hierarchy hierarchy = hierarchyOf(system, state);
    std::vector<double> ranks;
    for (Index i = 0; i < state.size(); ++i)
        if (hierarchy.hosts[i] == hierarchy.root && hierarchy.ranks[i] > 0)
            ranks.push_back(std::max(hierarchy.ranks[i], (state[i] - state[hierarchy.root]).position.norm() / 2));
    if (ranks.empty())
        return 1;
    const auto typical = ranks.begin() + std::ssize(ranks) / 8;
    std::nth_element(ranks.begin(), typical, ranks.end());
    return std::sqrt(cubed(*typical) / system.forces.gm.sum());
}

} // namespace orrery
