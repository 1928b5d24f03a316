#pragma once

#include "core/model/scenario.h"

#include <functional>

namespace orrery {

/// What a body goes round: its host, or the barycentre of a binary that it is well outside of.
struct Focus {
    Motion motion;
    double mass = 0;
};

/// The focus for a body at `position`. Without a host, it is the origin.
Focus focusOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host, const Vec3& position);

/// The rows that a body's `about` names. Throws if one is unknown, or is the body itself.
std::vector<Index> rowsAbout(const BodyList& bodies, Index row);
/// The barycentre of these rows.
Focus barycentreOf(const BodyList& bodies, const std::function<Motion(Index)>& motionOf,
                   const std::vector<Index>& rows);
/// The focus of a listed body: that of its `about`, if it has one.
Focus focusOf(const BodyList& bodies, const State& state, Index host, Index row);
/// The focus exactly as a file means it: the barycentre of the body's `about`, or else its host alone.
Focus statedFocus(const BodyList& bodies, const std::function<Motion(Index)>& motionOf, Index host, Index row);

/// A body's elements as --elements writes them, from the motions at `time`. None if it orbits nothing.
std::optional<Orbit> elementsOf(const Scenario& scenario, const std::function<Motion(Index)>& motionOf, double time,
                                Index row, Index host);

/// The velocity that takes a new body on a circle about its host and all that lies well inside its orbit.
Vec3 circlingVelocity(const Scenario& scenario, Index host, const Body& body);

} // namespace orrery
