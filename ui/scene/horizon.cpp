#include "ui/scene/scene_parts.h"

#include "core/analysis/sky.h"

namespace orrery {

Mat3 horizonOf(const SceneInput& input) {
    return input.layout.frame().axes.transpose() *
           orientationOf(input.snapshot, input.ground, input.appearance.hosts[input.ground]) *
           horizonAxes(input.view.latitude, input.view.longitude);
}

Camera surfaceCamera(const SceneInput& input, QSizeF size) {
    const BodyList& bodies = input.snapshot.scenario->bodies;
    const Mat3 horizon = horizonOf(input);
    const double radius = bodies[input.ground].radius;
    const Vec3 eye = input.layout.position(input.ground) + radius * horizon.col(2);
    const Index followed = bodies.find(input.view.follow);
    const double azimuth = input.view.azimuth * degree, altitude = input.view.elevation * degree;
    const Vec3 forward = followed >= 0 && followed != input.ground
                             ? (input.layout.position(followed) - eye).normalized()
                             : Vec3(horizon * Vec3(std::cos(altitude) * std::cos(azimuth),
                                                   std::cos(altitude) * std::sin(azimuth), std::sin(altitude)));
    Camera camera(eye, forward, horizon.col(2), 1e-3 * (radius > 0 ? radius : input.view.distance), size);
    camera.zoom = input.view.zoom;
    return camera;
}

/// A bowl round the camera, whose rim is the horizon.
void addGround(const SceneInput& input, Scene& scene) {
    const Camera& camera = scene.camera;
    const Mat3 horizon = horizonOf(input);
    const auto toward = [&](double azimuth, double altitude) {
        return Vec3(camera.eye() +
                    camera.distance * (horizon * Vec3(std::cos(altitude) * std::cos(azimuth),
                                                      std::cos(altitude) * std::sin(azimuth), std::sin(altitude))));
    };
    const Vec3 up = horizon.col(2);
    const Rgba soil = input.appearance.colours[input.ground].cwiseProduct(Rgba(0.2F, 0.2F, 0.2F, 1));
    Mesh bowl{{}, up, false, true};
    for (int side = 0; side < 24; ++side)
        for (int band = 0; band < 6; ++band)
            for (const auto& [along, down] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
                bowl.corners.push_back({toward((side + along) * pi / 12, -(band + down) * pi / 12), up, soil});
    scene.meshes.push_back(std::move(bowl));
    for (int k = 0; const QString& point : {Ui::tr("East"), Ui::tr("North"), Ui::tr("West"), Ui::tr("South")})
        scene.annotations.push_back({toward(k++ * pi / 2, 0), point, Qt::white, Annotation::Style::centred});
    std::erase_if(scene.markers, [&](const Marker& marker) { return (marker.position - camera.eye()).dot(up) < 0; });

    const auto angle = [](double degrees) { return shownNumber(degrees, 3) + u'°'; };
    scene.captions << Ui::tr("From %1, at latitude %2 and longitude %3")
                          .arg(shownName(input.snapshot.nameAt(input.ground)), angle(input.view.latitude),
                               angle(input.view.longitude))
                   << Ui::tr("Looking %1 above the horizon; the view is %2 high")
                          .arg(angle(std::asin(std::clamp(-camera.axes.col(2).dot(up), -1.0, 1.0)) / degree),
                               angle(2 * std::atan(camera.tanHalfHeight()) / degree));
}

} // namespace orrery
