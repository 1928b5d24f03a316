#include "ui/render/globe_renderer.h"

#include "ui/scene/surfaces.h"

#include <QOpenGLFunctions>

namespace orrery {
namespace {

QVector3D narrowed(const Vec3& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}

/// The span, from -1 to 1 across the screen, that a sphere covers along one axis.
std::pair<double, double> span(double side, double depth, double radius, double tanHalf, const Camera& camera) {
    if (camera.flat)
        return {(side - radius) / (tanHalf * camera.distance), (side + radius) / (tanHalf * camera.distance)};
    const double distance = std::hypot(side, depth);
    if (distance <= radius)
        return {-1, 1};
    const double middle = std::atan2(side, depth), half = std::asin(radius / distance);
    const auto onScreen = [&](double angle) { return std::tan(std::clamp(angle, -1.57, 1.57)) / tanHalf; };
    return {onScreen(middle - half), onScreen(middle + half)};
}

using Box = Eigen::AlignedBox2d;

Box wholeScreen() {
    return {Eigen::Vector2d(-1, -1), Eigen::Vector2d(1, 1)};
}

/// The part of the screen that a sphere about the globe's centre can cover.
Box boxOfSphere(const Vec3& view, double radius, const Camera& camera, double tanAcross) {
    const auto [left, right] = span(view.x(), view.z(), radius, tanAcross, camera);
    const auto [bottom, top] = span(view.y(), view.z(), radius, camera.tanHalfHeight(), camera);
    return wholeScreen().intersection({Eigen::Vector2d(left, bottom), Eigen::Vector2d(right, top)});
}

Box boxOfRings(const Globe& globe, const Camera& camera) {
    constexpr int sides = 16;
    const Eigen::Array2d half(camera.size.width() / 2, camera.size.height() / 2);
    Box box;
    for (int k = 0; k < sides; ++k) {
        const Vec3 out(std::cos(2 * pi * k / sides), std::sin(2 * pi * k / sides), 0);
        const auto at = camera.project(globe.centre + 1.04 * globe.ringOuter * globe.radius * (globe.axes * out));
        if (!at)
            return wholeScreen();
        box.extend(Eigen::Vector2d(at->x() / half.x() - 1, 1 - at->y() / half.y()));
    }
    return {box.min().array() - 3 / half, box.max().array() + 3 / half};
}

/// What lies in `outer` and not in `inner`, which is within it.
std::vector<Box> around(const Box& inner, const Box& outer) {
    if (inner.isEmpty())
        return {outer};
    using Point = Eigen::Vector2d;
    return {{outer.min(), Point(outer.max().x(), inner.min().y())},
            {Point(outer.min().x(), inner.max().y()), outer.max()},
            {Point(outer.min().x(), inner.min().y()), Point(inner.min().x(), inner.max().y())},
            {Point(inner.max().x(), inner.min().y()), Point(outer.max().x(), inner.max().y())}};
}

/// The shader works in the globe's own axes and radii, where a float is ample however far away it is.
void setRays(QOpenGLShaderProgram& program, const Globe& globe, const Camera& camera, double tanAcross) {
    const Mat3 toBody = globe.axes.transpose(), view = toBody * camera.axes;
    const Vec3 toTarget = toBody * (camera.target - globe.centre) / globe.radius, right = tanAcross * view.col(0),
               up = camera.tanHalfHeight() * view.col(1);
    const double distance = camera.distance / globe.radius;
    const Vec3 origin = camera.flat ? Vec3(toTarget + (20 - toTarget.dot(view.col(2))) * view.col(2))
                                    : Vec3(toTarget + distance * view.col(2));
    program.setUniformValue("origin", narrowed(origin));
    program.setUniformValue("forward", narrowed(-view.col(2)));
    program.setUniformValue("right", narrowed(right));
    program.setUniformValue("up", narrowed(up));
    program.setUniformValue("spread", static_cast<float>(camera.flat ? distance : 0));
    const double depth = camera.flat ? camera.toView(globe.centre).z() / 20 : globe.radius;
    program.setUniformValue("depthBase", camera.depthCode(depth));
}

void setLight(QOpenGLShaderProgram& program, const Globe& globe) {
    program.setUniformValue("toLight", narrowed(globe.axes.transpose() * globe.toLight));
    program.setUniformValue("lightAngle", static_cast<float>(globe.lightAngle));
    program.setUniformValue("ambient", static_cast<float>(globe.ambient));
    std::array<QVector4D, 4> shadows{};
    for (std::size_t k = 0; k < globe.shadows.size(); ++k)
        shadows[k] = {narrowed(globe.axes.transpose() * globe.shadows[k].head<3>()),
                      static_cast<float>(globe.shadows[k].w())};
    program.setUniformValueArray("shadows", shadows.data(), 4);
}

/// `pixel` is the device's, in radii. Without `withBall`, the shader leaves out the ball: a software driver would work
/// out its shading for every pixel of the rings or the glow.
QOpenGLShaderProgram& programFor(GlResources& resources, const Globe& globe, bool withBall, double pixel, double glow) {
    const Surface* surface = withBall ? globe.surface.get() : nullptr;
    const bool ringed = globe.ringOuter > globe.ringInner;
    QStringList features;
    for (const auto& [word, on] : {std::pair{"BALL", withBall},
                                   {"STAR", globe.star},
                                   {"RINGS", ringed},
                                   {"MAP", surface != nullptr},
                                   {"RELIEF", surface && surface->relief > 0},
                                   {"NIGHT", surface && !surface->night.isNull()},
                                   {"ECLIPSES", withBall && !globe.shadows.empty()}})
        if (on)
            features << word;
    QOpenGLShaderProgram& program = resources.use("globe", features);
    setLight(program, globe);
    program.setUniformValue("pixel", static_cast<float>(pixel));
    program.setUniformValue("stretch", static_cast<float>(1 / (1 - globe.flattening)));
    program.setUniformValue("glow", static_cast<float>(glow));
    program.setUniformValue("colour", globe.colour);
    program.setUniformValue("rings", static_cast<float>(globe.ringInner), static_cast<float>(globe.ringOuter));
    const Rgba air = surface ? surface->atmosphere : Rgba::Zero();
    program.setUniformValue("air", air.x(), air.y(), air.z(), air.w());
    program.setUniformValue("relief", surface ? surface->relief : 0.0F);
    for (const auto& [name, unit, image] : {std::tuple{"day", 0, surface ? surface->day : QImage()},
                                            {"night", 1, surface ? surface->night : QImage()},
                                            {"ringProfile", 2, ringed ? ringProfile() : QImage()}}) {
        program.setUniformValue(name, unit);
        if (!image.isNull())
            resources.bind(image, unit, unit < 2);
    }
    return program;
}

} // namespace

void drawGlobes(QOpenGLFunctions& gl, GlResources& resources, const std::vector<Globe>& globes, const Camera& camera,
                double pixelRatio) {
    std::multimap<double, const Globe*, std::greater<>> byDistance;
    for (const Globe& globe : globes)
        byDistance.emplace(camera.flat ? camera.toView(globe.centre).z() : camera.toView(globe.centre).norm(), &globe);
    const double tanAcross = camera.tanHalfHeight() * camera.size.width() / camera.size.height();
    gl.glDepthFunc(GL_ALWAYS);
    for (const auto& [distance, entry] : byDistance) {
        const Globe& globe = *entry;
        const Vec3 view = camera.toView(globe.centre);
        const double pixel = camera.pixelAt(std::abs(view.z())) / globe.radius; // in radii
        const bool ringed = globe.ringOuter > globe.ringInner;
        const double glow = std::max(2.4, std::min(7.0, 1 + 45 * pixel)),
                     reach = globe.star ? glow : std::max(ringed ? globe.ringOuter : 0, 1.05) + 2 * pixel;
        Box whole = boxOfSphere(view, reach * globe.radius, camera, tanAcross);
        if (whole.isEmpty() || view.z() < -reach * globe.radius)
            continue;

        const auto fill = [&](const std::vector<Box>& boxes, bool withBall) {
            QOpenGLShaderProgram& program = programFor(resources, globe, withBall, pixel / pixelRatio, glow);
            setRays(program, globe, camera, tanAcross);
            for (const Box& box : boxes) {
                if (box.isEmpty())
                    continue;
                const Eigen::AlignedBox2f edges = box.cast<float>();
                program.setUniformValue("box", edges.min().x(), edges.min().y(), edges.max().x(), edges.max().y());
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            }
        };
        if (!(ringed || globe.star) || pixel > 0.05) {
            fill({whole}, true);
            continue;
        }
        const Box ball = whole.intersection(boxOfSphere(view, (1.05 + 2 * pixel) * globe.radius, camera, tanAcross));
        if (!globe.star)
            whole.clamp(ball.isEmpty() ? boxOfRings(globe, camera) : boxOfRings(globe, camera).merged(ball));
        fill({ball}, true);
        fill(around(ball, whole), false);
    }
    gl.glDepthFunc(GL_LEQUAL);
}

} // namespace orrery
