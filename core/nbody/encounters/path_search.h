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
    /// Closest approaches that may be within the watched distance, or may be touches, given how far off a cubic can be.
    std::vector<Encounter> passes;
};

struct EncounterQuery {
    const State& start;
    const State& end;
    double span;
    /// Two bodies from the row `massive` on never touch, and two from the row `watched` on never approach.
    Index massive, watched;
    const Scalars& radii;
    double approach;
    /// The box that the bodies are in, if any, and the time at the start.
    std::optional<PeriodicBox> box = {};
    double time = 0;
};

/// How far the true path may lie from the cubic. The error of Hermite's cubic is the bend of the path times θ² / 384,
/// if the pull turns by θ in the step. This allows for over two radians.
double slackOf(const Motion& from, const Motion& to, double span);

/// Follows every body along the cubic between the two states, so that none can jump through another.
Encounters findEncounters(const EncounterQuery& query);

} // namespace orrery
