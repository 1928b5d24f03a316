#include "ui/viewport/viewport.h"

#include "ui/document/formatting.h"
#include "ui/render/gl_renderer.h"
#include "ui/render/software_renderer.h"
#include "ui/viewport/canvas.h"
#include "ui/viewport/mouse_tools.h"

#include <QBuffer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace orrery {

Graphics availableGraphics() {
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!startOpenGl(context, surface))
        return Graphics::painter;
    const std::string_view driver(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    return driver.starts_with("llvmpipe") || driver.starts_with("softpipe") ? Graphics::softwareOpenGl : Graphics::card;
}

void requestOpenGl() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // under Wayland, NVIDIA's default is OpenGL ES
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

Viewport::Viewport(Document& document, Mission& mission, Graphics graphics, QWidget* parent)
    : QWidget(parent), m_graphics(graphics), m_director(document, mission, [this] { redraw(); }),
      m_canvas(graphics == Graphics::card ? makeGlCanvas(*this)
                                          : makeThreadedCanvas(*this, graphics == Graphics::softwareOpenGl)),
      m_mouseTools(new MouseTools(document, mission, *this)) {
    m_canvas->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(Ui::tr("3D view"));
    for (const auto signal : {&Document::revised, &Document::viewChanged, &Document::labChanged})
        connect(&document, signal, this, &Viewport::redraw);
    for (const auto signal : {&Playback::advanced, &Playback::glided, &Playback::transportChanged})
        connect(&document.playback(), signal, this, &Viewport::redraw);
    connect(&document.selection(), &Selection::changed, this, &Viewport::redraw);
    connect(&mission, &Mission::changed, this, &Viewport::redraw);
    connect(&m_stageClock, &QTimer::timeout, this, [this, &document] {
        if (document.settings().stage.enabled && !document.playback().isPlaying())
            redraw();
    });
    if (graphics != Graphics::painter)
        m_stageClock.start(40);
}

Viewport::~Viewport() = default;

void Viewport::redraw() {
    m_canvas->redraw();
}

void Viewport::drawNow() {
    m_canvas->drawNow();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas->widget().resize(size());
}

QImage Viewport::picture(QSize pixels) {
    const double ratio = static_cast<double>(pixels.height()) / height();
    Scene shown = m_director.scene(QSizeF(pixels) / ratio, false);
    shown.magnification = ratio;
    QImage image = m_canvas->picture(shown, pixels);
    if (image.isNull())
        throw Error(Ui::tr("The graphics cannot make a picture this large.").toStdString());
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
    if (!path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size());
        svg.setViewBox(rect());
        paintOn(svg);
        bytes.buffer() = wellFormedSvg(bytes.data());
    } else {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageLayout({QPageSize(size(), QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paintOn(pdf);
    }
    writeFile(path.toStdString(), bytes.data().toStdString());
}

} // namespace orrery
