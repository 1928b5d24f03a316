#pragma once

#include <QImage>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>

#include <map>
#include <memory>

namespace orrery {

/// Shader programs and textures, made on first use. The context must be current.
class GlResources {
public:
    /// Binds the program of :/shaders/NAME.vert and .frag, with the given words defined.
    QOpenGLShaderProgram& use(const QString& name, const QStringList& defines = {});
    void bind(const QImage& image, int unit, bool wraps);
    /// Frees the textures that have not been used for a while.
    void endFrame();

private:
    struct Texture {
        std::unique_ptr<QOpenGLTexture> texture;
        int idleFrames = 0;
    };
    std::map<QString, QOpenGLShaderProgram> m_programs;
    std::map<qint64, Texture> m_textures;
};

} // namespace orrery
