#pragma once

#include "core/model/archive.h"
#include "core/orbits/kepler.h"

namespace orrery {

/// Who orbits whom, and in what order from the inside out. Every host has mass.
struct Hierarchy {
    Index root = 0;
    std::vector<Index> hosts; // -1 for the root
    /// The size of each orbit, by which the satellites of one host are ordered.
    std::vector<double> ranks;

    /// Everything orbits the heaviest body.
    static Hierarchy flat(const Scalars& gm, const State& state);
    /// A body that is held deep in the Hill sphere of one of the heaviest is its moon. `parents`, which is -1 where a
    /// body names none, is followed wherever it names a heavier body that is near enough to hold it.
    static Hierarchy nested(const Scalars& gm, const State& state, const std::vector<Index>& parents);

    /// The ancestor that orbits the root.
    Index planetOf(Index body) const;
    bool hasMoons() const;
    ConicShape shapeAboutHost(const Scalars& gm, const State& state, Index body) const;
    void transfer(const Archive& archive, const Scalars& gm);
};

/// The rows of the twenty heaviest bodies that have mass, heaviest first: those that may hold a moon.
std::vector<Index> heaviestBodies(const Scalars& gm);

/// The row of the body that each one's elements refer to: its `parent`, or else its host in the hierarchy. -1 for the
/// root.
std::vector<Index> hostRows(const Scenario& scenario);
/// The same for one row.
Index hostOf(const Scenario& scenario, Index row);

/// The bodies with which `host` forms a pair or a small group, as seen from `position`: those of a like mass that are
/// less than half as far from it.
std::vector<Index> companionsOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host,
                                const Vec3& position);

/// What a body goes round: the barycentre of its host and that host's companions.
struct Primary {
    Index host = -1;
    std::vector<Index> companions;
};

/// One for each body, from the listed motions. A host without mass counts as none.
std::vector<Primary> primariesOf(const Scenario& scenario);

/// How far from a body of `mass` its own pull outweighs the tide of a host at `distance`.
inline double hillRadius(double distance, double mass, double hostMass) {
    return distance * std::cbrt(mass / (3 * hostMass));
}

/// The body that rules at a point: the innermost whose Hill sphere holds it, or else the heaviest. -1 if none has mass.
Index dominantBodyAt(const Scenario& scenario, const Vec3& point);

} // namespace orrery
