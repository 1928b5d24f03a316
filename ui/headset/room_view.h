#pragma once

#include "ui/headset/hands.h"
#include "ui/render/gl_renderer.h"

namespace orrery {

/// One moment, as the window hands it to the headset.
struct RoomScene {
    Scene scene;
    /// The scene moves with what the window looks at.
    Camera window;
    /// It changes when the scene is to be placed anew.
    int opening = 0;
};

/// Draws one eye's picture with the window's renderer, and over it the hands' rays and the labels of what they point at
/// and of what is selected. More labels would be placed differently for each eye.
void drawForEye(GlRenderer& renderer, const RoomScene& moment, const Placement& placement, const BothHands& hands,
                const Pose& eye, const EyePicture& picture);

/// The camera to build a scene for. It has no perspective, so that no body changes its size or is left out when the
/// head turns.
Camera stagingCamera(const Placement& placement, const Pose& head, const Vec3& anchor);

/// Adds a dot for each globe that is too far from the head to be seen as one.
void markFarGlobes(Scene& scene, const Vec3& head);

const Marker* markerAimedAt(const RoomScene& moment, const Placement& placement, const Pose& hand);

} // namespace orrery
