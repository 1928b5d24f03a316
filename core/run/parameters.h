#pragma once

#include "core/run/ordered_bodies.h"

namespace orrery {

/// A number of the scenario by which a run is differentiated.
struct Parameter {
    /// The scenario at a nearby value. The weighted sum of anything over all neighbours is its derivative.
    struct Neighbour {
        double weight;
        std::shared_ptr<const OrderedBodies> bodies;
    };

    /// Empty if only the starting state depends on it.
    std::vector<Neighbour> neighbours;
    /// Whether it is the time of a burn, or of a term's start or stop. Between those, it changes no force.
    bool isSwitchTime = false;
};

/// The system with a layer of variations for each parameter.
System variedSystem(const OrderedBodies& bodies, const std::vector<Parameter>& parameters);

/// Makes the neighbours anew at a moment, as the run makes its own forces.
void evolveNeighbours(std::vector<Parameter>& parameters, const Moment& moment);

/// Carries the derivatives over the burns at `time`, from the state `before` them. `changes` has a layer for each
/// parameter.
void varyBurns(const OrderedBodies& bodies, const std::vector<Parameter>& parameters, const Moment& moment,
               double direction, State before, State& changes);
/// The same for terms that have just started or stopped. `bodies` and the neighbours have been made since.
void varyTermSwitches(const OrderedBodies& bodies, const std::vector<Parameter>& parameters, double direction,
                      const State& state, State& changes);

} // namespace orrery
