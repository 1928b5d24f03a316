#pragma once

#include "core/run/run.h"

namespace orrery {

/// The derivatives of a run's end state by numbers of its scenario.
struct Derivatives {
    Names keys, bodies;
    /// A row for each body under the first key, then under the second, and so on. They are in the scenario's units, and
    /// per degree for an angle. After a collision they are NaN.
    State values;
    /// A sentence that says where they end, if a collision came first.
    std::string ending;

    Motion of(Index body, Index key) const { return values[key * std::ssize(bodies) + body]; }
};

/// Throws, with the key, unless each is a path of --set that leads to a number by which a run can be differentiated.
void requireDifferentiable(const Scenario& scenario, const Names& keys);

/// A change of a key that is small enough for a central difference of the starting state and of the forces.
double nudgeOf(const Scenario& scenario, const std::string& key);

/// By the variational equations of the scenario's own method, through its terms and burns.
Derivatives differentiate(const Scenario& scenario, const Names& keys, double until, const Progress& progress = {});

} // namespace orrery
