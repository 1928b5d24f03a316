#include "core/base/error.h"
#include "core/solids/solid.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

/// Counts how often a surface winds about the centre of each voxel, so that overlapping parts are filled too.
class VoxelGrid {
public:
    using Cell = Eigen::Array3i;

    VoxelGrid(const Solid& solid, int resolution) {
        Eigen::AlignedBox3d box;
        for (const Vec3& vertex : solid.vertices)
            box.extend(vertex);
        m_side = box.sizes().maxCoeff() / resolution;
        m_counts = (box.sizes().array() / m_side - 1e-6).ceil().cast<int>().max(1);
        m_corner = box.center() - m_counts.cast<double>().matrix() * m_side / 2;
        m_windings.resize(m_counts.prod());

        for (const auto& [a, b, c] : solid.triangles)
            markCrossings(inCells(solid.vertices[a]), inCells(solid.vertices[b]), inCells(solid.vertices[c]));
        const std::size_t layer = std::size_t(m_counts.x()) * m_counts.y();
        for (std::size_t i = layer; i < m_windings.size(); ++i)
            m_windings[i] += m_windings[i - layer];
    }

    Solid surface() const {
        Solid solid{.closed = true};
        for (int z = 0; z < m_counts.z(); ++z)
            for (int y = 0; y < m_counts.y(); ++y)
                for (int x = 0; x < m_counts.x(); ++x)
                    if (isFilled({x, y, z}))
                        addVoxel(solid, {x, y, z});
        return solid;
    }

private:
    /// Voxel centres are at whole numbers. The tiny, uneven shift keeps them off the edges of symmetric solids.
    Vec3 inCells(const Vec3& point) const {
        return (point - m_corner) / m_side - Vec3::Constant(0.5) + 1e-7 * Vec3(1, std::numbers::sqrt2, pi);
    }

    int indexOf(const Cell& cell) const { return (cell.z() * m_counts.y() + cell.y()) * m_counts.x() + cell.x(); }

    bool isFilled(const Cell& cell) const {
        return (cell >= 0).all() && (cell < m_counts).all() && m_windings[indexOf(cell)] != 0;
    }

    /// In each column through the triangle, marks the first voxel above it as entering or leaving the solid.
    void markCrossings(const Vec3& a, const Vec3& b, const Vec3& c) {
        const Cell first = a.cwiseMin(b).cwiseMin(c).array().ceil().cast<int>().max(0);
        const Cell last = a.cwiseMax(b).cwiseMax(c).array().floor().cast<int>().min(m_counts - 1);
        for (int y = first.y(); y <= last.y(); ++y)
            for (int x = first.x(); x <= last.x(); ++x) {
                const auto area = [=](const Vec3& p, const Vec3& q) {
                    return (p.x() - x) * (q.y() - y) - (p.y() - y) * (q.x() - x);
                };
                const Vec3 weights(area(b, c), area(c, a), area(a, b));
                const bool entering = weights.maxCoeff()<0, leaving = weights.minCoeff()> 0;
                if (!entering && !leaving)
                    continue;
                const int z = std::max(0, int(std::ceil(weights.dot(Vec3(a.z(), b.z(), c.z())) / weights.sum())));
                if (z < m_counts.z())
                    m_windings[indexOf({x, y, z})] += entering ? 1 : -1;
            }
    }

    void addVoxel(Solid& solid, const Cell& cell) const {
        solid.volume += cubed(m_side);
        for (int axis = 0; axis < 3; ++axis)
            for (const int direction : {-1, 1}) {
                Cell neighbour = cell;
                neighbour[axis] += direction;
                if (!isFilled(neighbour))
                    addFace(solid, cell, direction * Vec3::Unit(axis), Vec3::Unit((axis + 1) % 3));
            }
    }

    void addFace(Solid& solid, const Cell& cell, const Vec3& out, const Vec3& u) const {
        if (solid.triangles.size() >= limits::meshTriangles)
            throw Error(Core::tr("The mesh has more than %1 triangles.").arg(limits::meshTriangles));
        const Vec3 middle = cell.cast<double>().matrix() + (Vec3::Ones() + out) / 2, v = out.cross(u);
        const int first = int(solid.vertices.size());
        for (const Vec3& diagonal : {Vec3(-u - v), Vec3(u - v), Vec3(u + v), Vec3(v - u)}) {
            solid.vertices.push_back(m_corner + m_side * (middle + diagonal / 2));
            solid.normals.push_back(out);
        }
        solid.triangles.push_back({first, first + 1, first + 2});
        solid.triangles.push_back({first, first + 2, first + 3});
    }

    double m_side;
    Cell m_counts;
    Vec3 m_corner;
    std::vector<std::int8_t> m_windings;
};

} // namespace

Solid voxelised(const Solid& solid, int resolution) {
    if (!solid.closed)
        throw Error(Core::tr("The mesh is not closed, so it has no inside to fill with voxels."));
    return VoxelGrid(solid, std::clamp(resolution, 1, limits::voxelResolution)).surface();
}

} // namespace orrery
