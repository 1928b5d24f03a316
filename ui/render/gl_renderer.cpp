#include "ui/render/gl_renderer.h"

#include "ui/render/globe_renderer.h"
#include "ui/render/overlay.h"
#include "ui/render/software_renderer.h"
#include "ui/render/specks.h"

namespace orrery {
namespace {

/// Two triangles for each segment, a pixel wider on each side for the shader to smooth.
ScreenVertices ribbons(const ScreenVertices& segments) {
    ScreenVertices result;
    result.reserve(3 * segments.size());
    for (std::size_t k = 0; k < segments.size(); k += 2) {
        const Eigen::Vector2f across =
            Eigen::Vector2f(segments[k].y - segments[k + 1].y, segments[k + 1].x - segments[k].x).normalized();
        for (const auto& [end, side] : {std::pair{0, -1.0F}, {0, 1.0F}, {1, 1.0F}, {0, -1.0F}, {1, 1.0F}, {1, -1.0F}}) {
            ScreenVertex& vertex = result.emplace_back(segments[k + end]);
            vertex.u = side * (vertex.v + 0.6F);
            vertex.x += vertex.u * across.x();
            vertex.y += vertex.u * across.y();
            vertex.w = 1;
        }
    }
    return result;
}

} // namespace

bool startOpenGl(QOpenGLContext& context, QSurface& surface) {
    return context.create() && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3) &&
           context.makeCurrent(&surface);
}

GlRenderer::GlRenderer() {
    m_gl.initializeOpenGLFunctions();
    m_noLayout.create();
    m_layout.create();
    m_buffer.create();
    m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_buffer.bind();
    QOpenGLShaderProgram& program = m_resources.use("flat");
    for (int attribute = 0; attribute < 3; ++attribute) {
        program.enableAttributeArray(attribute);
        program.setAttributeBuffer(attribute, GL_FLOAT, 16 * attribute, attribute == 2 ? 2 : 4, sizeof(ScreenVertex));
    }
    m_buffer.release();
}

void GlRenderer::beginFrame() {
    m_gl.glDisable(GL_SCISSOR_TEST);
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glClearColor(spaceColour.redF(), spaceColour.greenF(), spaceColour.blueF(), 1);
    m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void GlRenderer::endFrame() {
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glUseProgram(0);
    m_resources.endFrame();
}

void GlRenderer::draw(const Scene& scene, const Camera& eye, QSize pixels) {
    beginFrame();
    m_gl.glViewport(0, 0, pixels.width(), pixels.height());
    drawEye(scene, eye, pixels, true);
    endFrame();
}

void GlRenderer::draw(const Scene& scene, QSize pixels, bool live) {
    beginFrame();
    const double ratio = pixels.height() / scene.camera.size.height();
    for (bool left = true; const Eye& eye : eyesOf(scene)) {
        const QSize size(static_cast<int>(pixels.width() * eye.area.width() / scene.camera.size.width()),
                         pixels.height());
        m_gl.glViewport(static_cast<int>(ratio * eye.area.left()), 0, size.width(), size.height());
        if (scene.stereo == "anaglyph") {
            m_gl.glColorMask(left ? GL_TRUE : GL_FALSE, left ? GL_FALSE : GL_TRUE, left ? GL_FALSE : GL_TRUE, GL_TRUE);
            m_gl.glClear(GL_DEPTH_BUFFER_BIT);
            drawContents(scene, eye.camera, size); // the stage's own targets need every channel
            m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        } else {
            drawEye(scene, eye.camera, size, live);
        }
        left = false;
    }
    endFrame();
}

QImage GlRenderer::picture(const Scene& scene, QSize pixels, const QFont& font, bool live) {
    std::unique_ptr<QOpenGLFramebufferObject> once;
    auto& target = live ? m_liveTarget : once;
    if (!target || target->size() != pixels)
        target = std::make_unique<QOpenGLFramebufferObject>(pixels, QOpenGLFramebufferObject::Depth);
    if (!target->isValid() || !target->bind())
        return {};
    draw(scene, pixels, live);
    QImage image = target->toImage();
    image.reinterpretAsFormat(image.format() == QImage::Format_ARGB32_Premultiplied ? QImage::Format_RGB32
                                                                                    : QImage::Format_RGBX8888);
    paintOnPicture(image, scene, font, paintOverlays);
    return image;
}

void GlRenderer::drawEye(const Scene& scene, const Camera& camera, QSize pixels, bool live) {
    if (!scene.stage)
        return drawContents(scene, camera, pixels);
    const Scene::Stage& stage = *scene.stage;
    if (!m_stage)
        m_stage = std::make_unique<StageRenderer>();
    m_stage->draw({(camera.eye() - stage.foot) / stage.size, camera.axes, camera.tanHalfHeight(), pixels, stage.seconds,
                   stage.signal, stage.settings, live},
                  [&](bool mirrored, QSize size) {
                      drawContents(scene, mirrored ? camera.mirrored(stage.foot.z()) : camera, size);
                  });
}

void GlRenderer::drawContents(const Scene& scene, const Camera& camera, QSize pixels) {
    const double ratio = pixels.height() / camera.size.height();
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glEnable(GL_PROGRAM_POINT_SIZE);
    m_gl.glDisable(GL_CULL_FACE);
    m_gl.glDisable(GL_DEPTH_TEST);
    if (scene.sky)
        drawFlat("DOTS", GL_POINTS, projectSky(scene.stars, camera), camera, ratio);
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glDepthMask(GL_TRUE);
    m_noLayout.bind();
    drawGlobes(m_gl, m_resources, scene.globes, camera, ratio);
    m_noLayout.release();
    if (!scene.air.corners.empty()) {
        m_gl.glDisable(GL_DEPTH_TEST);
        m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        drawFlat("FACES", GL_TRIANGLES, projectMesh(scene.air, camera), camera, ratio);
        m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        m_gl.glEnable(GL_DEPTH_TEST);
    }
    for (const Mesh& mesh : scene.meshes) {
        if (!mesh.picture.isNull())
            m_resources.bind(mesh.picture, 0, false);
        drawFlat(mesh.picture.isNull() ? "FACES" : "PICTURE", GL_TRIANGLES, projectMesh(mesh, camera), camera, ratio);
    }
    m_gl.glDepthMask(scene.stage ? GL_TRUE : GL_FALSE); // the stage fades a reflection by its depth
    if (scene.stage)
        drawFlat("DOTS", GL_POINTS, projectDots(asDots(scene.specks), camera), camera, ratio);
    else if (!scene.specks.all.empty())
        drawSpecks(scene, camera, pixels);
    drawFlat("LINES", GL_TRIANGLES, ribbons(projectLines(scene.lines, camera)), camera, ratio);
    drawFlat("DOTS", GL_POINTS, projectDots(scene.dots, camera), camera, ratio);
    m_gl.glDepthMask(GL_TRUE);
}

void GlRenderer::drawSpecks(const Scene& scene, const Camera& camera, QSize pixels) {
    const QRectF part = paintSpecks(scene, camera, pixels, m_specks);
    if (!m_speckLayer || QSize(m_speckLayer->width(), m_speckLayer->height()) != pixels) {
        m_speckLayer = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
        m_speckLayer->setSize(pixels.width(), pixels.height());
        m_speckLayer->setFormat(QOpenGLTexture::RGBA8_UNorm);
        m_speckLayer->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
        m_speckLayer->allocateStorage();
    }
    m_speckLayer->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, m_specks.constBits());
    m_speckLayer->bind(0);
    ScreenVertices corners;
    for (const QPointF corner : {part.topLeft(), part.topRight(), part.bottomLeft(), part.bottomRight()}) {
        const auto u = static_cast<float>(corner.x() / pixels.width()),
                   v = static_cast<float>(corner.y() / pixels.height());
        corners.push_back({u * static_cast<float>(camera.size.width()),
                           v * static_cast<float>(camera.size.height()),
                           0.5F,
                           1,
                           {},
                           u,
                           v});
    }
    m_gl.glDisable(GL_DEPTH_TEST);
    drawFlat("LAYER", GL_TRIANGLE_STRIP, corners, camera, 1);
    m_gl.glEnable(GL_DEPTH_TEST);
}

void GlRenderer::drawFlat(const char* kind, GLenum mode, const ScreenVertices& vertices, const Camera& camera,
                          double pixelRatio) {
    if (vertices.empty())
        return;
    QOpenGLShaderProgram& program = m_resources.use("flat", {kind});
    program.setUniformValue("size", camera.size);
    program.setUniformValue("pixelRatio", static_cast<float>(pixelRatio));
    const QOpenGLVertexArrayObject::Binder bound(&m_layout);
    m_buffer.bind();
    m_buffer.allocate(vertices.data(), static_cast<int>(vertices.size() * sizeof(ScreenVertex)));
    m_gl.glDrawArrays(mode, 0, static_cast<GLsizei>(vertices.size()));
    m_buffer.release();
}

} // namespace orrery
