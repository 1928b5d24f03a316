#include "ui/viewport/viewport.h"

#include "ui/render/gl_renderer.h"
#include "ui/render/overlay.h"
#include "ui/render/software_renderer.h"
#include "ui/viewport/mouse_tools.h"

#include <QBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLPaintDevice>
#include <QOpenGLWidget>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace orrery {

class GlCanvas : public QOpenGLWidget {
public:
    explicit GlCanvas(Viewport& viewport) : QOpenGLWidget(&viewport), m_viewport(viewport) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    ~GlCanvas() override {
        makeCurrent();
        m_renderer.reset();
    }

    QImage picture(const Scene& scene, QSize pixels) {
        if (!m_renderer)
            grabFramebuffer();
        makeCurrent();
        QOpenGLFramebufferObject target(pixels, QOpenGLFramebufferObject::Depth);
        if (!target.isValid() || !target.bind())
            throw Error(Ui::tr("The graphics cannot make a picture this large.").toStdString());
        m_renderer->draw(scene, pixels, false);
        QImage image = target.toImage();
        image.reinterpretAsFormat(image.format() == QImage::Format_ARGB32_Premultiplied ? QImage::Format_RGB32
                                                                                        : image.format());
        return image;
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
        painter.setFont(m_viewport.font());
        paintOverlays(painter, scene);
        emit m_viewport.drawn();
    }

private:
    Viewport& m_viewport;
    std::unique_ptr<GlRenderer> m_renderer;
};

void requestOpenGl() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

Viewport::Viewport(Document& document, Mission& mission, bool software, QWidget* parent)
    : QWidget(parent), m_director(document, mission, [this] { redraw(); }),
      m_mouseTools(new MouseTools(document, mission, *this)) {
    if (!software && GlRenderer::isAvailable())
        m_gl = new GlCanvas(*this);
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(Ui::tr("3D view"));
    for (const auto signal : {&Document::revised, &Document::viewChanged, &Document::labChanged})
        connect(&document, signal, this, &Viewport::redraw);
    for (const auto signal : {&Playback::advanced, &Playback::transportChanged})
        connect(&document.playback(), signal, this, &Viewport::redraw);
    connect(&document.selection(), &Selection::changed, this, &Viewport::redraw);
    connect(&mission, &Mission::changed, this, &Viewport::redraw);
    connect(&m_stageClock, &QTimer::timeout, this, [this, &document] {
        if (document.settings().stage.enabled && !document.playback().isPlaying() && m_gl)
            redraw();
    });
    m_stageClock.start(40);
}

Viewport::~Viewport() = default;

void Viewport::redraw() {
    (m_gl ? static_cast<QWidget*>(m_gl) : this)->update();
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    if (m_gl)
        return;
    QPainter painter(this);
    paintScene(painter, scene());
    emit drawn();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    if (m_gl)
        m_gl->resize(size());
}

QImage Viewport::picture(QSize pixels) {
    const double ratio = static_cast<double>(pixels.height()) / height();
    Scene shown = m_director.scene(QSizeF(pixels) / ratio, false);
    shown.magnification = ratio;
    QImage image = m_gl ? m_gl->picture(shown, pixels) : QImage(pixels, QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Ui::tr("The graphics cannot make a picture this large.").toStdString());
    QPainter painter(&image);
    painter.setFont(font());
    painter.scale(ratio, ratio);
    if (m_gl)
        paintOverlays(painter, shown);
    else
        paintScene(painter, shown);
    return image;
}

void Viewport::exportVectors(const QString& path, bool onWhite) {
    Scene shown = m_director.scene(size(), false);
    if (shown.stereo == "anaglyph")
        shown.stereo = "none";
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        QFont sized = font();
        sized.setPixelSize(QFontInfo(font()).pixelSize());
        painter.setFont(sized);
        paintScene(painter, shown, onWhite);
    };
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size());
        svg.setViewBox(rect());
        paintOn(svg);
    } else {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageLayout({QPageSize(size(), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintOn(pdf);
    }
    writeFile(path.toStdString(), bytes.data().toStdString());
}

} // namespace orrery
