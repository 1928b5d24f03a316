#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// Two bodies, and a moment within a step as a fraction of it.
struct Encounter {
    Index first, second;
    double fraction;
    double distance;
};

struct Encounters {
    /// First touches, earliest first. Bodies that overlap at the start have the fraction 0.
    std::vector<Encounter> contacts;
    /// Closest approaches inside the watched distance.
    std::vector<Encounter> approaches;
};

struct EncounterQuery {
    const State& start;
    const State& end;
    double span;
    Index massive;        // test particles do not meet each other
    const Scalars* radii; // null where bodies do not collide
    double approach;
};

/// The point in [low, high] at which `before` turns false.
template <class Test>
double bisect(double low, double high, const Test& before) {
    for (int i = 0; i < 50; ++i)
        (before((low + high) / 2) ? low : high) = (low + high) / 2;
    return high;
}

/// Follows every body along the cubic between the two states, so that none can jump through another.
Encounters findEncounters(const EncounterQuery& query);

} // namespace orrery
