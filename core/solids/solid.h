#pragma once

#include "core/base/vectors.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace orrery {

namespace limits {
inline constexpr std::int64_t meshBytes = 100'000'000;
inline constexpr std::size_t meshTriangles = 2'000'000;
inline constexpr int voxelResolution = 256;
} // namespace limits

/// The polygon shape of a body.
struct Solid {
    std::vector<Vec3> vertices;
    /// Per vertex, for smooth shading.
    std::vector<Vec3> normals;
    /// Anticlockwise from outside.
    std::vector<std::array<int, 3>> triangles;
    bool closed = false;
    /// Zero unless the surface is closed.
    double volume = 0;

    Vec3 faceNormal(std::size_t triangle) const;
};

/// A built-in solid by its name, or an OBJ, STL, PLY or glTF file by its path. It is centred, and its farthest vertex
/// is at distance 1. Throws Error if the file is missing, broken or past the limits.
Solid loadSolid(const std::string& shape);

/// The outer faces of the voxels whose centres lie inside a solid, with their volume. `resolution` of them span its
/// longest side. Throws Error if the solid is not closed.
Solid voxelised(const Solid& solid, int resolution);

} // namespace orrery
