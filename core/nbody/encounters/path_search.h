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

/// Follows every body along the cubic between the two states, so that none can jump through another.
Encounters findEncounters(const EncounterQuery& query);

} // namespace orrery
