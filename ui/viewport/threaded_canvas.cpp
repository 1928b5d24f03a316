#include "core/base/stopwatch.h"
#include "ui/render/gl_renderer.h"
#include "ui/render/software_renderer.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/viewport.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>
#include <QThread>

namespace orrery {
namespace {

class ThreadedCanvas final : public QWidget, public Canvas {
public:
    ThreadedCanvas(Viewport& viewport, bool openGl) : QWidget(&viewport), m_viewport(viewport) {
        setAttribute(Qt::WA_OpaquePaintEvent);
        m_nextFrame.setSingleShot(true);
        connect(&m_nextFrame, &QTimer::timeout, this, &ThreadedCanvas::orderFrame);
        m_artist.moveToThread(&m_thread);
        m_thread.start();
        if (!openGl)
            return;
        m_surface.create();
        QMetaObject::invokeMethod(&m_artist, [this] {
            m_context = std::make_unique<QOpenGLContext>();
            if (m_context->create() && m_context->makeCurrent(&m_surface))
                m_renderer = std::make_unique<GlRenderer>();
        });
    }

    ~ThreadedCanvas() override {
        QMetaObject::invokeMethod(&m_artist, [this] {
            m_renderer.reset();
            m_context.reset();
            m_thread.quit();
        });
        m_thread.wait();
    }

    QWidget& widget() override { return *this; }

    void redraw() override {
        m_stale = true;
        if (m_ordered < m_mostOrdered)
            m_nextFrame.start(0);
    }

    void drawNow() override {
        m_frame = picture(m_viewport.scene(), size() * devicePixelRatioF());
        repaint();
    }

    QImage picture(const Scene& scene, QSize pixels) override {
        QImage image;
        QMetaObject::invokeMethod(
            &m_artist, [&, font = font()] { image = draw(scene, pixels, font, false); }, Qt::BlockingQueuedConnection);
        return image;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (m_frame.isNull())
            painter.fillRect(rect(), spaceColour);
        painter.drawImage(rect(), m_frame);
    }
    void showEvent(QShowEvent* /*event*/) override { redraw(); }
    void resizeEvent(QResizeEvent* /*event*/) override { redraw(); }

private:
    void orderFrame() {
        if (!m_stale || m_ordered >= m_mostOrdered || !isVisible() || size().isEmpty())
            return;
        ++m_ordered;
        const Stopwatch watch;
        const auto scene = std::make_shared<const Scene>(m_viewport.scene());
        m_stale = false;
        // A crowd's scene is worth making while the last one is drawn, unless a frame's lag would then be felt.
        m_mostOrdered = !scene->specks.all.empty() && watch.seconds() < 0.02 ? 2 : 1;
        QMetaObject::invokeMethod(&m_artist, [this, scene, pixels = size() * devicePixelRatioF(), font = font()] {
            QMetaObject::invokeMethod(this, [this, frame = draw(*scene, pixels, font, true)] { showFrame(frame); });
        });
    }

    void showFrame(const QImage& frame) {
        m_frame = frame;
        --m_ordered;
        orderFrame();
        update();
        emit m_viewport.drawn();
    }

    /// On the thread.
    QImage draw(const Scene& scene, QSize pixels, const QFont& font, bool live) {
        return m_renderer ? m_renderer->picture(scene, pixels, font, live) : softwarePicture(scene, pixels, font);
    }

    Viewport& m_viewport;
    QImage m_frame;
    bool m_stale = false;
    int m_ordered = 0, m_mostOrdered = 1; // frames
    QTimer m_nextFrame;
    QOffscreenSurface m_surface;
    QThread m_thread;
    // These belong to the thread.
    QObject m_artist;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace

std::unique_ptr<Canvas> makeThreadedCanvas(Viewport& viewport, bool openGl) {
    return std::make_unique<ThreadedCanvas>(viewport, openGl);
}

} // namespace orrery
