#pragma once

#include "core/model/scenario.h"

// Functions of a host program, in Python or C++. They are called at trial states, out of order, and by the run that
// estimates the error too. So each must depend on its arguments alone.

namespace orrery {

/// The bodies at one moment, in the scenario's order, frame and units.
struct HostView {
    double time;
    const State& state;
    const Scalars& masses;
    /// For their names and radii. Their own motions and masses are out of date.
    const BodyList& bodies;
};

struct HostForce {
    /// `acceleration` comes as zeros.
    std::function<void(const HostView&, Vectors& acceleration)> accelerate;
    /// Whether it changes no faster than the orbits do, so that `auto` may take fixed steps.
    bool isSmooth = false;
};

/// It happens where `value` crosses zero.
struct HostEvent {
    std::string name;
    std::function<double(const HostView&)> value;
    /// 1 for rising values alone, -1 for falling ones, and 0 for both.
    int direction = 0;
    bool stops = false;
};

/// Gives the bodies that take the place of two that have just touched, or nothing for the scenario's own rule. The
/// first is the heavier. One that keeps its name keeps its row.
using HostCollision = std::function<std::optional<std::vector<Body>>(double time, const Body&, const Body&)>;

struct HostFunctions {
    std::vector<HostForce> forces;
    std::vector<HostEvent> events;
    HostCollision collision;
};

inline const HostFunctions& hostFunctionsOf(const Scenario& scenario) {
    static const HostFunctions none;
    return scenario.isCloth() || !scenario.nbody().host ? none : *scenario.nbody().host;
}

/// Adds to those that the scenario has. Throws for a cloth.
void addHostFunctions(Scenario& scenario, const HostFunctions& more);

} // namespace orrery
