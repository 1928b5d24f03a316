#include "ui/scene/scene_parts.h"

#include "core/sky/orientation.h"
#include "ui/scene/sky.h"
#include "ui/scene/surfaces.h"

namespace orrery {
namespace {

/// The brightest star lights a body, and its neighbours toward that star may eclipse it.
void light(const SceneInput& input, Index row, Globe& globe) {
    const BodyList& bodies = input.snapshot.scenario->bodies;
    const auto offsetOf = [&](Index other) {
        return Vec3(input.layout.frame().axes.transpose() *
                    (input.snapshot.state[other] - input.snapshot.state[row]).position);
    };
    globe.toLight = input.lamp();
    globe.ambient = input.appearance.stars.empty() ? 0.12 : 0.012;
    if (input.appearance.stars.empty() || globe.star)
        return;
    const Index star = std::ranges::max(input.appearance.stars, {}, [&](Index other) {
        return cubed(bodies[other].mass) / offsetOf(other).squaredNorm();
    });
    globe.toLight = offsetOf(star).normalized();
    globe.lightAngle = std::max(1e-5, bodies[star].radius / offsetOf(star).norm());
    for (const Index other : input.appearance.trailed) {
        const Vec3 offset = offsetOf(other);
        const double along = offset.dot(globe.toLight), radius = bodies[row].radius;
        if (other == star || along <= 0 || along > offsetOf(star).norm() || radius == 0 || globe.shadows.size() == 4)
            continue;
        if (bodies[other].radius > 0.05 * along * globe.lightAngle &&
            (offset - along * globe.toLight).norm() < radius + bodies[other].radius + along * globe.lightAngle)
            globe.shadows.emplace_back(offset.x() / radius, offset.y() / radius, offset.z() / radius,
                                       bodies[other].radius / radius);
    }
}

void addSolid(const Solid& solid, const Globe& globe, const ViewSettings& view, Scene& scene) {
    Mesh mesh{{}, globe.toLight, view.meshCulling};
    Line edges{{}, rgba(globe.colour), 1, false, true}, normals{{}, {1, 0.9F, 0.4F, 0.9F}, 1, false, true};
    for (std::size_t face = 0; face < solid.triangles.size(); ++face) {
        const Vec3 normal = globe.axes * solid.faceNormal(face);
        std::array<Vec3, 3> at;
        for (int k = 0; k < 3; ++k)
            at[k] = globe.centre + globe.radius * (globe.axes * solid.vertices[solid.triangles[face][k]]);
        const bool hidden = view.meshCulling && normal.dot(scene.camera.flat ? Vec3(scene.camera.axes.col(2))
                                                                             : Vec3(scene.camera.eye() - at[0])) < 0;
        for (int k = 0; k < 3; ++k) {
            const Vec3 shading = view.meshShading == "smooth" && view.voxels == 0
                                     ? Vec3(globe.axes * solid.normals[solid.triangles[face][k]])
                                     : normal;
            if (view.meshShading != "wireframe")
                mesh.corners.push_back({at[k], shading, rgba(globe.colour)});
            else if (!hidden)
                edges.points.insert(edges.points.end(), {at[k], at[(k + 1) % 3]});
        }
        const Vec3 middle = (at[0] + at[1] + at[2]) / 3;
        if (view.meshNormals && !hidden)
            normals.points.insert(normals.points.end(), {middle, middle + 0.25 * globe.radius * normal});
    }
    scene.meshes.push_back(std::move(mesh));
    scene.lines.push_back(std::move(edges));
    scene.lines.push_back(std::move(normals));
}

bool isNamed(const SceneInput& input, Index row) {
    const std::string& labels = input.view.labels;
    return labels == "both" || labels == "none" || (labels == "moons") == isMoon(input.appearance.hosts, row);
}

void addCrowd(const SceneInput& input, const std::vector<char>& drawn, Scene& scene) {
    const auto crowd = std::ranges::count(drawn, 0);
    const float opacity = std::clamp(55 / std::sqrt(static_cast<float>(crowd + 1)), 0.2F, 0.95F);
    const std::vector<Rgba>& colours = input.appearance.colours;
    const Index rows = std::ssize(drawn);
    if (crowd <= 12'000) {
        for (Index row = 0; row < rows; ++row) {
            if (drawn[row])
                continue;
            const Vec3 position = input.layout.position(row);
            const double across = 2 * input.snapshot.scenario->bodies[row].radius / scene.camera.pixelNear(position);
            scene.dots.push_back({position, colours[row].cwiseProduct(Rgba(1, 1, 1, opacity)),
                                  static_cast<float>(std::fmin(std::fmax(across, 2.6), 30))});
        }
        return;
    }
    Specks& specks = scene.specks = {scene.camera.target, scene.camera.distance, opacity};
    specks.all.resize(crowd);
    auto speck = specks.all.begin();
    constexpr Index block = 1024; // stays in the cache
    for (Index first = 0; first < rows; first += block) {
        const Eigen::MatrixX3f offsets =
            (input.layout.offsets(first, std::min(block, rows - first), specks.origin) * (1 / specks.unit))
                .cast<float>();
        for (Index k = 0; k < offsets.rows(); ++k)
            if (!drawn[first + k])
                *speck++ = {offsets(k, 0), offsets(k, 1), offsets(k, 2), packed(colours[first + k])};
    }
}

void addBodies(const SceneInput& input, Scene& scene) {
    const Scenario& scenario = *input.snapshot.scenario;
    const Camera& camera = scene.camera;
    scene.sky = input.view.stars && !input.view.topDown;
    const SkyView sky(input, camera);
    if (scene.sky)
        addStars(sky, scene);
    std::vector<Index> rows = input.appearance.featured;
    if (input.selected >= 0) {
        std::erase(rows, input.selected);
        rows.insert(rows.begin(), input.selected);
    }
    const auto drawnRadius = [&](Index row, double pixel) {
        const double radius = scenario.bodies[row].radius,
                     share = input.appearance.largestRadius > 0 ? radius / input.appearance.largestRadius : 0.003;
        return input.view.enlarged || input.view.compressed || input.appearance.largestRadius == 0
                   ? std::max(radius, camera.size.height() / 32 * std::pow(share, 0.24) * pixel)
                   : radius;
    };
    bool enlarged = false;
    std::vector<char> drawn(scenario.bodies.size(), 0);
    for (const Index row : rows) {
        const Body& body = scenario.bodies[row];
        const Index host = input.appearance.hosts[row];
        const Vec3 centre = input.layout.position(row);
        const double depth = camera.toView(centre).z(), pixel = camera.pixelAt(std::abs(depth)),
                     radius = drawnRadius(row, pixel);
        drawn[row] = 1;
        const bool lostInHost =
            host >= 0 && row != input.selected &&
            (centre - input.layout.position(host)).norm() <
                std::max(3 * pixel,
                         drawnRadius(host, pixel) > scenario.bodies[host].radius ? drawnRadius(host, pixel) : 0);
        if (lostInHost || row == input.ground || depth < -3 * radius)
            continue;

        const Look& look = body.look();
        const double trueRadius = body.radius > 0 ? body.radius : 1;
        Globe globe{centre,
                    radius,
                    input.layout.frame().axes.transpose() * orientationOf(input.snapshot, row, host),
                    look.flattening,
                    look.ringInner / trueRadius,
                    look.ringOuter / trueRadius,
                    colourOf(body, scenario.units),
                    surfaceKind(body, scenario.units) == "star"};
        if (isNamed(input, row) || row == input.selected)
            scene.markers.push_back({row, centre, radius,
                                     input.view.labels == "none" ? QString() : shownName(excerpt(body.name)),
                                     globe.colour, row == input.selected});
        if (radius < 1.6 * pixel && !globe.star && input.ground >= 0) {
            scene.dots.push_back(dotInSky(input, sky, row, globe.colour));
            continue;
        }
        if (radius < 1.6 * pixel && !globe.star) {
            scene.dots.push_back(
                {centre, rgba(globe.colour), isMoon(input.appearance.hosts, row) || body.mass == 0 ? 3.5F : 5.5F});
            continue;
        }
        enlarged |= radius > body.radius;
        light(input, row, globe);
        if (radius > body.radius)
            globe.ambient = 0.1; // so that a planet seen from behind is still seen
        if (addShape(input, body, globe, scene))
            continue;
        globe.radius = std::max(radius, 2.5 * pixel * (globe.star ? 1 : 0));
        if (radius > 4 * pixel)
            globe.surface = input.assets.surface(body, scenario.units);
        scene.globes.push_back(std::move(globe));
    }
    if (enlarged)
        scene.captions << Ui::tr("Bodies are enlarged");

    for (Index row = 0; row < scenario.bodies.size() && input.ground >= 0; ++row)
        drawn[row] |= scenario.bodies[row].figure().minor ? 1 : 0; // they would pass for stars
    addCrowd(input, drawn, scene);
}

/// Of a crowd, the few that are farthest out are left out.
Eigen::AlignedBox3d boundsOfBodies(const SceneInput& input) {
    const Scenario& scenario = *input.snapshot.scenario;
    std::vector<double> distances;
    const Vec3 centre = input.place(barycentreOf(input.snapshot));
    for (Index row = 0; row < input.snapshot.state.size(); ++row)
        distances.push_back((input.layout.position(row) - centre).norm() + 2 * scenario.bodies[row].radius);
    double reach = scenario.units.isDimensionless() ? 1 : si::au / scenario.units.inSi(dimension::length);
    if (distances.size() > 1) {
        const auto edge = distances.end() - 1 - std::ssize(distances) / 50;
        std::nth_element(distances.begin(), edge, distances.end());
        if (*edge > 0)
            reach = *edge;
    }
    return {centre - Vec3(reach, reach, 0.3 * reach), centre + Vec3(reach, reach, 0.3 * reach)};
}

void fitStageToBodies(const Scenario& /*scenario*/, Scene::Stage& stage) {
    stage.size *= 0.8; // the arcs stay clear of the orbits
}

} // namespace

bool addShape(const SceneInput& input, const Body& body, const Globe& globe, Scene& scene) {
    const auto exact = body.look().shape.empty() ? nullptr : input.assets.solid(body.look().shape, 0);
    if (!exact)
        return false;
    const auto voxels =
        input.view.voxels > 0 && exact->closed ? input.assets.solid(body.look().shape, input.view.voxels) : nullptr;
    addSolid(voxels ? *voxels : *exact, globe, input.view, scene);
    const auto volume = [&](const Solid& solid) {
        return shownQuantity(solid.volume * cubed(body.radius), dimension::volume, input.snapshot.scenario->units);
    };
    if (voxels)
        scene.captions
            << Ui::tr("%1: voxel volume %2, exact %3").arg(shownName(body.name), volume(*voxels), volume(*exact));
    return true;
}

const Depiction bodiesDepiction{addBodies, boundsOfBodies, fitStageToBodies};

} // namespace orrery
