#pragma once

#include "ui/scene/scene.h"

// Rotation, perspective, clipping, culling and lighting on the CPU, in double precision. Both renderers draw the
// result.

namespace orrery {

struct ScreenVertex {
    float x, y;  // logical pixels
    float depth; // Camera::depthCode
    float w;     // for perspective-correct interpolation
    std::array<float, 4> colour;
    /// A mesh's picture coordinates; for a line, the distance from its middle and its half width; for a dot, its size.
    float u, v;

    QPointF point() const { return {x, y}; }
};

using ScreenVertices = std::vector<ScreenVertex>;

/// Three vertices to a triangle, lit.
ScreenVertices projectMesh(const Mesh& mesh, const Camera& camera);
/// Two vertices to a segment, cut to the view.
ScreenVertices projectLines(const std::vector<Line>& lines, const Camera& camera);
ScreenVertices projectDots(const std::vector<Dot>& dots, const Camera& camera);
/// Dots whose positions are directions.
ScreenVertices projectSky(const std::vector<Dot>& stars, const Camera& camera);

} // namespace orrery
