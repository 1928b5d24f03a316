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

inline Focus focusOf(const BodyList& bodies, const State& state, Index host, Index row) {
    return focusOf(
        bodies, [&](Index other) { return state[other]; }, host, state[row].position);
}

/// The velocity that takes a new body on a circle about its host and all that lies well inside its orbit.
Vec3 circlingVelocity(const Scenario& scenario, Index host, const Body& body);

} // namespace orrery
