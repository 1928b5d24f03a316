#include "core/solids/triangle_soup.h"

#include <cmath>

namespace orrery {
namespace {

void addQuadrilateral(TriangleSoup& soup, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    soup.push_back({a, b, c});
    soup.push_back({a, c, d});
}

/// The regular solid about the origin whose faces are the triples of corners that lie `edge` apart.
TriangleSoup deltahedron(const std::vector<Vec3>& corners, double edge) {
    const auto adjacent = [=](const Vec3& a, const Vec3& b) { return std::abs((a - b).norm() - edge) < 1e-9; };
    TriangleSoup soup;
    for (auto a = corners.begin(); a != corners.end(); ++a)
        for (auto b = a + 1; b != corners.end(); ++b)
            for (auto c = b + 1; c != corners.end(); ++c)
                if (adjacent(*a, *b) && adjacent(*b, *c) && adjacent(*c, *a))
                    soup.push_back(a->dot(b->cross(*c)) > 0 ? std::array{*a, *b, *c} : std::array{*a, *c, *b});
    return soup;
}

TriangleSoup cubeTriangles() {
    TriangleSoup soup;
    for (int axis = 0; axis < 3; ++axis)
        for (const double side : {-1.0, 1.0}) {
            const Vec3 out = side * Vec3::Unit(axis), u = Vec3::Unit((axis + 1) % 3), v = out.cross(u);
            addQuadrilateral(soup, out - u - v, out + u - v, out + u + v, out - u + v);
        }
    return soup;
}

TriangleSoup icosahedronTriangles() {
    std::vector<Vec3> corners;
    for (const double a : {-1.0, 1.0})
        for (const double b : {-std::numbers::phi, std::numbers::phi})
            corners.insert(corners.end(), {Vec3(0, a, b), Vec3(a, b, 0), Vec3(b, 0, a)});
    return deltahedron(corners, 2);
}

TriangleSoup torusTriangles() {
    constexpr int stepsAround = 48, stepsAcross = 24;
    constexpr double ringRadius = 0.7, tubeRadius = 0.3;
    const auto corner = [](int i, int j) {
        // Wrapped, so that the corners on a seam are equal to the bit.
        const double around = 2 * pi * (i % stepsAround) / stepsAround;
        const double across = 2 * pi * (j % stepsAcross) / stepsAcross;
        const double radius = ringRadius + tubeRadius * std::cos(across);
        return Vec3(radius * std::cos(around), radius * std::sin(around), tubeRadius * std::sin(across));
    };
    TriangleSoup soup;
    for (int i = 0; i < stepsAround; ++i)
        for (int j = 0; j < stepsAcross; ++j)
            addQuadrilateral(soup, corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1));
    return soup;
}

} // namespace

std::optional<TriangleSoup> builtInTriangles(const std::string& name) {
    if (name == "cube")
        return cubeTriangles();
    if (name == "tetrahedron")
        return deltahedron({{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}, std::sqrt(8.0));
    if (name == "octahedron")
        return deltahedron({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}, std::sqrt(2.0));
    if (name == "icosahedron")
        return icosahedronTriangles();
    if (name == "torus")
        return torusTriangles();
    return std::nullopt;
}

} // namespace orrery
