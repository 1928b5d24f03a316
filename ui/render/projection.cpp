#include "ui/render/projection.h"

namespace orrery {
namespace {

/// A vertex in view space, with all that is interpolated along an edge: position, colour, and two more numbers.
using Varying = Eigen::Matrix<double, 9, 1>;

Varying varying(const Vec3& view, const Rgba& colour, double u, double v) {
    Varying all;
    all << view, colour.cast<double>(), u, v;
    return all;
}

ScreenVertex onScreen(const Varying& vertex, const Camera& camera, double depthBias = 1) {
    const QPointF pixel = camera.toPixel(vertex.head<3>());
    const Eigen::Matrix<float, 9, 1> f = vertex.cast<float>();
    return {static_cast<float>(pixel.x()),
            static_cast<float>(pixel.y()),
            camera.depthCode(depthBias * vertex.z()),
            camera.flat ? 1 : static_cast<float>(vertex.z() / camera.distance),
            {f[3], f[4], f[5], f[6]},
            f[7],
            f[8]};
}

/// Positive inside the near plane, and inside the four sides of a view a little wider than the real one.
std::array<double, 5> clearances(const Varying& vertex, const Camera& camera) {
    const double pixel = camera.pixelAt(vertex.z()), across = 0.55 * camera.size.width() * pixel,
                 up = 0.55 * camera.size.height() * pixel;
    return {vertex.z() - camera.nearest(), across - vertex.x(), across + vertex.x(), up - vertex.y(), up + vertex.y()};
}

bool clipSegment(Varying& a, Varying& b, const Camera& camera) {
    for (int plane = 0; plane < 5; ++plane) {
        const double da = clearances(a, camera)[plane], db = clearances(b, camera)[plane];
        if (!(da > 0) && !(db > 0))
            return false;
        if (da < 0)
            a = b + db / (db - da) * (a - b);
        else if (db < 0)
            b = a + da / (da - db) * (b - a);
    }
    return a.z() > 0 && b.z() > 0;
}

/// The share of its colour that a face shows.
double brightness(const Vec3& normal, const Vec3& toLight, bool twoSided) {
    const double facing = normal.dot(toLight);
    return twoSided ? 0.3 + 0.78 * std::max(facing, -0.55 * facing) : 0.2 + 0.8 * std::max(facing, 0.0);
}

} // namespace

ScreenVertices projectMesh(const Mesh& mesh, const Camera& camera) {
    ScreenVertices result;
    result.reserve(mesh.corners.size());
    const Vec3 eye = camera.eye();
    for (std::size_t first = 0; first < mesh.corners.size(); first += 3) {
        const Corner* corners = &mesh.corners[first];
        const Vec3 toEye = camera.flat ? Vec3(camera.axes.col(2)) : Vec3(eye - corners[0].position);
        const bool front =
            (corners[1].position - corners[0].position).cross(corners[2].position - corners[0].position).dot(toEye) > 0;
        if (mesh.culled && !front)
            continue;
        std::array<Varying, 3> triangle;
        for (int k = 0; k < 3; ++k) {
            Rgba colour = corners[k].colour;
            colour.head<3>() *= static_cast<float>(
                brightness(front ? corners[k].normal : Vec3(-corners[k].normal), mesh.toLight, mesh.twoSided));
            triangle[k] = varying(camera.toView(corners[k].position), colour, corners[k].uv.x(), corners[k].uv.y());
        }
        // The near plane leaves nothing, a triangle or a quadrilateral.
        std::array<ScreenVertex, 4> polygon{};
        std::size_t count = 0;
        for (int k = 0; k < 3; ++k) {
            const Varying &a = triangle[k], &b = triangle[(k + 1) % 3];
            const double da = a.z() - camera.nearest(), db = b.z() - camera.nearest();
            if (da > 0)
                polygon[count++] = onScreen(a, camera);
            if ((da > 0) != (db > 0))
                polygon[count++] = onScreen(a + da / (da - db) * (b - a), camera);
        }
        for (std::size_t k = 2; k < count; ++k)
            result.insert(result.end(), {polygon[0], polygon[k - 1], polygon[k]});
    }
    return result;
}

ScreenVertices projectLines(const std::vector<Line>& lines, const Camera& camera) {
    ScreenVertices result;
    for (const Line& line : lines) {
        const auto at = [&](std::size_t k) {
            Rgba colour = line.colour;
            if (line.fades)
                colour.w() *= std::sqrt(static_cast<float>(k) / static_cast<float>(line.points.size() - 1));
            return varying(camera.toView(line.points[k]), colour, 0, line.width / 2);
        };
        for (std::size_t k = 0; k + 1 < line.points.size();) {
            Varying a = at(k), b = at(++k);
            // Steps of under two pixels are joined.
            while (!line.pairs && k + 1 < line.points.size() &&
                   (b - a).head<3>().squaredNorm() < squared(2 * camera.pixelAt(a.z())))
                b = at(++k);
            k += line.pairs ? 1 : 0;
            if (clipSegment(a, b, camera))
                result.insert(result.end(),
                              {onScreen(a, camera, 0.997), onScreen(b, camera, 0.997)}); // in front of its own surface
        }
    }
    return result;
}

ScreenVertices projectDots(const std::vector<Dot>& dots, const Camera& camera) {
    ScreenVertices result;
    result.reserve(dots.size());
    for (const Dot& dot : dots) {
        const Varying vertex = varying(camera.toView(dot.position), dot.colour, dot.size, 0);
        if (std::ranges::min(clearances(vertex, camera)) > 0)
            result.push_back(onScreen(vertex, camera, 0.99));
    }
    return result;
}

ScreenVertices projectSky(const std::vector<Dot>& stars, const Camera& camera) {
    Camera inside = camera;
    inside.distance = 1;
    inside.target = -inside.axes.col(2);
    inside.depthUnit = 0x1p-62;
    return projectDots(stars, inside);
}

} // namespace orrery
