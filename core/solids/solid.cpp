#include "core/solids/solid.h"

#include "core/base/error.h"
#include "core/solids/triangle_soup.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace orrery {
namespace {

/// Files repeat a vertex for each face or texture seam, which would hide that the surface is closed.
Solid welded(const TriangleSoup& soup) {
    Solid solid;
    std::map<std::array<double, 3>, int> indices;
    const auto indexOf = [&](const Vec3& corner) {
        const auto [entry, isNew] = indices.try_emplace({corner.x(), corner.y(), corner.z()}, int(indices.size()));
        if (isNew)
            solid.vertices.push_back(corner);
        return entry->second;
    };
    for (const auto& [a, b, c] : soup)
        if (a != b && b != c && c != a)
            solid.triangles.push_back({indexOf(a), indexOf(b), indexOf(c)});
    return solid;
}

/// A surface has an inside if each edge is travelled as often one way as the other.
bool isClosedSurface(const Solid& solid) {
    std::vector<std::pair<int, int>> rising, falling;
    for (const auto& triangle : solid.triangles)
        for (int i = 0; i < 3; ++i) {
            const int from = triangle[i], to = triangle[(i + 1) % 3];
            (from < to ? rising : falling).push_back(std::minmax(from, to));
        }
    std::ranges::sort(rising);
    std::ranges::sort(falling);
    return rising == falling;
}

void fitInUnitSphere(Solid& solid, const Vec3& centre) {
    double radius = 0;
    for (const Vec3& vertex : solid.vertices)
        radius = std::max(radius, (vertex - centre).norm());
    for (Vec3& vertex : solid.vertices)
        vertex = (vertex - centre) / radius;
    solid.volume /= cubed(radius);
}

/// Finds the volume, turns an inside-out surface, and centres it on its centre of mass.
void weighSolid(Solid& solid) {
    double volume = 0;
    Vec3 moment = Vec3::Zero();
    for (const auto& [i, j, k] : solid.triangles) {
        const Vec3 &a = solid.vertices[i], &b = solid.vertices[j], &c = solid.vertices[k];
        const double tetrahedron = a.dot(b.cross(c)) / 6;
        volume += tetrahedron;
        moment += tetrahedron * (a + b + c) / 4;
    }
    // A sheet with two sides encloses nothing.
    solid.closed = std::abs(volume) > 1e-12;
    if (!solid.closed)
        return;
    if (volume < 0)
        for (auto& triangle : solid.triangles)
            std::swap(triangle[1], triangle[2]);
    solid.volume = std::abs(volume);
    fitInUnitSphere(solid, moment / volume);
}

/// Weighted by angle, so that it does not matter how a face is split into triangles.
std::vector<Vec3> smoothNormals(const Solid& solid) {
    std::vector<Vec3> normals(solid.vertices.size(), Vec3::Zero());
    for (std::size_t t = 0; t < solid.triangles.size(); ++t) {
        const auto& triangle = solid.triangles[t];
        const Vec3 normal = solid.faceNormal(t);
        for (int i = 0; i < 3; ++i) {
            const Vec3& corner = solid.vertices[triangle[i]];
            const Vec3 u = solid.vertices[triangle[(i + 1) % 3]] - corner;
            const Vec3 v = solid.vertices[triangle[(i + 2) % 3]] - corner;
            normals[triangle[i]] += std::atan2(u.cross(v).norm(), u.dot(v)) * normal;
        }
    }
    for (Vec3& normal : normals)
        normal = normal.isZero() ? Vec3(Vec3::UnitZ()) : normal.normalized();
    return normals;
}

Solid solidOf(const TriangleSoup& soup) {
    Solid solid = welded(soup);
    if (solid.triangles.empty())
        throw Error(Core::tr("The mesh has no faces."));
    Eigen::AlignedBox3d box;
    for (const Vec3& vertex : solid.vertices)
        box.extend(vertex);
    fitInUnitSphere(solid, box.center());
    if (isClosedSurface(solid))
        weighSolid(solid);
    solid.normals = smoothNormals(solid);
    return solid;
}

} // namespace

Vec3 Solid::faceNormal(std::size_t triangle) const {
    const auto [a, b, c] = triangles[triangle];
    return (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]).normalized();
}

Solid loadSolid(const std::string& shape) {
    if (const auto builtIn = builtInTriangles(shape))
        return solidOf(*builtIn);
    return locating([&] { return shape; }, [&] { return solidOf(readTriangles(shape)); });
}

} // namespace orrery
