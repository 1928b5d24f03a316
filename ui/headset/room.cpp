#include "ui/headset/room.h"

namespace orrery {
namespace {

/// Right, up and backward, with `up` as given and `right` as near as can be.
Mat3 uprightAxes(const Vec3& right, const Vec3& up) {
    const Vec3 across = right.cross(up), backward = across.norm() > 1e-9 ? across.normalized() : up.unitOrthogonal();
    Mat3 axes;
    axes << up.cross(backward), up, backward;
    return axes;
}

} // namespace

Placement Placement::inFrontOf(const Pose& head, const Camera& window) {
    const Mat3 facing = uprightAxes(head.axes.col(0), Vec3::UnitY());
    return {head.position + facing * Vec3(0, -0.4, -1.2),
            uprightAxes(window.axes.col(0), Vec3::UnitZ()) * facing.transpose(),
            window.distance * Camera::tanHalfFov / 1.5};
}

void Placement::carry(const Vec3& from, const Vec3& to, const Mat3& rotation, double growth) {
    centre = to + growth * (rotation * (centre - from));
    turn = Eigen::Quaterniond(Mat3(turn * rotation.transpose())).normalized().toRotationMatrix();
    metre /= growth;
}

Camera Placement::cameraAt(const Pose& eye, const Vec3& anchor, Camera like) const {
    like.flat = false;
    like.axes = turn * eye.axes;
    like.distance = metre;
    like.target = toScene(eye.position - eye.axes.col(2), anchor);
    return like;
}

EyePicture::EyePicture(const FieldOfView& wanted, QSize room) {
    const double across = std::max(-wanted.left, wanted.right), tall = std::max(-wanted.down, wanted.up),
                 density = std::min(room.width() / across, room.height() / tall) / 2; // pixels to a unit of tangent
    size = QSize(qRound(2 * across * density), qRound(2 * tall * density)).expandedTo({1, 1});
    zoom = Camera::tanHalfFov * 2 * density / size.height();
    const QPointF middle(size.width() / 2.0, size.height() / 2.0);
    part = QRectF(middle + density * QPointF(wanted.left, wanted.down),
                  middle + density * QPointF(wanted.right, wanted.up))
               .toAlignedRect() &
           QRect({}, size);
    const QPointF low = (part.topLeft() - middle) / density;
    field = {low.x(), low.x() + part.width() / density, low.y(), low.y() + part.height() / density};
}

} // namespace orrery
