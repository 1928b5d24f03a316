#include "core/cloth/obstacles.h"

#include "core/orbits/rotation.h"
#include "core/solids/solid.h"

#include <set>

namespace orrery {

Obstacles::Obstacles(const Scenario& scenario, const ClothMesh& mesh, double thickness) {
    // Particles keep r + thickness from an obstacle's centre. That keeps their triangles out too, unless r is so small
    // that the obstacle fits between them.
    const double gap = 0.6 * std::hypot(mesh.columnGap, mesh.rowGap);
    const auto isThin = [&](double radius) { return squared(radius + thickness) - squared(gap) < squared(radius); };
    for (const Body& body : scenario.bodies) {
        if (!(body.radius > 0))
            continue;
        if (!body.look().shape.empty()) {
            addShape(body, scenario);
            continue;
        }
        spheres.push_back({body.motion.position, body.radius});
        if (isThin(body.radius))
            parts.push_back({1, {addPoint(body.motion.position)}, body.radius});
    }
    const ClothSettings& cloth = scenario.cloth();
    while (cloth.poleRadius > 0 && sleeveColumns < mesh.columns &&
           sleeveColumns * mesh.columnGap <= cloth.poleRadius + thickness)
        ++sleeveColumns;
    if (cloth.poleRadius > 0 && isThin(cloth.poleRadius)) {
        const Vec3 foot(0, 0, -100 * std::max(cloth.width, cloth.height));
        parts.push_back({2, {addPoint(Vec3::Zero()), addPoint(foot)}, cloth.poleRadius, true});
    }
    std::vector<Box> boxes;
    for (const Part& part : parts) {
        Box box;
        for (int k = 0; k < part.corners; ++k)
            box.extend(points[part.points[k]]);
        boxes.emplace_back(box.min().array() - part.radius, box.max().array() + part.radius);
    }
    partTree = BoxTree(boxes);
}

std::int32_t Obstacles::addPoint(const Vec3& point) {
    points.push_back(point);
    return static_cast<std::int32_t>(points.size() - 1);
}

void Obstacles::addShape(const Body& body, const Scenario& scenario) {
    const Solid solid = loadSolid(body.look().shape);
    const Mat3 axes = Rotation(body, scenario).axesAt(0);
    const auto first = static_cast<std::int32_t>(points.size());
    for (const Vec3& vertex : solid.vertices)
        parts.push_back({1, {addPoint(body.motion.position + body.radius * axes * vertex)}, 0});
    std::set<std::pair<int, int>> edges;
    for (const auto& [a, b, c] : solid.triangles) {
        parts.push_back({3, {first + a, first + b, first + c}, 0});
        edges.insert({std::minmax(a, b), std::minmax(b, c), std::minmax(c, a)});
    }
    for (const auto& [a, b] : edges)
        parts.push_back({2, {first + a, first + b}, 0});
}

} // namespace orrery
