#pragma once

#include "core/nbody/terms/contact.h"

namespace orrery {

/// The bodies that a run has left and the forces on them, in the order in which the methods take them. Immutable.
struct OrderedBodies {
    /// Its time is that at which the forces were made. The bodies' own motions are out of date.
    Scenario scenario;
    std::vector<Index> order; // the scenario's row for each of the methods'
    System system;
    Scalars radii;
    /// The spheres at rest on each other, and the rate at which their overlaps are mended.
    std::vector<RestingContact> contacts;
    double contactRate = 0;

    /// `frame` is what states are measured from. Throws if the forces cannot be made.
    explicit OrderedBodies(Scenario from, const std::optional<Motion>& frame = {});
    void setContacts(std::vector<RestingContact> resting, double rate);

    const ForceModel& forces() const { return system.forces; }
    const NBody& settings() const { return scenario.nbody(); }
    const Body& body(Index row) const { return scenario.bodies[order[row]]; }
    /// The name of a body in the user's language.
    std::string shownName(Index row) const;
    /// The row of the body about which this one's burns and transits are taken; -1 if it orbits nothing.
    std::vector<Index> hosts() const;
    /// The methods' row for each of the scenario's.
    std::vector<Index> places() const;
    Vectors unsorted(const Vectors& sorted) const;
    bool isResting(Index first, Index second) const;
};

/// Whether steps have to be searched for collisions, close approaches, escapes or transits.
bool watchesEvents(const NBody& settings);

/// A point in uniform motion from which the bodies would keep many more of their digits; none if there is no such.
std::optional<Motion> betterOrigin(const ForceModel& forces, const State& state);

} // namespace orrery
