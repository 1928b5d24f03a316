#include "ui/scene/scene_parts.h"

#include "core/orbits/rotation.h"
#include "ui/scene/surfaces.h"

namespace orrery {
namespace {

/// For each particle, the greatest strain or force of its structural links.
Scalars loads(const Snapshot& snapshot, bool strain) {
    const ClothMesh& mesh = *snapshot.cloth->mesh;
    const LinkFamily& links = mesh.family(LinkKind::structural);
    Scalars load = Scalars::Zero(snapshot.state.size());
    for (Index i = 0; i < links.size(); ++i) {
        if (snapshot.cloth->broken[i] != 0)
            continue;
        const Index a = mesh.particleOf[links.a[i]], b = mesh.particleOf[links.b[i]];
        const double value =
            std::abs(strain ? (snapshot.state[a] - snapshot.state[b]).position.norm() / links.rest[i] - 1
                            : snapshot.cloth->tension[i]);
        for (const Index end : {a, b})
            load[end] = std::max(load[end], value);
    }
    return load;
}

void addSurface(const SceneInput& input, Scene& scene) {
    const Snapshot& snapshot = input.snapshot;
    const ClothSettings& cloth = snapshot.scenario->cloth();
    Vectors normals = Vectors::Zero(snapshot.state.size(), 3);
    for (const auto& [a, b, c] : snapshot.cloth->triangles) {
        const Vec3 area =
            (snapshot.state[b] - snapshot.state[a]).position.cross((snapshot.state[c] - snapshot.state[a]).position);
        for (const Index corner : {a, b, c})
            normals.row(corner) += area;
    }
    Mesh mesh{{}, input.lamp(), false, true};
    Scalars heat;
    if (input.view.clothColour == "design") {
        auto picture = input.assets.clothPicture(cloth.image);
        if (!picture)
            picture = input.assets.clothPicture("");
        if (picture)
            mesh.picture = *picture;
    } else {
        const bool strain = input.view.clothColour == "strain";
        heat = loads(snapshot, strain);
        const double top =
            !strain && cloth.tearForce > 0 ? cloth.tearForce : std::exp2(std::ceil(std::log2(4 * heat.mean() + 1e-12)));
        heat /= top;
        scene.legend = strain ? Ui::tr("Strain") : Ui::tr("Force");
        scene.legendTop = strain ? shownNumber(100 * top, 2) + " %"
                                 : shownQuantity(top, dimension::force, snapshot.scenario->units, 2);
    }
    mesh.corners.reserve(3 * snapshot.cloth->triangles.size());
    for (const auto& triangle : snapshot.cloth->triangles) {
        for (const int corner : triangle) {
            const int row = corner / cloth.columns;
            const Eigen::Vector2f uv =
                Eigen::Vector2d(corner % cloth.columns / (cloth.columns - 1.0), row / (cloth.rows - 1.0)).cast<float>();
            mesh.corners.push_back({snapshot.state.position.row(corner), normals.row(corner).normalized(),
                                    heat.size() > 0 ? heatColour(heat[corner]) : Rgba::Ones(), uv});
        }
    }
    scene.meshes.push_back(std::move(mesh));
}

void addLinks(const SceneInput& input, Scene& scene) {
    const ClothSnapshot& cloth = *input.snapshot.cloth;
    const std::array wanted{input.view.structuralLinks || cloth.mesh->triangles.empty(), input.view.shearLinks,
                            input.view.bendLinks};
    const std::array colours{Rgba(0.95F, 0.95F, 0.95F, 0.9F), Rgba(1, 0.65F, 0.1F, 0.8F),
                             Rgba(0.2F, 0.9F, 0.65F, 0.7F)};
    for (std::size_t kind = 0; kind < wanted.size(); ++kind) {
        const LinkFamily& links = cloth.mesh->families[kind];
        Line& line =
            scene.lines.emplace_back(Line{{}, colours[kind], cloth.mesh->triangles.empty() ? 2.0F : 1.0F, false, true});
        for (Index i = 0; wanted[kind] && i < links.size(); ++i)
            if (cloth.broken[links.first + i] == 0)
                line.points.insert(line.points.end(), {input.layout.position(cloth.mesh->particleOf[links.a[i]]),
                                                       input.layout.position(cloth.mesh->particleOf[links.b[i]])});
    }
}

void addPole(const SceneInput& input, Scene& scene) {
    const ClothSettings& cloth = input.snapshot.scenario->cloth();
    const double bottom = cloth.floor ? cloth.floorHeight : -2 * cloth.height, top = 3 * cloth.poleRadius;
    Mesh pole{{}, input.lamp(), false, true};
    for (int side = 0; side < 12; ++side) {
        for (const auto& [step, z] : {std::pair{0, bottom}, {1, bottom}, {1, top}, {0, bottom}, {1, top}, {0, top}}) {
            const Vec3 outward(std::cos((side + step) * pi / 6), std::sin((side + step) * pi / 6), 0);
            pole.corners.push_back({cloth.poleRadius * outward + Vec3(0, 0, z), outward, {0.82F, 0.84F, 0.88F, 1}});
        }
    }
    scene.meshes.push_back(std::move(pole));
    scene.globes.push_back({.centre = {0, 0, top + cloth.poleRadius},
                            .radius = 2.2 * cloth.poleRadius,
                            .axes = Mat3::Identity(),
                            .colour = {0xf0, 0xc0, 0x50},
                            .toLight = input.lamp(),
                            .ambient = 0.15});
}

void addFloorGrid(const ClothSettings& cloth, Scene& scene) {
    const double gap = std::max(cloth.width, cloth.height) / 4;
    for (int k = -12; k <= 12; ++k) {
        const double reach = std::sqrt(squared(12.5) - k * k);
        for (const Vec3& along : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, -1, 0)}) {
            Line& line = scene.lines.emplace_back(
                Line{{}, {0.5F, 0.6F, 0.75F, static_cast<float>(0.04 * (reach - 2))}, 1, true});
            for (int step = 8; step >= 0; --step)
                line.points.emplace_back(gap * (reach * step / 8 * along + k * Vec3(along.y(), along.x(), 0)) +
                                         Vec3(0, 0, cloth.floorHeight));
        }
    }
}

void addCloth(const SceneInput& input, Scene& scene) {
    if (!input.snapshot.cloth) // the run has not begun
        return;
    const Scenario& scenario = *input.snapshot.scenario;
    if (input.view.clothSurface)
        addSurface(input, scene);
    addLinks(input, scene);
    if (scenario.cloth().poleRadius > 0)
        addPole(input, scene);
    if (scenario.cloth().floor && !scenario.stage.enabled)
        addFloorGrid(scenario.cloth(), scene);
    for (const Body& body : scenario.bodies) {
        const Globe globe{.centre = body.motion.position,
                          .radius = body.radius,
                          .axes = Rotation(body, scenario).axesAt(0),
                          .colour = colourOf(body, scenario.units),
                          .toLight = input.lamp(),
                          .ambient = 0.15};
        if (!addShape(input, body, globe, scene))
            scene.globes.push_back(globe);
    }
    for (Index row = 0; row < input.snapshot.state.size(); ++row) {
        const bool onPole = scenario.cloth().poleRadius > 0 && row % scenario.cloth().columns == 0;
        if (input.snapshot.cloth->pinned[row] != 0 && !onPole)
            scene.dots.push_back({input.layout.position(row), {1, 0.4F, 0.3F, 1}, 8});
        else if (input.snapshot.cloth->mesh->triangles.empty())
            scene.dots.push_back({input.layout.position(row), {0.6F, 0.8F, 1, 1}, 7});
    }
    if (input.selected >= 0)
        scene.markers.push_back({input.selected, input.layout.position(input.selected), 0,
                                 qs(input.snapshot.nameAt(input.selected)), Qt::white, true});
}

Eigen::AlignedBox3d boundsOfCloth(const SceneInput& input) {
    const ClothSettings& cloth = input.snapshot.scenario->cloth();
    const double width = cloth.columns > 1 ? cloth.width : 0, side = cloth.plane == "vertical" ? 0 : cloth.height;
    const double bottom = cloth.floor ? std::max(cloth.floorHeight, -3 * cloth.height)
                                      : -1.3 * std::max(cloth.height, cloth.rows > 1 ? 0 : width);
    return {Vec3(-0.1 * width, -side, bottom), Vec3(1.1 * width, 0, 0.1 * cloth.height)};
}

void fitStageToCloth(const Scenario& scenario, Scene::Stage& stage) {
    stage.size *= 0.5;
    if (scenario.cloth().floor)
        stage.foot.z() = scenario.cloth().floorHeight;
    if (scenario.cloth().poleRadius > 0)
        stage.foot.x() = 0;
}

} // namespace

const Depiction clothDepiction{addCloth, boundsOfCloth, fitStageToCloth};

} // namespace orrery
