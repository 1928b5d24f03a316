#include "core/cloth/obstacles.h"

#include "core/compute/box_pairs.h"
#include "core/orbits/rotation.h"
#include "core/solids/solid.h"

#include <unsupported/Eigen/BVH>

#include <numeric>
#include <set>

namespace orrery {

/// Finds the parts whose boxes reach into a box.
class Obstacles::PartTree {
public:
    explicit PartTree(const Obstacles& obstacles) {
        for (const Part& part : obstacles.parts) {
            Box box;
            for (int k = 0; k < part.corners; ++k)
                box.extend(obstacles.points[part.points[k]]);
            m_whole.extend(m_boxes.emplace_back(box.min().array() - part.radius, box.max().array() + part.radius));
        }
        std::vector<int> numbers(m_boxes.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        m_tree.init(numbers.begin(), numbers.end(), m_boxes.begin(), m_boxes.end());
    }

    void find(const Box& box, std::vector<int>& found) const {
        struct Query {
            const Box& box;
            const std::vector<Box>& boxes;
            std::vector<int>& found;
            bool intersectVolume(const Box& volume) const { return volume.intersects(box); }
            bool intersectObject(int part) {
                if (intersectVolume(boxes[part]))
                    found.push_back(part);
                return false;
            }
        } query{box, m_boxes, found};
        found.clear();
        if (m_whole.intersects(box))
            Eigen::BVIntersect(m_tree, query);
    }

private:
    std::vector<Box> m_boxes;
    Box m_whole;
    Eigen::KdBVH<double, 3, int> m_tree;
};

Obstacles::Obstacles(const Scenario& scenario, const ClothMesh& mesh, double thickness) {
    // Particles at a distance r + thickness from a centre hold a triangle clear of it unless r is small.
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
    if (!parts.empty())
        m_index = std::make_shared<PartTree>(*this);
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

void Obstacles::addPairs(const ClothMesh& mesh, const Scalars& intact, const Vectors& start, const Vectors& end,
                         double margin, std::vector<ContactPair>& pairs) const {
    if (parts.empty())
        return;
    const auto before = std::ssize(pairs);
    const auto addIfNear = [&](const ContactPair& pair) {
        if (!staysBeyond(pair.cornersIn(start, points), pair.cornersIn(end, points), pair.edges, pair.radius + margin))
            pairs.push_back(pair);
    };
    const auto isSleeve = [&](std::int32_t slot) { return mesh.particleOf[slot] % mesh.columns < sleeveColumns; };
    std::vector<int> near;
    const auto meet = [&](const std::array<std::int32_t, 3>& corners) {
        Box box;
        for (const std::int32_t slot : corners)
            box.extend(Vec3(start.row(slot))).extend(Vec3(end.row(slot)));
        m_index->find({box.min().array() - margin, box.max().array() + margin}, near);
        for (const int number : near) {
            const Part& part = parts[number];
            const std::int32_t p = ~part.points[0], q = ~part.points[1], r = ~part.points[2];
            if (part.corners == 1)
                addIfNear({{p, corners[0], corners[1], corners[2]}, false, part.radius});
            for (int k = 0; k < 3 && part.corners > 1; ++k) {
                const auto [a, b] = std::minmax(corners[k], corners[(k + 1) % 3]);
                if (part.corners == 3)
                    addIfNear({{corners[k], p, q, r}, false, part.radius});
                else if (a != b && !(part.isPole && (isSleeve(a) || isSleeve(b))))
                    addIfNear({{a, b, p, q}, true, part.radius});
            }
        }
    };
    for (const ClothTriangle& triangle : mesh.triangles)
        if (intact[triangle.edges[0]] * intact[triangle.edges[1]] != 0)
            meet(triangle.corners);
    const LinkFamily& strand = mesh.family(LinkKind::structural);
    for (Index i = 0; mesh.triangles.empty() && i < strand.size(); ++i)
        if (intact[strand.lane[i]] != 0)
            meet({strand.a[i], strand.b[i], strand.b[i]});
    // Triangles share their edges and corners.
    std::sort(pairs.begin() + before, pairs.end());
    pairs.erase(std::unique(pairs.begin() + before, pairs.end()), pairs.end());
}

} // namespace orrery
