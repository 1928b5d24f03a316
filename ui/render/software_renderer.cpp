#include "ui/render/software_renderer.h"

#include "ui/render/overlay.h"
#include "ui/render/projection.h"
#include "ui/render/specks.h"

#include <QPainter>

#include <deque>

namespace orrery {
namespace {

class DepthSorter {
public:
    DepthSorter(QPainter& painter, const Camera& camera, bool onWhite)
        : m_painter(painter), m_camera(camera), m_onWhite(onWhite) {}

    void paint(const Scene& scene) {
        const ScreenVertices sky = scene.sky && !m_onWhite ? projectSky(scene.stars, m_camera) : ScreenVertices();
        const ScreenVertices dots = projectDots(scene.dots, m_camera), lines = projectLines(scene.lines, m_camera);
        std::deque<ScreenVertices> faces;
        const ScreenVertices air = m_onWhite ? ScreenVertices() : projectMesh(scene.air, m_camera);
        for (std::size_t k = 0; k < air.size(); k += 3)
            paintFace(&air[k], {});
        for (const ScreenVertex& star : sky)
            paintDot(star);
        for (const ScreenVertex& speck : projectDots(asDots(scene.specks), m_camera))
            paintDot(speck);
        for (const ScreenVertex& dot : dots)
            add(dot.depth, [this, &dot] { paintDot(dot); });
        for (std::size_t k = 0; k < lines.size(); k += 2)
            add((lines[k].depth + lines[k + 1].depth) / 2, [this, ends = &lines[k]] { paintSegment(ends); });
        for (const Mesh& mesh : scene.meshes) {
            const ScreenVertices& corners = faces.emplace_back(projectMesh(mesh, m_camera));
            for (std::size_t k = 0; k < corners.size(); k += 3)
                add((corners[k].depth + corners[k + 1].depth + corners[k + 2].depth) / 3,
                    [this, &mesh, first = &corners[k]] { paintFace(first, mesh.picture); });
        }
        for (const Globe& globe : scene.globes)
            addGlobe(globe);
        std::ranges::stable_sort(m_items, std::greater(), &Item::depth);
        for (const Item& item : m_items)
            item.paint();
    }

private:
    struct Item {
        float depth;
        std::function<void()> paint;
    };

    void add(float depth, std::function<void()> paint) { m_items.push_back({depth, std::move(paint)}); }

    QColor ink(const ScreenVertex& vertex) const {
        const QColor colour =
            QColor::fromRgbF(std::min(vertex.colour[0], 1.0F), std::min(vertex.colour[1], 1.0F),
                             std::min(vertex.colour[2], 1.0F), std::clamp(vertex.colour[3], 0.0F, 1.0F));
        return m_onWhite ? colour.darker(170) : colour;
    }

    void paintDot(const ScreenVertex& dot) {
        if (dot.u < 3.1F)
            return m_painter.fillRect(QRectF(dot.point() - QPointF(0.3, 0.3) * dot.u, QSizeF(0.6, 0.6) * dot.u),
                                      ink(dot));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(ink(dot));
        m_painter.drawEllipse(dot.point(), 0.4 * dot.u, 0.4 * dot.u);
    }

    void paintSegment(const ScreenVertex* ends) {
        m_painter.setPen(QPen(ink(ends[1]), 2 * ends[0].v, Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLine(ends[0].point(), ends[1].point());
    }

    void paintFace(const ScreenVertex* corners, const QImage& picture) {
        Rgba colour = Rgba::Zero();
        for (int k = 0; k < 3; ++k)
            colour += Eigen::Map<const Rgba>(corners[k].colour.data()) / 3;
        if (!picture.isNull()) {
            const auto along = [&](float ScreenVertex::*part, int size) {
                return std::clamp(static_cast<int>((corners[0].*part + corners[1].*part + corners[2].*part) / 3 *
                                                   static_cast<float>(size)),
                                  0, size - 1);
            };
            colour = colour.cwiseProduct(rgba(picture.pixelColor(along(&ScreenVertex::u, picture.width()),
                                                                 along(&ScreenVertex::v, picture.height()))));
        }
        colour = colour.cwiseMin(1.0F);
        const QColor fill = QColor::fromRgbF(colour.x(), colour.y(), colour.z());
        m_painter.setPen(QPen(fill, 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)); // closes the seams
        m_painter.setBrush(fill);
        m_painter.drawConvexPolygon(QPolygonF({corners[0].point(), corners[1].point(), corners[2].point()}));
    }

    void addGlobe(const Globe& globe) {
        const Vec3 view = m_camera.toView(globe.centre);
        const double radius = globe.radius / m_camera.pixelAt(view.z());
        if (!(view.z() > m_camera.nearest()) || radius > 1e5 || m_camera.toPixel(view).manhattanLength() > 1e6)
            return;
        add(m_camera.depthCode(view.z()), [this, &globe, radius, centre = m_camera.toPixel(view)] {
            const Vec3 light = globe.star ? Vec3::UnitZ() : Vec3(m_camera.axes.transpose() * globe.toLight);
            QRadialGradient shade(centre + 0.6 * radius * QPointF(light.x(), -light.y()),
                                  radius * (1.05 + 0.55 * light.z()));
            shade.setColorAt(0, globe.colour.lighter(globe.star ? 160 : 115));
            shade.setColorAt(1, globe.star ? globe.colour : globe.colour.darker(400));
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(shade);
            m_painter.drawEllipse(centre, radius, radius);
        });
        for (int k = 0; k < 72 && globe.ringOuter > globe.ringInner; ++k) {
            QPolygonF sector;
            const auto at = [&](double step, double across) {
                return Vec3(globe.centre +
                            globe.radius * across *
                                (globe.axes * Vec3(std::cos(step * pi / 36), std::sin(step * pi / 36), 0)));
            };
            for (const auto& [step, across] : {std::pair{k, globe.ringInner},
                                               {k, globe.ringOuter},
                                               {k + 1, globe.ringOuter},
                                               {k + 1, globe.ringInner}})
                if (const auto pixel = m_camera.project(at(step, across)))
                    sector << *pixel;
            if (sector.size() < 4)
                continue;
            add(m_camera.depthCode(m_camera.toView(at(k + 0.5, globe.ringInner)).z()), [this, sector] {
                m_painter.setPen(QPen(QColor(176, 162, 134), 0.6));
                m_painter.setBrush(QColor(176, 162, 134));
                m_painter.drawConvexPolygon(sector);
            });
        }
    }

    QPainter& m_painter;
    const Camera& m_camera;
    bool m_onWhite;
    std::vector<Item> m_items;
};

void paintAnaglyph(QPainter& painter, const Scene& scene) {
    painter.save();
    for (bool left = true; const Eye& eye : eyesOf(scene)) {
        QImage image(eye.area.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter single(&image);
        single.setRenderHint(QPainter::Antialiasing);
        DepthSorter(single, eye.camera, false).paint(scene);
        single.setCompositionMode(QPainter::CompositionMode_Multiply);
        single.fillRect(image.rect(), std::exchange(left, false) ? Qt::red : Qt::cyan);
        painter.drawImage(eye.area, image);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
    }
    painter.restore();
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene, bool onWhite) {
    painter.fillRect(QRectF(QPointF(), scene.camera.size), onWhite ? Qt::white : spaceColour);
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.stereo == "anaglyph")
        paintAnaglyph(painter, scene);
    for (const Eye& eye : scene.stereo == "anaglyph" ? std::vector<Eye>() : eyesOf(scene)) {
        painter.save();
        painter.setClipRect(eye.area);
        painter.translate(eye.area.topLeft());
        DepthSorter(painter, eye.camera, onWhite).paint(scene);
        painter.restore();
    }
    paintOverlays(painter, scene, onWhite);
}

void paintOnPicture(QImage& picture, const Scene& scene, const QFont& font,
                    void (*paint)(QPainter&, const Scene&, bool)) {
    if (picture.isNull())
        return;
    const double ratio = picture.height() / scene.camera.size.height();
    QPainter painter(&picture);
    painter.setFont(font);
    painter.scale(ratio, ratio);
    paint(painter, scene, false);
}

QImage softwarePicture(const Scene& scene, QSize pixels, const QFont& font) {
    QImage picture(pixels, QImage::Format_RGB32);
    paintOnPicture(picture, scene, font, paintScene);
    return picture;
}

} // namespace orrery
