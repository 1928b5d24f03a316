#pragma once

#include "core/fitting/correction.h"

namespace orrery {

struct FoundOrbit {
    Correction correction;
    /// The best first. The others fit nearly as well, and are not the same orbit.
    std::vector<TrialOrbit> orbits;
};

/// Finds the orbit of an arc without a first guess: first orbits from its best few weeks, which are corrected while the
/// span widens. None if no orbit reaches all of it.
std::optional<FoundOrbit> findOrbit(const OrbitModel& model, std::span<const Sightline> lines,
                                    const Progress& progress);

/// Whether the orbits of a normal distribution in position and velocity would all fit the arc.
bool isWellDetermined(const FoundOrbit& found);
/// Equally likely orbits, as a row for each point.
Eigen::MatrixXd familyOf(const FoundOrbit& found);

} // namespace orrery
