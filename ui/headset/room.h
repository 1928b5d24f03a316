#pragma once

#include "ui/scene/scene.h"

#include <QRect>

// The room that the wearer stands in is measured in metres. Its y is up, and the wearer starts out facing along -z.

namespace orrery {

/// Of an eye or a hand. Its axes are right, up and backward, as a camera's are.
struct Pose {
    Vec3 position = Vec3::Zero();
    Mat3 axes = Mat3::Identity();
};

/// Where the scene stands in the room.
struct Placement {
    /// The point of the room that shows the anchor, which is what the window looks at.
    Vec3 centre = Vec3::Zero();
    /// From the room's axes to the scene's.
    Mat3 turn = Mat3::Identity();
    /// The length in the scene of one metre.
    double metre = 1;

    /// What the window shows, some three metres wide, level, and at about the height of the chest.
    static Placement inFrontOf(const Pose& head, const Camera& window);

    Vec3 toScene(const Vec3& point, const Vec3& anchor) const { return anchor + metre * (turn * (point - centre)); }
    /// Moves the scene so that what was at `from` is at `to`, turned and enlarged about there.
    void carry(const Vec3& from, const Vec3& to, const Mat3& rotation, double growth);
    /// A camera with the field and the size that `like` has.
    Camera cameraAt(const Pose& eye, const Vec3& anchor, Camera like = {}) const;
};

/// The tangents of the angles from an eye's axis to the edges of what it sees. Left and down are negative.
struct FieldOfView {
    double left, right, down, up;
};

/// A camera looks through the middle of its picture, and an eye in a headset does not. So a wider picture is drawn, of
/// which the eye is shown a part.
struct EyePicture {
    /// The largest that fits in `room`.
    EyePicture(const FieldOfView& wanted, QSize room);

    QSize size;
    double zoom;
    /// In OpenGL's pixels, which count from the bottom.
    QRect part;
    /// Of that part, to the pixel.
    FieldOfView field;
};

} // namespace orrery
