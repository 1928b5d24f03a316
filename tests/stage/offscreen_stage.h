#pragma once

#include "ui/stage/stage_renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

#include <optional>

namespace orrery {

inline StageView stageViewFrom(const Vec3& eye, const Vec3& target, QSize size) {
    const Vec3 backward = (eye - target).normalized();
    const Vec3 right = backward.head<2>().isZero() ? Vec3(1, 0, 0) : Vec3::UnitZ().cross(backward).normalized();
    Mat3 axes;
    axes << right, backward.cross(right), backward;
    return {.eye = eye, .axes = axes, .tanHalfFov = 0.4, .size = size};
}

inline QPointF stagePixelOf(const StageView& view, const Vec3& point) {
    const Vec3 seen = view.axes.transpose() * (point - view.eye);
    const double scale = view.size.height() / (2 * view.tanHalfFov * -seen.z());
    return {view.size.width() / 2.0 + scale * seen.x(), view.size.height() / 2.0 - scale * seen.y()};
}

/// The stage without a window. Its scene is at most one orange square that faces the camera.
class OffscreenStage {
public:
    struct Square {
        Vec3 centre;
        double halfSide;
    };

    OffscreenStage() {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_surface.setFormat(format);
        m_surface.create();
        m_context.setFormat(format);
        if (!m_context.create() || !m_context.makeCurrent(&m_surface))
            throw std::runtime_error("The stage's tests need OpenGL 3.3.");
        m_renderer.emplace();
        m_vertexArray.create();
        m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
            uniform vec2 middle, reach;
            void main() {
                gl_Position = vec4(middle + reach * (2 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1), 0, 1);
            })");
        m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, R"(#version 330 core
            uniform float depth;
            out vec4 colour;
            void main() {
                colour = vec4(1, 0.5, 0, 1);
                gl_FragDepth = 0.5 + log2(depth) / 128;
            })");
    }

    QImage picture(const StageView& view, const std::optional<Square>& square = {}) {
        QOpenGLFramebufferObject target(view.size, QOpenGLFramebufferObject::Depth);
        target.bind();
        m_context.functions()->glViewport(0, 0, view.size.width(), view.size.height());
        draw(view, square);
        return target.toImage();
    }

    void draw(const StageView& view, const std::optional<Square>& square) {
        m_renderer->draw(view, [&](bool mirrored, QSize) {
            if (square)
                drawSquare(view, square->centre.cwiseProduct(Vec3(1, 1, mirrored ? -1 : 1)), square->halfSide);
        });
    }

private:
    void drawSquare(const StageView& view, const Vec3& centre, double halfSide) {
        const Vec3 seen = view.axes.transpose() * (centre - view.eye);
        const double scaleY = 1 / (view.tanHalfFov * -seen.z());
        const double scaleX = scaleY * view.size.height() / view.size.width();
        m_program.bind();
        m_program.setUniformValue("middle", QPointF(scaleX * seen.x(), scaleY * seen.y()));
        m_program.setUniformValue("reach", QPointF(scaleX, scaleY) * halfSide);
        m_program.setUniformValue("depth", float(-seen.z()));
        m_vertexArray.bind();
        m_context.functions()->glEnable(GL_DEPTH_TEST);
        m_context.functions()->glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_vertexArray;
    std::optional<StageRenderer> m_renderer;
};

} // namespace orrery
