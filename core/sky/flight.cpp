#include "core/sky/flight.h"

#include "core/studies/derivatives.h"

namespace orrery {

Scenario flownTo(const Scenario& scenario, double time, const Progress& progress) {
    Run run(scenario, Estimate::off);
    runTo(run, time, progress);
    return run.snapshot(false).asScenario();
}

Eigen::Matrix<double, 6, 3> derivativesByBurn(const Scenario& scenario, std::size_t burn, double until,
                                              const Progress& progress) {
    const Burn& own = scenario.nbody().burns[burn];
    Scenario start = flownTo(scenario, own.time, {});
    start.nbody().collisions = "none";
    start.nbody().events = {};
    const std::string path = "burns." + std::to_string(burn) + ".";
    const Derivatives found =
        differentiate(start, {path + "prograde", path + "radial", path + "normal"}, until, progress);
    Eigen::Matrix<double, 6, 3> derivatives;
    for (Index k = 0; k < 3; ++k) {
        const Motion change = found.of(start.bodies.find(own.body), k);
        derivatives.col(k) << change.position, change.velocity;
    }
    return derivatives;
}

} // namespace orrery
