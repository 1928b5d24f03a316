#include "ui/render/gl_renderer.h"
#include "ui/render/overlay.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QOpenGLPaintDevice>
#include <QOpenGLWidget>
#include <QPainter>

namespace orrery {
namespace {

class GlCanvas final : public QOpenGLWidget, public Canvas {
public:
    explicit GlCanvas(Viewport& viewport) : QOpenGLWidget(&viewport), m_viewport(viewport) {}
    ~GlCanvas() override {
        makeCurrent();
        m_renderer.reset();
    }

    QWidget& widget() override { return *this; }
    void redraw() override { update(); }
    void drawNow() override { repaint(); }

    QImage picture(const Scene& scene, QSize pixels) override {
        if (!m_renderer)
            grabFramebuffer();
        makeCurrent();
        return m_renderer->picture(scene, pixels, font(), false);
    }

protected:
    void initializeGL() override { m_renderer = std::make_unique<GlRenderer>(); }
    void paintGL() override {
        const Scene scene = m_viewport.scene();
        m_renderer->draw(scene, size() * devicePixelRatioF(), true);
        QOpenGLPaintDevice surface(size() * devicePixelRatioF()); // a painter on the widget is lost when it is grabbed
        surface.setDevicePixelRatio(devicePixelRatioF());
        surface.setDotsPerMeterX(logicalDpiX() / 0.0254);
        surface.setDotsPerMeterY(logicalDpiY() / 0.0254);
        QPainter painter(&surface);
        painter.setFont(font());
        paintOverlays(painter, scene);
        emit m_viewport.drawn();
    }

private:
    Viewport& m_viewport;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace

std::unique_ptr<Canvas> makeGlCanvas(Viewport& viewport) {
    return std::make_unique<GlCanvas>(viewport);
}

} // namespace orrery
