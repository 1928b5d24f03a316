#pragma once

#include "core/analysis/prediction.h"
#include "core/analysis/rotating_pair.h"
#include "ui/scene/assets.h"
#include "ui/scene/layout.h"

namespace orrery {

/// What the parts of a scene are made from.
struct SceneInput {
    const Snapshot& snapshot;
    const ViewSettings& view;
    const Appearance& appearance;
    const SceneLayout& layout;
    Assets& assets;
    Index selected;
    /// The body whose surface the camera is on, or -1.
    Index ground = -1;

    Vec3 lamp() const {
        const double azimuth = view.lightAzimuth * degree, elevation = view.lightElevation * degree;
        return {std::cos(elevation) * std::cos(azimuth), std::cos(elevation) * std::sin(azimuth), std::sin(elevation)};
    }
    /// Where a point in the scenario's own coordinates is drawn.
    Vec3 place(const Vec3& inertial) const { return layout.place(layout.frame().fromInertial(inertial)); }
    QString shown(double value, Dimension dimension, int digits = 4) const {
        return shownQuantity(value, dimension, snapshot.scenario->units, digits);
    }
};

/// What depends on the kind of scenario.
struct Depiction {
    void (*add)(const SceneInput& input, Scene& scene);
    /// The box that should be in view.
    Eigen::AlignedBox3d (*bounds)(const SceneInput& input);
    /// Puts the stage's foot and size where they suit those bounds.
    void (*fitStage)(const Scenario& scenario, Scene::Stage& stage);
};
extern const Depiction bodiesDepiction, clothDepiction;

/// In bodies.cpp. Draws a body that has a polygon shape in the place of its globe, and says whether it has one.
bool addShape(const SceneInput& input, const Body& body, const Globe& globe, Scene& scene);

// In paths.cpp.
void addTrails(const SceneInput& input, const Trails& trails, Scene& scene);
void addOrbits(const SceneInput& input, Scene& scene);
void addGhosts(const SceneInput& input, const Comparison& comparison, Scene& scene);

// In arrows.cpp.
void addArrow(Scene& scene, const Vec3& from, const Vec3& to, const Rgba& colour);
/// The round values for which the key's arrows stand. They hold while the bodies move, so lengths can be compared.
struct ArrowScale {
    static constexpr double pixels = 60;
    double speed = 1, force = 1;
    /// A test particle feels no force, so for one the arrows show accelerations.
    bool perMass = false;

    ArrowScale() = default;
    explicit ArrowScale(const SceneInput& input);
    /// The length of an arrow for each unit of speed.
    double timeFor(const Camera& camera) const { return pixels * camera.pixelAt(camera.distance) / speed; }
};
void addArrows(const SceneInput& input, const ArrowScale& scale, Scene& scene);
/// The length of the arrow that is dragged, for each unit of speed, so that a circular orbit's is 70 pixels.
double handleTimeFor(const SceneInput& input, const Camera& camera, Index row);

// In measures.cpp.
void addEllipse(const SceneInput& input, Scene& scene);
void addSweptAreas(const SceneInput& input, const ShownUnits& units, Scene& scene);
struct Ruler {
    /// On a body or particle if `id` is not 0, and otherwise at a point in the frame.
    struct End {
        BodyId id = 0;
        Vec3 point = Vec3::Zero();
    };
    std::array<End, 2> ends;
};
void addRuler(const SceneInput& input, const std::array<Vec3, 2>& ends, Scene& scene);

// In fields.cpp. `problem` is kept between scenes, since its contours take a while.
void addFields(const SceneInput& input, std::optional<RestrictedProblem>& problem, Scene& scene);
/// The edges of a box that repeats.
void addBoxOutline(const SceneInput& input, Scene& scene);
void addHillSpheres(const SceneInput& input, Scene& scene);
/// About each body whose estimated error can be seen, a ring of that radius that fades inward.
void addHalos(const SceneInput& input, Scene& scene);

// In horizon.cpp.
/// East, north and up at the view's place on `input.ground`, in the frame. Without a horizon, the axes of RA and Dec.
Mat3 horizonOf(const SceneInput& input);
Camera surfaceCamera(const SceneInput& input, QSizeF size);

// In forecast.cpp.
/// A burn's place on the path, or the end of one of the current burn's six arms.
struct BurnHandle {
    const Forecast::Manoeuvre* manoeuvre;
    Vec3 node, position;
    int axis = -1;
    double sign = 1;
};
Vec3 placeOnForecast(const SceneInput& input, const Forecast& forecast, const Forecast::Point& point);
std::vector<BurnHandle> burnHandles(const SceneInput& input, const Forecast& forecast, Index current,
                                    const Camera& camera);
/// `current` is -1 for a scene without handles.
void addForecast(const SceneInput& input, const Forecast& forecast, const std::vector<Burn>& burns, Index current,
                 Scene& scene);

} // namespace orrery
