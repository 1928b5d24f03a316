#pragma once

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QSize>

#include <initializer_list>

namespace orrery {

/// A picture that one pass of the stage draws and a later one reads.
class StageTarget : private QOpenGLExtraFunctions {
public:
    explicit StageTarget(GLenum format = GL_RGBA8, bool hasDepth = false);
    ~StageTarget();
    Q_DISABLE_COPY_MOVE(StageTarget)

    /// Draws here from now on. The picture is lost if the size changes.
    void bind(QSize size);
    QSize size() const { return m_size; }
    GLuint colour() const { return m_colour; }
    GLuint depth() const { return m_depth; }

private:
    void attach(GLenum attachment, GLuint texture, GLenum format, GLenum layout, GLint filter);

    GLenum m_format;
    GLuint m_framebuffer = 0, m_colour = 0, m_depth = 0;
    QSize m_size;
};

/// A fragment shader that runs over the whole viewport.
class StagePass : public QOpenGLShaderProgram, private QOpenGLExtraFunctions {
public:
    struct Input {
        const char* sampler;
        GLuint texture;
    };

    /// The shader is the files :/shaders/stage_PART, one after another.
    explicit StagePass(std::initializer_list<const char*> parts);
    ~StagePass() override;

    void run(std::initializer_list<Input> inputs);

private:
    GLuint m_vertexArray = 0;
};

} // namespace orrery
