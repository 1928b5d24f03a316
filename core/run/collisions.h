#pragma once

#include "core/run/ordered_bodies.h"

namespace orrery {

/// Two bodies, by the methods' rows, that touched a time `ago`, which is negative in a backward run.
struct Collision {
    Index first, second;
    double ago;
};

/// Merges them in `scenario`, which holds their motions at its own time. A merger keeps mass, momentum and volume, and
/// the name of the heavier body.
void mergeBodies(const OrderedBodies& ordered, const std::vector<Collision>& collisions, Scenario& scenario,
                 std::vector<Event>& events);

/// In a box, replaces bodies by the copies of them that really touch.
void bringCopiesTogether(const OrderedBodies& bodies, const std::vector<Collision>& collisions, double time,
                         State& state);

/// Asks the host program what becomes of each pair in `scenario`, whose motions are measured from `origin`. False if it
/// leaves all to the scenario's own rule.
bool collideByHost(const OrderedBodies& ordered, const std::vector<Collision>& collisions, const Motion& origin,
                   Scenario& scenario, std::vector<Event>& events);

struct Bounced {
    /// The pairs that are at rest on each other afterwards, and the rate at which gravity moves them.
    std::vector<RestingContact> contacts;
    double rate = 0;
};

/// Bounces them in `state`, passing the blow on through the spheres that rest on each other. A pair that would rise
/// again by less than a ten-thousandth of its size comes to rest. `direction` is that of time.
Bounced bounceBodies(const OrderedBodies& bodies, const std::vector<Collision>& collisions, double time,
                     double direction, State& state, std::vector<Event>& events);

/// The resting contacts whose spheres still touch.
std::vector<RestingContact> contactsThatHold(const OrderedBodies& bodies, const State& state);

} // namespace orrery
