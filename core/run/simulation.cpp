#include "core/run/simulation.h"

#include "core/model/properties.h"
#include "core/run/cloth_simulation.h"
#include "core/run/nbody_simulation.h"

namespace orrery {

std::unique_ptr<Simulation> makeSimulation(const Scenario& scenario) {
    auto simulation = scenario.isCloth() ? makeClothSimulation(scenario) : makeNBodySimulation(scenario);
    if (scenario.resume && !scenario.pointer && scenario.resume->fingerprint == fingerprint(scenario))
        simulation->transfer(Archive::reading(*scenario.resume));
    return simulation;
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
    const ForceModel forces(scenario, massiveFirst(scenario.bodies));
    if (method != "auto")
        requireSuitable(integratorNamed(method), forces, watchesEvents(scenario));
}

double characteristicTime(const Scenario& scenario) {
    if (scenario.isCloth())
        return 0.2 / scenario.units.inSi(dimension::time);
    if (scenario.bodies.size() < 2)
        return 1;
    const std::vector<Index> order = massiveFirst(scenario.bodies);
    const System system = systemOf(scenario, order);
    const State state = scenario.bodies.state().select(order);
    if (system.forces.massive == 0)
        return 1;
    const Hierarchy hierarchy = Hierarchy::nested(system, state);
    std::vector<double> ranks;
    for (Index i = 0; i < state.size(); ++i)
        if (hierarchy.hosts[i] == hierarchy.root && hierarchy.ranks[i] > 0)
            ranks.push_back(hierarchy.ranks[i]);
    if (ranks.empty())
        return 1;
    const auto typical = ranks.begin() + std::ssize(ranks) / 8;
    std::nth_element(ranks.begin(), typical, ranks.end());
    return std::sqrt(cubed(*typical) / system.forces.gm.sum());
}

} // namespace orrery
