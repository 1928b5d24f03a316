#pragma once

#include "core/nbody/terms/contact.h"

namespace orrery {

struct Integrator;

/// The bodies that a run has left and the forces on them, in the order in which the methods take them. Immutable.
struct OrderedBodies {
    /// Its time is that at which the forces were made. The bodies' own motions are out of date.
    Scenario scenario;
    std::vector<Index> order;  // the scenario's row for each of the methods'
    std::vector<Index> places; // the methods' row for each of the scenario's
    /// By the scenario's rows. It is empty unless a term, a burn or a transit needs it.
    std::vector<Primary> primaries;
    System system;
    /// Those at which the bodies touch, which are 0 where they do not collide.
    Scalars radii;
    /// The spheres at rest on each other, and the rate at which their overlaps are mended.
    std::vector<RestingContact> contacts;
    double contactRate = 0;

    /// `frame` is what states are measured from. Without `known` primaries, they are found from the listed motions.
    /// Throws if the forces cannot be made.
    explicit OrderedBodies(Scenario from, const Motion& frame = {}, std::vector<Primary> known = {});
    void setContacts(std::vector<RestingContact> resting, double rate);

    const ForceModel& forces() const { return system.forces; }
    const NBody& settings() const { return scenario.nbody(); }
    const Body& body(Index row) const { return scenario.bodies[order[row]]; }
    /// The name of a body in the user's language.
    std::string shownName(Index row) const;
    /// A body, with what it orbits as its source, or -1 if it orbits nothing.
    ForceTerm::Target aboutPrimary(Index row) const;
    /// The scenario at a later moment, with the masses and spins that terms have changed by then.
    Scenario evolved(const Moment& moment) const;
    Vectors unsorted(const Vectors& sorted) const;
    /// A method's state in the scenario's order and frame, and wrapped into its box.
    State listed(State sorted, double time) const;
    bool isResting(Index first, Index second) const;
    /// Whether a method bounces the bodies itself, so that the run does not look for their contacts.
    bool bounceWithin(const Integrator& method) const;
};

/// A point in uniform motion from which the bodies would keep many more of their digits; none if there is no such.
std::optional<Motion> betterOrigin(const ForceModel& forces, const State& state);

} // namespace orrery
