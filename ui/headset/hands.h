#pragma once

#include "ui/headset/room.h"

namespace orrery {

/// A controller, which points forward.
struct Hand {
    /// Null while it is not tracked.
    std::optional<Pose> pose;
    bool grabs = false, picks = false, pauses = false;
    /// The stick, from -1 to 1.
    double zoom = 0;
};
using BothHands = std::array<Hand, 2>;

/// What the hands do, from one frame to the next.
class Handling {
public:
    struct Presses {
        /// The hand that has just pulled its trigger.
        std::optional<Pose> pick;
        bool pause = false;
    };

    /// One hand that grabs carries and turns the scene. Two stretch it as well, and so does a stick.
    Presses follow(const BothHands& hands, double seconds, Placement& placement);

private:
    BothHands m_last;
};

/// The marker that a ray comes nearest to, if within a few degrees; or null.
const Marker* markerAlong(const std::vector<Marker>& markers, const Vec3& from, const Vec3& direction);

} // namespace orrery
