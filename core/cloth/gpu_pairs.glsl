// Pairs of a vertex and a triangle, or of two edges, as in proximity.cpp.

#include "core/cloth/gpu_sheet.glsl"

struct Pair {
    ivec4 corners; // particles, or the complements of fixed points
    bool edges;
};

layout(binding = 4) buffer Pairs { Pair pairs[]; };
layout(binding = 5) readonly buffer Fixed { dvec4 fixedPoints[]; }; // w is the radius of their part

dvec3 startOf(int corner) { return corner < 0 ? fixedPoints[~corner].xyz : start[corner].xyz; }
dvec3 endOf(int corner) { return corner < 0 ? fixedPoints[~corner].xyz : positions[corner].xyz; }
dmat4x3 startsOf(ivec4 c) { return dmat4x3(startOf(c.x), startOf(c.y), startOf(c.z), startOf(c.w)); }
dmat4x3 endsOf(ivec4 c) { return dmat4x3(endOf(c.x), endOf(c.y), endOf(c.z), endOf(c.w)); }

double radiusOf(ivec4 corners) {
    int corner = min(corners.x, corners.w);
    return corner < 0 ? fixedPoints[~corner].w : 0;
}

double unitClamp(double x) { return clamp(x, 0.0LF, 1.0LF); }

dvec4 nearestOnEdges(dmat4x3 p) {
    dvec3 u = p[1] - p[0], v = p[3] - p[2], w = p[0] - p[2];
    double uu = dot(u, u) + 1e-300LF, vv = dot(v, v) + 1e-300LF, uv = dot(u, v), uw = dot(u, w), vw = dot(v, w);
    double area2 = uu * vv - uv * uv, s = area2 > 1e-12LF * uu * vv ? unitClamp((uv * vw - vv * uw) / area2) : 0.5LF;
    double t = unitClamp((uv * s + vw) / vv);
    s = unitClamp((uv * t - uw) / uu);
    return dvec4(1 - s, s, t - 1, -t);
}

// The share of the way along an edge, and the distance squared.
dvec2 nearestOnEdge(dvec3 offset, dvec3 edge) {
    double along = unitClamp(dot(offset, edge) / (dot(edge, edge) + 1e-300LF));
    return dvec2(along, dot(offset - along * edge, offset - along * edge));
}

dvec4 nearestOnTriangle(dmat4x3 p) {
    dvec3 u = p[2] - p[1], v = p[3] - p[1], w = p[0] - p[1];
    double uu = dot(u, u), vv = dot(v, v), uv = dot(u, v), uw = dot(u, w), vw = dot(v, w);
    double area2 = uu * vv - uv * uv, s = vv * uw - uv * vw, t = uu * vw - uv * uw;
    if (s >= 0 && t >= 0 && s + t < area2 && area2 > 1e-12LF * uu * vv)
        return dvec4(1, (s + t) / area2 - 1, -s / area2, -t / area2);
    dvec2 a = nearestOnEdge(w, u), b = nearestOnEdge(w - u, v - u), c = nearestOnEdge(w, v);
    return a.y <= min(b.y, c.y) ? dvec4(1, a.x - 1, -a.x, 0)
           : b.y <= c.y         ? dvec4(1, 0, b.x - 1, -b.x)
                                : dvec4(1, c.x - 1, 0, -c.x);
}

dvec4 nearestWeights(dmat4x3 corners, bool edges) {
    return edges ? nearestOnEdges(corners) : nearestOnTriangle(corners);
}

double clearance(dmat4x3 corners, bool edges, dvec3 normal) {
    dvec4 heights = normal * corners;
    double top = max(heights.z, heights.w);
    return edges ? min(heights.x, heights.y) - top : heights.x - max(heights.y, top);
}
