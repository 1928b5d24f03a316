#include "ui/render/overlay.h"

#include "ui/document/formatting.h"

#include <QPainter>

namespace orrery {
namespace {

double radiusInPixels(const Marker& marker, const Camera& camera) {
    return std::max(3.0, marker.radius / camera.pixelAt(camera.toView(marker.position).z()));
}

bool isBehindGlobe(const Scene& scene, const Camera& camera, const Marker& marker, QPointF at) {
    const double depth = camera.toView(marker.position).z();
    return std::ranges::any_of(scene.globes, [&](const Globe& globe) {
        const Vec3 view = camera.toView(globe.centre);
        return view.z() > 0 && view.z() < depth &&
               QLineF(camera.toPixel(view), at).length() < 0.97 * globe.radius / camera.pixelAt(view.z());
    });
}

bool coversSmallBody(const Scene& scene, const Camera& camera, const Marker& own, const QRectF& box) {
    return scene.markers.size() <= 50 && std::ranges::any_of(scene.markers, [&](const Marker& marker) {
               const auto at = camera.project(marker.position);
               const double reach = 0.7 * radiusInPixels(marker, camera);
               return &marker != &own && at && reach < 20 && box.adjusted(-reach, -reach, reach, reach).contains(*at) &&
                      QLineF(*at, camera.project(own.position).value()).length() > 5;
           });
}

void paintScaleBar(QPainter& painter, const Camera& camera, const Units& units, double magnification) {
    const double pixel = camera.pixelAt(camera.distance);
    const Reading about = readable(130 * pixel, dimension::length, units);
    const double decade = std::pow(10.0, std::floor(std::log10(about.value)));
    const double round = decade * (about.value >= 5 * decade   ? 5
                                   : about.value >= 2 * decade ? 2
                                                               : 1),
                 length = 130 * round / about.value;
    const QPointF left(14, camera.size.height() - 14);
    painter.drawPolyline(
        QPolygonF({left - QPointF(0, 5), left, left + QPointF(length, 0), left + QPointF(length, -5)}));
    painter.drawText(left + QPointF(0, -9), shownNumber(round, 9) + u' ' + qs(about.unit));
    painter.drawText(left + QPointF(length + 12, 0),
                     Ui::tr("%1 per pixel").arg(shownQuantity(pixel / magnification, dimension::length, units, 3)));
}

void paintLegend(QPainter& painter, const Scene& scene, const Camera& camera) {
    const QRectF bar(camera.size.width() - 174, camera.size.height() - 42, 160, 10);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 3; ++stop) {
        const Rgba colour = heatColour(stop / 3.0);
        gradient.setColorAt(stop / 3.0, QColor::fromRgbF(colour.x(), colour.y(), colour.z()));
    }
    painter.fillRect(bar, gradient);
    const QRectF around = bar.adjusted(0, -22, 0, 22);
    painter.drawText(around, Qt::AlignTop | Qt::AlignLeft, scene.legend);
    painter.drawText(around, Qt::AlignBottom | Qt::AlignLeft, "0");
    painter.drawText(around, Qt::AlignBottom | Qt::AlignRight, scene.legendTop);
}

QColor inkFor(const QColor& colour, bool onWhite) {
    return onWhite ? colour.darker(230) : colour;
}

QColor paperFor(bool onWhite) {
    return onWhite ? QColor(255, 255, 255, 200) : QColor(2, 4, 10, 200);
}

/// A text that finds no place clear of `taken` is left out, and its cross stays.
void paintAnnotations(QPainter& painter, const Scene& scene, const Camera& camera, std::vector<QRectF> taken,
                      bool onWhite) {
    const QFontMetricsF metrics(painter.font());
    const QRectF view(QPointF(), camera.size);
    for (const Annotation& note : scene.annotations) {
        const auto at = camera.project(note.position);
        if (!at || !view.contains(*at))
            continue;
        const double arm = metrics.height() / 4, gap = arm + 3;
        painter.setPen(QPen(inkFor(note.colour, onWhite), arm / 2.5));
        if (note.style == Annotation::Style::crossed) {
            painter.drawLine(*at - QPointF(arm, arm), *at + QPointF(arm, arm));
            painter.drawLine(*at - QPointF(arm, -arm), *at + QPointF(arm, -arm));
        }
        const double width = metrics.horizontalAdvance(note.text) + 4, height = metrics.height();
        std::vector<QPointF> corners{{gap, gap - 4},
                                     {-gap - width, gap - 4},
                                     {gap, 4 - gap - height},
                                     {-gap - width, 4 - gap - height},
                                     {-width / 2, gap + height},
                                     {-width / 2, -gap - 2 * height}};
        if (note.style == Annotation::Style::centred)
            corners = {{-width / 2, -height / 2}};
        for (const QPointF corner : corners) {
            const QRectF box(*at + corner, QSizeF(width, height));
            if (note.text.isEmpty() || !view.contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            if (note.style != Annotation::Style::centred && note.style != Annotation::Style::bare)
                painter.fillRect(box, paperFor(onWhite));
            painter.drawText(box, Qt::AlignCenter, note.text);
            taken.push_back(box);
            break;
        }
    }
}

void paintKey(QPainter& painter, const Scene& scene, const Camera& camera, bool onWhite) {
    const QFontMetricsF metrics(painter.font());
    double y = 10;
    for (const KeyEntry& entry : scene.key) {
        const double length = entry.pixels > 0 ? entry.pixels : 16, width = metrics.horizontalAdvance(entry.text) + 8;
        const QPointF tip(camera.size.width() - 14, y + metrics.height() / 2);
        const QRectF box(tip.x() - length - width, y, width, metrics.height());
        painter.fillRect(box, paperFor(onWhite));
        painter.setPen(QPen(inkFor(entry.colour, onWhite), 2));
        painter.drawText(box, Qt::AlignVCenter | Qt::AlignLeft, entry.text);
        painter.drawLine(tip - QPointF(length, 0), tip);
        if (entry.pixels > 0)
            painter.drawPolyline(QPolygonF({tip + QPointF(-8, -4), tip, tip + QPointF(-8, 4)}));
        y += metrics.height() + 2;
    }
}

} // namespace

std::vector<PlacedLabel> placeLabels(const Scene& scene, const Camera& camera, const QFont& font) {
    const QFontMetricsF metrics(font);
    const QRectF view(QPointF(), camera.size);
    std::vector<PlacedLabel> placed;
    for (const Marker& marker : scene.markers) {
        const auto at = camera.project(marker.position);
        if (marker.label.isEmpty() || !at || !view.contains(*at) || placed.size() == 50 ||
            isBehindGlobe(scene, camera, marker, *at))
            continue;
        const QSizeF size(metrics.horizontalAdvance(marker.label) + 4, metrics.height());
        const double gap = 0.75 * radiusInPixels(marker, camera) + 4;
        for (const QPointF corner :
             {QPointF(gap, -gap - size.height() + 4), QPointF(gap, gap - 4),
              QPointF(-gap - size.width(), -gap - size.height() + 4), QPointF(-gap - size.width(), gap - 4)}) {
            const QRectF box(*at + corner, size);
            if (!view.contains(box) || coversSmallBody(scene, camera, marker, box) ||
                std::ranges::any_of(placed, [&](const PlacedLabel& other) { return other.box.intersects(box); }))
                continue;
            placed.push_back({&marker, box});
            break;
        }
    }
    return placed;
}

void paintOverlay(QPainter& painter, const Scene& scene, const Camera& camera, bool onWhite) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    std::vector<QRectF> taken;
    for (const PlacedLabel& label : placeLabels(scene, camera, painter.font())) {
        taken.push_back(label.box);
        painter.fillRect(label.box, paperFor(onWhite));
        painter.setPen(onWhite ? label.marker->colour.darker(230) : label.marker->colour.lighter(120));
        painter.drawText(label.box, Qt::AlignCenter, label.marker->label);
    }
    paintAnnotations(painter, scene, camera, std::move(taken), onWhite);
    paintKey(painter, scene, camera, onWhite);
    painter.setPen(onWhite ? QColor(50, 50, 50) : QColor(190, 200, 216));
    for (const Marker& marker : scene.markers) {
        const auto at = marker.selected ? camera.project(marker.position) : std::nullopt;
        if (const double radius = at ? radiusInPixels(marker, camera) + 4 : 0;
            at && radius < 60 && at->manhattanLength() < 1e5)
            painter.drawEllipse(*at, radius, radius);
    }
    if (scene.scaleUnits)
        paintScaleBar(painter, camera, *scene.scaleUnits, scene.magnification);
    if (!scene.legend.isEmpty())
        paintLegend(painter, scene, camera);
    painter.setPen(onWhite ? QColor(130, 80, 0) : QColor(240, 200, 120));
    painter.drawText(QRectF(QPointF(), camera.size).adjusted(12, 8, -12, 0), Qt::AlignTop | Qt::AlignLeft,
                     scene.captions.join(u'\n'));
}

std::vector<Eye> eyesOf(const Scene& scene) {
    const QRectF whole(QPointF(), scene.camera.size);
    if (scene.stereo == "none")
        return {{scene.camera, whole}};
    std::vector<Eye> eyes{{scene.camera.forEye(-1), whole}, {scene.camera.forEye(1), whole}};
    for (int side = 0; side < 2 && scene.stereo == "side-by-side"; ++side) {
        eyes[side].area = {side * whole.width() / 2, 0, whole.width() / 2, whole.height()};
        eyes[side].camera.size = eyes[side].area.size();
    }
    return eyes;
}

void paintOverlays(QPainter& painter, const Scene& scene, bool onWhite) {
    if (scene.stereo != "side-by-side")
        return paintOverlay(painter, scene, scene.camera, onWhite);
    for (const Eye& eye : eyesOf(scene)) {
        painter.save();
        painter.translate(eye.area.topLeft());
        paintOverlay(painter, scene, eye.camera, onWhite);
        painter.restore();
    }
}

} // namespace orrery
