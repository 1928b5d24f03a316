#pragma once

#include "core/base/vectors.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace orrery {

/// Triangles that do not yet share their corners.
using TriangleSoup = std::vector<std::array<Vec3, 3>>;

std::optional<TriangleSoup> builtInTriangles(const std::string& name);
/// Throws Error, with a message that does not repeat the path.
TriangleSoup readTriangles(const std::string& path);

} // namespace orrery
