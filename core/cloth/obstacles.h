#pragma once

#include "core/cloth/box_tree.h"
#include "core/cloth/mesh.h"

namespace orrery {

struct SphereObstacle {
    Vec3 centre;
    double radius;
};

/// What stands in a cloth's way, apart from the floor.
///
/// Particles keep out of the spheres and the pole by themselves. That is not enough for one that could slip between
/// them, or for a mesh: those are listed as `parts`, which the cloth's triangles and edges meet.
class Obstacles {
public:
    /// A point, a segment or a triangle, rounded by its radius.
    struct Part {
        int corners;
        std::array<std::int32_t, 3> points;
        double radius;
        bool isPole = false;
    };

    Obstacles(const Scenario& scenario, const ClothMesh& mesh, double thickness);

    std::vector<SphereObstacle> spheres;
    /// The pole is a capsule from the top of the cloth down. The columns that start inside it are its sleeve.
    int sleeveColumns = 0;
    std::vector<Vec3> points;
    std::vector<Part> parts;

    BoxTree partTree;

private:
    std::int32_t addPoint(const Vec3& point);
    void addShape(const Body& body, const Scenario& scenario);
};

} // namespace orrery
