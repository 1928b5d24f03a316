#pragma once

#include "core/run/nbody_simulation.h"

namespace orrery {

/// The bodies that are left, in the scenario's order and in the stepper's.
struct OrderedBodies {
    Scenario scenario;
    std::vector<Index> order; // the scenario's row for each of the stepper's
    System system;
    Scalars radii;

    explicit OrderedBodies(Scenario from)
        : scenario(std::move(from)), order(massiveFirst(scenario.bodies)), system(systemOf(scenario, order)),
          radii(std::ssize(order)) {
        scenario.resume.reset();
        for (Index i = 0; i < radii.size(); ++i)
            radii[i] = body(i).radius;
    }
    const Body& body(Index i) const { return scenario.bodies[order[i]]; }
    Vectors unsorted(const Vectors& sorted) const {
        Vectors result(sorted.rows(), 3);
        result(order, Eigen::all) = sorted;
        return result;
    }
};

} // namespace orrery
