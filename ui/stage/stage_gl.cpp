#include "ui/stage/stage_gl.h"

#include "core/base/error.h"

#include <QFile>

namespace orrery {
namespace {

QByteArray stageShaderSource(std::initializer_list<const char*> parts) {
    QByteArray source = "#version 330 core\n";
    for (const char* part : parts)
        if (QFile file(QStringLiteral(":/shaders/stage_") + part); file.open(QIODevice::ReadOnly))
            source += file.readAll();
    return source;
}

} // namespace

StageTarget::StageTarget(GLenum format, bool hasDepth) : m_format(format) {
    initializeOpenGLFunctions();
    glGenFramebuffers(1, &m_framebuffer);
    glGenTextures(1, &m_colour);
    if (hasDepth)
        glGenTextures(1, &m_depth);
}

StageTarget::~StageTarget() {
    glDeleteFramebuffers(1, &m_framebuffer);
    glDeleteTextures(1, &m_colour);
    glDeleteTextures(1, &m_depth);
}

void StageTarget::bind(QSize size) {
    size = size.expandedTo({1, 1});
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glViewport(0, 0, size.width(), size.height());
    if (size == m_size)
        return;
    m_size = size;
    attach(GL_COLOR_ATTACHMENT0, m_colour, m_format, GL_RGBA, GL_LINEAR);
    if (m_depth)
        attach(GL_DEPTH_ATTACHMENT, m_depth, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_NEAREST);
}

void StageTarget::attach(GLenum attachment, GLuint texture, GLenum format, GLenum layout, GLint filter) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(format), m_size.width(), m_size.height(), 0, layout, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

StagePass::StagePass(std::initializer_list<const char*> parts) {
    initializeOpenGLFunctions();
    if (!addShaderFromSourceCode(QOpenGLShader::Vertex, stageShaderSource({"screen.vert"})) ||
        !addShaderFromSourceCode(QOpenGLShader::Fragment, stageShaderSource(parts)) || !link())
        throw Error(Core::tr("The stage cannot be drawn: %1").arg(log().toStdString()), Error::Cause::outside);
    glGenVertexArrays(1, &m_vertexArray);
}

StagePass::~StagePass() {
    glDeleteVertexArrays(1, &m_vertexArray);
}

void StagePass::run(std::initializer_list<Input> inputs) {
    bind();
    int unit = 0;
    for (const Input& input : inputs) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, input.texture);
        setUniformValue(input.sampler, unit++);
    }
    glBindVertexArray(m_vertexArray);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
    release();
}

} // namespace orrery
