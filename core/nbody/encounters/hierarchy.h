#pragma once

#include "core/model/archive.h"
#include "core/nbody/forces/force_model.h"
#include "core/orbits/kepler.h"

namespace orrery {

/// Who orbits whom, and in what order from the inside out. Every host has mass.
struct Hierarchy {
    Index root = 0;
    std::vector<Index> hosts; // -1 for the root
    std::vector<double> ranks;

    /// Everything orbits the heaviest body.
    static Hierarchy flat(const System& system, const State& state);
    /// Follows `parent`, wherever that is a heavier body near enough to hold it. Any other body that is held deep in
    /// the Hill sphere of a major one is its moon too.
    static Hierarchy nested(const System& system, const State& state);

    /// The ancestor that orbits the root.
    Index planetOf(Index body) const;
    bool hasMoons() const;
    void transfer(const Archive& archive, const ForceModel& forces);
};

ConicShape shapeAboutHost(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index body);

/// The body, no lighter than this one, whose tide on it is strongest; -1 if there is none. It needs no hierarchy, and
/// so suits clusters and multiple stars too.
Index partnerOf(const ForceModel& forces, const State& state, Index body);

} // namespace orrery
