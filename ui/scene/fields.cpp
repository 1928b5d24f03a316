#include "ui/scene/scene_parts.h"

#include "core/orbits/elements.h"

namespace orrery {

void addFields(const SceneInput& input, std::optional<RestrictedProblem>& problem, Scene& scene) {
    const BodyList& bodies = input.snapshot.scenario->bodies;
    const bool framed = input.view.frame == "rotating";
    const Index second = framed ? bodies.find(input.view.framePartner) : input.selected;
    const Index first = framed ? bodies.find(input.view.frameBody) : second < 0 ? -1 : input.appearance.hosts[second];
    const auto pair = RotatingPair::of(input.snapshot, first, second);
    if (!pair) {
        scene.captions << Ui::tr("Select a body with mass that orbits another");
        return;
    }
    if (!problem || std::abs(problem->share() / pair->share - 1) > 1e-6)
        problem.emplace(pair->share);
    const auto draw = [&](const std::vector<Vec3>& segments, const QColor& colour, double alpha, float width) {
        Line& line = scene.lines.emplace_back(Line{{}, rgba(colour, alpha), width, false, true});
        line.points.reserve(segments.size());
        for (const Vec3& point : segments)
            line.points.push_back(input.place(pair->toInertial(point)));
    };
    if (input.view.potential) {
        const QColor blue(110, 160, 230);
        draw(problem->contours(), blue, 0.6, 1);
        scene.key.push_back({Ui::tr("Effective potential"), blue});
    }
    if (input.view.zeroVelocity && input.selected >= 0 && input.selected != first && input.selected != second) {
        const QColor red(255, 120, 110);
        const double constant = problem->jacobiConstant(pair->fromInertial(input.snapshot.state[input.selected]));
        draw(problem->zeroVelocityCurve(constant), red, 1, 1.8F);
        scene.key.push_back({Ui::tr("Zero velocity, Jacobi constant %1").arg(shownNumber(constant, 5)), red});
    } else if (input.view.zeroVelocity) {
        scene.captions << Ui::tr("For a zero-velocity curve, select a third body in the rotating frame");
    }
    for (int k = 0; input.view.lagrangePoints && k < 5; ++k)
        scene.annotations.push_back({input.place(pair->toInertial(problem->lagrangePoints()[k])),
                                     "L" + QString::number(k + 1), QColor(255, 232, 110)});
}

void addBoxOutline(const SceneInput& input, Scene& scene) {
    const PeriodicBox& box = input.snapshot.scenario->nbody().box;
    const Vec3 half = box.size.cwiseProduct(Vec3(0.5, 0.5, box.shears() ? 0 : 0.5));
    Line& edges = scene.lines.emplace_back(Line{{}, {0.5F, 0.58F, 0.7F, 0.7F}, 1.2F, false, true});
    const auto corner = [&](int bits) {
        return half.cwiseProduct(Vec3(bits & 1, bits >> 1 & 1, bits >> 2) * 2 - Vec3::Ones()).eval();
    };
    for (int bits = 0; bits < 8; ++bits)
        for (const int axis : {1, 2, 4})
            if ((bits & axis) == 0)
                edges.points.insert(edges.points.end(),
                                    {input.layout.place(corner(bits)), input.layout.place(corner(bits | axis))});
}

void addHillSpheres(const SceneInput& input, Scene& scene) {
    const Snapshot& snapshot = input.snapshot;
    for (const Index row : input.appearance.trailed) {
        const Index host = input.appearance.hosts[row];
        if (host < 0 || snapshot.massAt(row) == 0 || snapshot.massAt(host) == 0)
            continue;
        const double radius = hillRadius((snapshot.state[row] - snapshot.state[host]).position.norm(),
                                         snapshot.massAt(row), snapshot.massAt(host));
        if (radius < 3 * scene.camera.pixelNear(input.layout.position(row)))
            continue;
        Line& outline = scene.lines.emplace_back(Line{{}, input.appearance.colours[row], 1.2F, false, true}); // dashed
        for (int k = 0; k < 96; ++k)
            outline.points.push_back(input.layout.placeNear(
                row, radius * (scene.camera.axes * Vec3(std::cos(k * pi / 48), std::sin(k * pi / 48), 0))));
    }
    scene.captions << Ui::tr("Dashed circles are Hill spheres");
}

void addHalos(const SceneInput& input, Scene& scene) {
    const std::size_t lines = scene.lines.size();
    for (const Index row : input.appearance.trailed) {
        const double radius = input.snapshot.errors.empty() ? 0 : input.snapshot.errors[row],
                     pixel = scene.camera.pixelNear(input.layout.position(row));
        if (!(radius > 5 * pixel && radius < 5000 * pixel))
            continue;
        for (int ring = 0; ring < 3; ++ring) {
            Line& outline = scene.lines.emplace_back(Line{{}, rgba(QColor(255, 140, 70), 0.55 / (1 + 2 * ring)), 2});
            for (int k = 0; k <= 64; ++k)
                outline.points.push_back(input.layout.placeNear(
                    row, (radius - 2 * ring * pixel) *
                             (scene.camera.axes * Vec3(std::cos(k * pi / 32), std::sin(k * pi / 32), 0))));
        }
    }
    if (scene.lines.size() > lines)
        scene.captions << Ui::tr("A body may be anywhere in its halo");
}

} // namespace orrery
