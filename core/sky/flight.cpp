#include "core/sky/flight.h"

#include "core/run/run.h"

namespace orrery {

Scenario flownTo(const Scenario& scenario, double time, const Progress& progress) {
    Run run(scenario, Estimate::off);
    runTo(run, time, progress);
    return run.snapshot(false).asScenario();
}

/// Three more craft fly in the same run, each with a slightly different burn. They share its steps, and so its error.
Eigen::Matrix<double, 6, 3> derivativesByBurn(const Scenario& scenario, std::size_t burn, double until,
                                              const Progress& progress) {
    const Burn own = scenario.nbody().burns[burn];
    Scenario convoy = flownTo(scenario, own.time, {});
    const Index row = convoy.bodies.find(own.body), first = convoy.bodies.size();
    const double nudge = 1e-8 * convoy.bodies[row].motion.velocity.norm();
    for (double Burn::*part : {&Burn::prograde, &Burn::radial, &Burn::normal}) {
        Body neighbour = convoy.bodies[row];
        Burn nudged = own;
        nudged.body = neighbour.name = convoy.bodies.freeName(own.body);
        nudged.*part += nudge;
        convoy.bodies.add(std::move(neighbour));
        convoy.nbody().burns.push_back(nudged);
    }
    convoy.nbody().collisions = "none";
    convoy.nbody().events = {};
    const BodyList end = flownTo(convoy, until, progress).bodies;
    Eigen::Matrix<double, 6, 3> derivatives;
    for (Index k = 0; k < 3; ++k) {
        const Motion change = end[first + k].motion - end[row].motion;
        derivatives.col(k) << change.position / nudge, change.velocity / nudge;
    }
    return derivatives;
}

} // namespace orrery
