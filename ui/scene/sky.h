#pragma once

#include "ui/scene/scene_parts.h"

// The stars, and what is drawn among them in the view from a surface.

namespace orrery {

/// How the sky stands for the camera.
struct SkyView {
    SkyView(const SceneInput& input, const Camera& camera);

    /// A point that is drawn behind every body, for a direction in the scenario's axes.
    Vec3 farPoint(const Vec3& direction) const { return eye + remote * (toFrame * direction); }
    /// Whether the ground leaves it in sight.
    bool isUp(const Vec3& direction) const { return !(direction.dot(horizon.col(2)) < 0); }
    /// Where a direction of the catalogue appears.
    Vec3 apparent(const Vec3& direction) const { return (direction + aberration).normalized(); }
    /// A speck of light that is larger the brighter it is. Its opacity is 0 if it cannot be seen.
    Dot speck(const Vec3& position, Rgba colour, double magnitude) const;

    Vec3 eye;
    double remote;
    /// From the scenario's axes to the view's frame.
    Mat3 toFrame;
    /// These are in the scenario's axes. The horizon's are NaN where none is drawn.
    Vec3 forward, toSun = Vec3::Zero(), aberration = Vec3::Zero();
    Mat3 horizon = Mat3::Constant(NAN);
    /// In radians: from the middle of the view to its corner, and to its top.
    double reach, halfHeight;
    /// From 0 at night to 1 by day.
    double daylight = 0;
    double faintest = 7;
    double date = 0;
};

// In stars.cpp.
void addStars(const SkyView& sky, Scene& scene);
void addStarNames(const SkyView& sky, Scene& scene);
void addConstellations(const SkyView& sky, Scene& scene);

// In sky_grids.cpp.
void addSkyGrid(const SceneInput& input, const SkyView& sky, Scene& scene);
void addEcliptic(const SceneInput& input, const SkyView& sky, Scene& scene);
/// RA and Dec, and azimuth and elevation if there is a horizon, of a direction in the scenario's axes.
QString describeDirection(const SceneInput& input, const SkyView& sky, const Vec3& direction);

// In horizon.cpp.
/// A body that is too small for a disc, as bright as it looks.
Dot dotInSky(const SceneInput& input, const SkyView& sky, Index row, const QColor& colour);
/// All that the view from a surface has. `pointer` is the pixel that the readout is of, if not the middle one.
void addSurfaceView(const SceneInput& input, const SkyView& sky, std::optional<QPointF> pointer, Scene& scene);

} // namespace orrery
