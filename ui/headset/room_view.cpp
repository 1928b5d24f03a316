#include "ui/headset/room_view.h"

#include <QOpenGLPaintDevice>
#include <QPainter>

namespace orrery {
namespace {

/// About the angle that a headset's pixel covers.
constexpr double pixelAngle = 1e-3;

void paintLabel(QPainter& painter, const Marker& marker, const Camera& camera) {
    const auto at = camera.project(marker.position);
    if (!at || at->manhattanLength() > 1e5)
        return;
    const QFontMetricsF metrics(painter.font());
    const double height = metrics.height(),
                 radius = std::min(marker.radius / camera.pixelNear(marker.position) + height / 3, 6 * height);
    painter.setPen(QPen(marker.colour.lighter(120), height / 14));
    if (marker.selected && radius < 6 * height)
        painter.drawEllipse(*at, radius, radius);
    QRectF box(0, 0, metrics.horizontalAdvance(marker.label) + height / 2, height);
    box.moveCenter(*at - QPointF(0, radius + 0.7 * height));
    painter.fillRect(box, QColor(2, 4, 10, 200));
    painter.drawText(box, Qt::AlignCenter, marker.label);
}

/// A painter draws the whole of a line, so the part that is beside or behind the eye is cut off.
void paintRay(QPainter& painter, const Vec3& from, const Vec3& to, const Camera& camera) {
    painter.setPen(QPen(QColor(150, 210, 255, 170), QFontMetricsF(painter.font()).height() / 10));
    const ScreenVertices ends = projectLines({{{from, to}, Rgba::Ones()}}, camera);
    if (ends.size() == 2)
        painter.drawLine(ends[0].point(), ends[1].point());
}

} // namespace

const Marker* markerAimedAt(const RoomScene& moment, const Placement& placement, const Pose& hand) {
    return markerAlong(moment.scene.markers, placement.toScene(hand.position, moment.window.target),
                       -placement.turn * hand.axes.col(2));
}

void drawForEye(GlRenderer& renderer, const RoomScene& moment, const Placement& placement, const BothHands& hands,
                const Pose& eye, const EyePicture& picture) {
    const Vec3& anchor = moment.window.target;
    Camera camera = placement.cameraAt(eye, anchor, moment.scene.camera);
    camera.size = picture.size;
    camera.zoom = picture.zoom;
    renderer.draw(moment.scene, camera, picture.size);

    QOpenGLPaintDevice surface(picture.size);
    QPainter painter(&surface);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(std::max(9, qRound(1.8 * degree / camera.pixelAt(1))));
    painter.setFont(font);
    for (const Hand& hand : hands) {
        if (!hand.pose)
            continue;
        const Marker* const aimedAt = markerAimedAt(moment, placement, *hand.pose);
        const Vec3 from = placement.toScene(hand.pose->position, anchor);
        paintRay(painter, from,
                 aimedAt ? aimedAt->position : placement.toScene(hand.pose->position - hand.pose->axes.col(2), anchor),
                 camera);
        if (aimedAt != nullptr && !aimedAt->selected)
            paintLabel(painter, *aimedAt, camera);
    }
    for (const Marker& marker : moment.scene.markers)
        if (marker.selected)
            paintLabel(painter, marker, camera);
}

Camera stagingCamera(const Placement& placement, const Pose& head, const Vec3& anchor) {
    Camera camera = placement.cameraAt(head, anchor);
    camera.flat = true;
    camera.distance = camera.depthUnit = 2 * placement.metre;
    const double pixels = 2 * Camera::tanHalfFov * 2 / pixelAngle; // as they are at arm's length
    camera.size = {pixels, pixels};
    return camera;
}

void markFarGlobes(Scene& scene, const Vec3& head) {
    for (const Globe& globe : scene.globes)
        if (globe.radius < 2 * pixelAngle * (globe.centre - head).norm())
            scene.dots.push_back({globe.centre, rgba(globe.colour), 5.5F});
}

} // namespace orrery
