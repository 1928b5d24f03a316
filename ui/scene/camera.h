#pragma once

#include "core/model/scenario.h"

#include <QPointF>
#include <QSizeF>

namespace orrery {

/// Everything stays in double precision until the camera's target has been subtracted.
struct Camera {
    static constexpr double tanHalfFov = 0.36;

    Vec3 target = Vec3::Zero();
    double distance = 1;
    Mat3 axes = Mat3::Identity(); // columns: right, up, backward
    bool flat = false;            // no perspective
    QSizeF size{1, 1};            // logical pixels
    double zoom = 1;
    /// The length that depth is measured in. Its logarithm spans 64 octaves each way.
    double depthUnit = 1;

    Camera() = default;
    Camera(const ViewSettings& view, const Vec3& lookAt, QSizeF pixels)
        : target(lookAt), distance(view.distance), flat(view.topDown), size(pixels), depthUnit(distance) {
        const double azimuth = view.azimuth * degree, elevation = flat ? pi / 2 : view.elevation * degree;
        const Vec3 backward(std::cos(elevation) * std::cos(azimuth), std::cos(elevation) * std::sin(azimuth),
                            std::sin(elevation)),
            right(-std::sin(azimuth), std::cos(azimuth), 0);
        axes << right, backward.cross(right), backward;
    }

    /// At `from`, upright, and looking along `forward`. `scale` is about the distance of the nearest thing in view.
    Camera(const Vec3& from, const Vec3& forward, const Vec3& up, double scale, QSizeF pixels)
        : target(from + scale * forward), distance(scale), size(pixels), depthUnit(scale) {
        const Vec3 side = forward.cross(up), right = side.norm() > 1e-9 ? side.normalized() : forward.unitOrthogonal();
        axes << right, right.cross(forward), -forward;
    }

    double tanHalfHeight() const { return tanHalfFov / zoom; }
    Vec3 eye() const { return target + distance * axes.col(2); }
    /// x to the right, y up, and z the depth in front of the eye.
    Vec3 toView(const Vec3& point) const {
        const Vec3 local = axes.transpose() * (point - target);
        return {local.x(), local.y(),
                flat ? distance * std::exp2(-20 * std::atan(local.z() / (20 * distance))) : distance - local.z()};
    }
    double nearest() const { return flat ? 0 : 1e-5 * distance; }
    /// The length that one pixel covers at a depth.
    double pixelAt(double depth) const { return 2 * tanHalfHeight() * (flat ? distance : depth) / size.height(); }
    double pixelNear(const Vec3& point) const { return pixelAt(std::abs(toView(point).z())); }
    QPointF toPixel(const Vec3& view) const {
        const double pixel = pixelAt(view.z());
        return {size.width() / 2 + view.x() / pixel, size.height() / 2 - view.y() / pixel};
    }
    std::optional<QPointF> project(const Vec3& point) const {
        const Vec3 view = toView(point);
        return view.z() > nearest() ? std::optional(toPixel(view)) : std::nullopt;
    }
    /// From 0 to 1, for the depth buffer.
    float depthCode(double depth) const { return 0.5F + std::log2(static_cast<float>(depth / depthUnit)) / 128; }

    /// The point under a pixel: in the level plane through `anchor`, or facing the camera if that plane is seen edge
    /// on.
    Vec3 pointAt(QPointF pixel, const Vec3& anchor, bool level = true) const {
        const Vec3 onTarget = pixelAt(distance) * ((pixel.x() - size.width() / 2) * axes.col(0) -
                                                   (pixel.y() - size.height() / 2) * axes.col(1));
        const Vec3 ray = flat ? Vec3(-axes.col(2)) : (onTarget - distance * axes.col(2)).normalized();
        const bool meetsPlane = level && std::abs(ray.z()) > 0.08 && (flat || ray.z() * (anchor - eye()).z() > 0);
        const Vec3 normal = meetsPlane ? Vec3::UnitZ() : Vec3(axes.col(2));
        return target + onTarget + normal.dot(anchor - target - onTarget) / normal.dot(ray) * ray;
    }

    /// One eye of a pair: -1 is the left.
    Camera forEye(double side) const {
        Camera turned = *this;
        turned.axes = Eigen::AngleAxisd(side * degree, axes.col(1)) * axes;
        return turned;
    }
    /// Sees the scene as a level mirror at this height shows it.
    Camera mirrored(double height) const {
        Camera image = *this;
        image.target.z() = 2 * height - target.z();
        image.axes.row(2) *= -1;
        return image;
    }
};

} // namespace orrery
