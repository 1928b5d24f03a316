#include "ui/scene/sky.h"

#include "core/sky/magnitude.h"
#include "core/sky/observer.h"
#include "core/sky/orientation.h"
#include "core/sky/time_scales.h"

namespace orrery {
namespace {

/// Straight lines through points whose x rises, and level beyond them.
double alongTable(double x, std::initializer_list<std::pair<double, double>> points) {
    const auto* after = std::ranges::find_if(points, [&](const auto& point) { return point.first > x; });
    if (after == points.begin() || after == points.end())
        return after == points.begin() ? after->second : after[-1].second;
    return std::lerp(after[-1].second, after->second, (x - after[-1].first) / (after->first - after[-1].first));
}

/// The share of a disc that another leaves uncovered.
double uncovered(double radius, double otherRadius, double apart) {
    if (apart >= radius + otherRadius)
        return 1;
    if (apart <= std::abs(radius - otherRadius))
        return std::max(0.0, 1 - squared(otherRadius / radius));
    const auto segment = [&](double own, double other) {
        const double half =
            std::acos(std::clamp((squared(apart) + squared(own) - squared(other)) / (2 * apart * own), -1.0, 1.0));
        return squared(own) * (half - std::sin(2 * half) / 2);
    };
    return std::max(0.0, 1 - (segment(radius, otherRadius) + segment(otherRadius, radius)) / (pi * squared(radius)));
}

Vec3 offsetFromEye(const SceneInput& input, const SkyView& sky, Index row) {
    return sky.toFrame.transpose() * (input.layout.position(row) - sky.eye);
}

/// How bright the Earth's sky is, by the height of the Sun and how much of it is eclipsed.
double daylightOf(const SceneInput& input, const SkyView& sky, Index sun) {
    const BodyList& bodies = input.snapshot.scenario->bodies;
    const Vec3 toSun = offsetFromEye(input, sky, sun);
    double share = 1;
    for (const Index row : input.appearance.trailed)
        if (const Vec3 toMoon = offsetFromEye(input, sky, row); input.appearance.hosts[row] == input.ground)
            share *= uncovered(bodies[sun].radius / toSun.norm(), bodies[row].radius / toMoon.norm(),
                               angleBetween(toSun, toMoon));
    const double elevation = 90 - angleBetween(toSun, sky.horizon.col(2)) / degree;
    return alongTable(elevation, {{-18, 0}, {-12, 0.05}, {-6, 0.2}, {0, 0.55}, {12, 1}}) *
           (0.13 + 0.87 * std::pow(share, 0.4));
}

/// A dome or a bowl round the camera, in bands between these elevations.
Mesh shellOf(const SkyView& sky, double radius, std::initializer_list<double> elevations,
             const std::function<Rgba(const Vec3&)>& colourToward) {
    constexpr int sides = 36;
    const Vec3 up = sky.toFrame * sky.horizon.col(2);
    Mesh shell{{}, up, false, true};
    for (const double* band = elevations.begin(); band + 1 != elevations.end(); ++band) {
        for (int side = 0; side < sides; ++side) {
            for (const auto& [along, next] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                const Vec3 direction = sky.horizon * directionOf((side + along) * 360.0 / sides, band[next]);
                shell.corners.push_back({sky.eye + radius * (sky.toFrame * direction), up, colourToward(direction)});
            }
        }
    }
    return shell;
}

/// Blue, paler toward the horizon, and red under a low Sun.
void addAir(const SkyView& sky, Scene& scene) {
    const Vec3 up = sky.horizon.col(2);
    const double dusk = alongTable(std::asin(sky.toSun.dot(up)) / degree, {{-14, 0}, {-3, 1}, {8, 0}});
    scene.air = shellOf(sky, scene.camera.distance, {90, 60, 40, 25, 15, 8, 3, 0}, [&](const Vec3& direction) {
        const double low = std::pow(1 - direction.dot(up), 4),
                     sunward = std::pow((1 + direction.dot(sky.toSun)) / 2, 4);
        const Vec3 light = sky.daylight * ((1 - low) * Vec3(0.11, 0.25, 0.52) + low * Vec3(0.36, 0.48, 0.62)) +
                           dusk * squared(low) * (0.1 + sunward) * Vec3(0.62, 0.25, 0.02);
        return Rgba(light.x(), light.y(), light.z(), 1);
    });
}

void addGround(const SceneInput& input, const SkyView& sky, Scene& scene) {
    const auto lit = static_cast<float>(1 + 2 * sky.daylight);
    const bool isEarth = isRealEarth(input.snapshot.scenario->bodies[input.ground], *input.snapshot.scenario);
    const Rgba soil = (isEarth ? Rgba(0.06F, 0.075F, 0.05F, 1) : Rgba(0.2F * input.appearance.colours[input.ground]));
    scene.meshes.push_back(shellOf(sky, scene.camera.distance, {0, -15, -40, -90}, [&](const Vec3&) {
        return Rgba(lit * soil.x(), lit * soil.y(), lit * soil.z(), 1);
    }));
    const QStringList points{Ui::tr("East"), Ui::tr("North-east"), Ui::tr("North"), Ui::tr("North-west"),
                             Ui::tr("West"), Ui::tr("South-west"), Ui::tr("South"), Ui::tr("South-east")};
    const double below = -14 * 2 * sky.halfHeight / degree / scene.camera.size.height();
    for (int k = 0; k < points.size(); ++k)
        scene.annotations.push_back({sky.farPoint(sky.horizon * directionOf(45 * k, below)), points[k],
                                     k % 2 == 0 ? Qt::white : Qt::lightGray, Annotation::Style::centred});
    std::erase_if(scene.markers, [&](const Marker& marker) {
        return !sky.isUp(sky.toFrame.transpose() * (marker.position - sky.eye));
    });
}

QString describeStandpoint(const SceneInput& input) {
    const ViewSettings& view = input.view;
    const QString body = shownName(input.snapshot.nameAt(input.ground));
    if (!view.horizon)
        return Ui::tr("From the centre of %1").arg(body);
    if (isRealEarth(input.snapshot.scenario->bodies[input.ground], *input.snapshot.scenario))
        for (const NamedPlace& place : namedPlaces())
            if (std::abs(place.latitude - view.latitude) < 1e-5 && std::abs(place.longitude - view.longitude) < 1e-5)
                return Ui::tr("From %1").arg(qs(place.name));
    const auto angle = [](double degrees) { return shownNumber(degrees, 3) + u'°'; };
    return Ui::tr("From %1, at latitude %2 and longitude %3").arg(body, angle(view.latitude), angle(view.longitude));
}

} // namespace

Mat3 horizonOf(const SceneInput& input) {
    const Mat3 toFrame = input.layout.frame().axes.transpose();
    if (!input.view.horizon)
        return toFrame * catalogueAxes(*input.snapshot.scenario);
    return toFrame * orientationOf(input.snapshot, input.ground, input.appearance.hosts[input.ground]) *
           horizonAxes(input.view.latitude, input.view.longitude);
}

Camera surfaceCamera(const SceneInput& input, QSizeF size) {
    const Scenario& scenario = *input.snapshot.scenario;
    const Mat3 horizon = horizonOf(input);
    const double radius = scenario.bodies[input.ground].radius;
    Vec3 eye = input.layout.position(input.ground);
    if (input.view.horizon)
        eye += horizon * horizonAxes(input.view.latitude, input.view.longitude).transpose() *
               siteOn(scenario, input.ground, input.view.longitude, input.view.latitude).offset;
    const Index followed = scenario.bodies.find(input.view.follow);
    const Vec3 forward = followed >= 0 && followed != input.ground
                             ? (input.layout.position(followed) - eye).normalized()
                             : Vec3(horizon * directionOf(input.view.azimuth, input.view.elevation));
    Camera camera(eye, forward, horizon.col(2), 1e-3 * (radius > 0 ? radius : input.view.distance), size);
    camera.zoom = input.view.zoom;
    return camera;
}

SkyView::SkyView(const SceneInput& input, const Camera& camera)
    : eye(camera.eye()), remote(0x1p50 * camera.depthUnit), toFrame(input.layout.frame().axes.transpose()),
      forward(toFrame.transpose() * -camera.axes.col(2)),
      reach(std::atan(camera.tanHalfHeight() * std::hypot(1, camera.size.width() / camera.size.height()))),
      halfHeight(std::atan(camera.tanHalfHeight())) {
    if (input.ground < 0)
        return;
    const Scenario& scenario = *input.snapshot.scenario;
    faintest = 7.4 + std::clamp(std::log10(2 * camera.zoom), 0.0, 1.5);
    if (isDated(scenario)) {
        date = std::clamp(scenario.dateAt(input.snapshot.time), -1e4 * si::year, 1e4 * si::year);
        aberration = input.snapshot.state[input.ground].velocity / scenario.units.lightSpeed();
    }
    if (!input.view.horizon)
        return;
    horizon = toFrame.transpose() * horizonOf(input);
    if (!input.view.daylight || input.appearance.stars.empty() || !isRealEarth(scenario.bodies[input.ground], scenario))
        return;
    toSun = offsetFromEye(input, *this, input.appearance.stars[0]).normalized();
    daylight = daylightOf(input, *this, input.appearance.stars[0]);
    faintest -= alongTable(daylight, {{0, 0}, {0.05, 2}, {0.2, 5}, {0.55, 9.5}, {1, 11}});
}

Dot dotInSky(const SceneInput& input, const SkyView& sky, Index row, const QColor& colour) {
    const Scenario& scenario = *input.snapshot.scenario;
    const Index sun = input.appearance.stars.empty() || !isDated(scenario) ? -1 : input.appearance.stars[0];
    double magnitude = NAN;
    if (sun >= 0) {
        const double au = si::au / scenario.units.inSi(dimension::length);
        const Vec3 fromEye = offsetFromEye(input, sky, row), fromSun = fromEye - offsetFromEye(input, sky, sun);
        magnitude =
            magnitudeOf(scenario.bodies[row], fromSun / au, fromEye / au, angleBetween(fromEye, fromSun) / degree);
    }
    magnitude = std::isnan(magnitude) ? 2 : magnitude;
    if (magnitude > sky.faintest - 1.5) // it has a label, and so keeps a dot however faint it is
        return {input.layout.position(row), rgba(colour.lighter(125), 0.6), 2.8F};
    return sky.speck(input.layout.position(row), rgba(colour.lighter(125)), magnitude);
}

void addSurfaceView(const SceneInput& input, const SkyView& sky, std::optional<QPointF> pointer, Scene& scene) {
    if (input.view.horizon)
        addGround(input, sky, scene);
    // A crescent of a few pixels would be lost, however bright it is.
    for (const Globe& globe : scene.globes)
        if (!globe.star && globe.radius < 3.5 * scene.camera.pixelNear(globe.centre) &&
            angleBetween(globe.toLight, globe.centre - sky.eye) > 10 * degree)
            scene.dots.push_back({globe.centre, rgba(globe.colour.lighter(125)), 8});
    if (sky.daylight > 0)
        addAir(sky, scene);
    addSkyGrid(input, sky, scene);
    if (input.view.ecliptic)
        addEcliptic(input, sky, scene);
    // From another star, ours are only a backdrop.
    if (input.view.stars && isDated(*input.snapshot.scenario)) {
        if (input.view.starNames)
            addStarNames(sky, scene);
        if (input.view.constellations)
            addConstellations(sky, scene);
    }
    const Camera& camera = scene.camera;
    const Vec3 pointed =
        pointer
            ? Vec3(sky.toFrame.transpose() * (camera.pointAt(*pointer, camera.target, false) - sky.eye).normalized())
            : sky.forward;
    scene.captions
        << Ui::tr("%1; the view is %2° high")
               .arg(describeStandpoint(input), shownNumber(2 * sky.halfHeight / degree, 3))
        << (pointer ? Ui::tr("Pointer: %1") : Ui::tr("Centre: %1")).arg(describeDirection(input, sky, pointed));
}

} // namespace orrery
