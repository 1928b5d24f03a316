#include "core/nbody/integrators/system_profile.h"

#include "core/nbody/integrators/registry.h"

namespace orrery {

SystemProfile::SystemProfile(const IntegratorSettings& asked, const System& of, const State& at)
    : settings(asked), system(of), forces(of.forces), state(at), fastestRate(fastestMotionOf(forces, at).rate) {
    if (forces.hasCentre() && state.size() > 1)
        ranges.emplace(hierarchy.emplace(hierarchyOf(system, state)), forces, state);
}

bool SystemProfile::keepsApart(const Plan& plan, std::int64_t steps, bool moonsOnly) const {
    if (!hierarchy || !ranges)
        return false;
    Scalars byHost = stepsByHost(plan, *hierarchy, forces, state);
    if (moonsOnly)
        byHost[hierarchy->root] = 0;
    std::vector<bool> flags(state.size(), false);
    ranges->flagQuickPasses(byHost, static_cast<double>(steps) * plan.step, plan.method->resolution, goalOf(settings),
                            flags);
    return std::ranges::count(flags, true) == 0;
}

Scalars stepsByHost(const Plan& plan, const Hierarchy& hierarchy, const ForceModel& forces, const State& state) {
    Scalars steps = Scalars::Constant(forces.massive, plan.step);
    if (!plan.method->rules.stepForMoons)
        return steps;
    std::map<Index, double> byPlanet;
    for (const Index host : hierarchy.hosts) {
        if (host < 0 || host == hierarchy.root)
            continue;
        const auto [known, isNew] = byPlanet.try_emplace(hierarchy.planetOf(host));
        if (isNew)
            known->second = plan.method->rules.stepForMoons(plan, hierarchy, forces, state, known->first);
        steps[host] = std::min(plan.step, known->second);
    }
    return steps;
}

} // namespace orrery
