#include "core/model/host_functions.h"

#include "core/base/error.h"

namespace orrery {

void addHostFunctions(Scenario& scenario, const HostFunctions& more) {
    if (more.forces.empty() && more.events.empty() && !more.collision)
        return;
    if (scenario.isCloth())
        throw Error(Core::tr("A function can be added to a gravity scenario only."));
    HostFunctions all = hostFunctionsOf(scenario);
    all.forces.insert(all.forces.end(), more.forces.begin(), more.forces.end());
    all.events.insert(all.events.end(), more.events.begin(), more.events.end());
    if (more.collision)
        all.collision = more.collision;
    scenario.nbody().host = std::make_shared<HostFunctions>(std::move(all));
}

} // namespace orrery
