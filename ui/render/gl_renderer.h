#pragma once

#include "ui/render/gl_resources.h"
#include "ui/render/projection.h"
#include "ui/stage/stage_renderer.h"

#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLVertexArrayObject>

namespace orrery {

/// Creates the context and makes it current. False unless it has the OpenGL that `GlRenderer` needs.
bool startOpenGl(QOpenGLContext& context, QSurface& surface);

/// Draws scenes with OpenGL 3.3, all but their overlay. Its context must be current whenever it is used.
class GlRenderer {
public:
    GlRenderer();

    /// Fills the bound framebuffer, which has this many pixels. With `live`, the stage trades quality for speed.
    void draw(const Scene& scene, QSize pixels, bool live);
    /// The same for one eye of a headset, whatever the scene's own camera.
    void draw(const Scene& scene, const Camera& eye, QSize pixels);

    /// The same as a picture, with its overlay. Null if the graphics cannot make one so large.
    QImage picture(const Scene& scene, QSize pixels, const QFont& font, bool live);

private:
    void beginFrame();
    void endFrame();
    void drawEye(const Scene& scene, const Camera& camera, QSize pixels, bool live);
    void drawContents(const Scene& scene, const Camera& camera, QSize pixels);
    void drawSpecks(const Scene& scene, const Camera& camera, QSize pixels);
    void drawFlat(const char* kind, GLenum mode, const ScreenVertices& vertices, const Camera& camera,
                  double pixelRatio);

    QOpenGLFunctions m_gl;
    GlResources m_resources;
    QOpenGLVertexArrayObject m_layout, m_noLayout;
    QOpenGLBuffer m_buffer;
    std::unique_ptr<StageRenderer> m_stage;
    std::unique_ptr<QOpenGLFramebufferObject> m_liveTarget;
    QImage m_specks;
    std::unique_ptr<QOpenGLTexture> m_speckLayer;
};

} // namespace orrery
