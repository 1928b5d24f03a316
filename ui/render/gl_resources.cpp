#include "ui/render/gl_resources.h"

#include "core/base/files.h"

#include <QResource>

namespace orrery {

QOpenGLShaderProgram& GlResources::use(const QString& name, const QStringList& defines) {
    const auto [entry, fresh] = m_programs.try_emplace(name + defines.join(u' '));
    QOpenGLShaderProgram& program = entry->second;
    if (fresh) {
        QByteArray head = "#version 330 core\n";
        for (const QString& word : defines)
            head += "#define " + word.toLatin1() + '\n';
        for (const auto& [stage, ending] :
             {std::pair(QOpenGLShader::Vertex, ".vert"), {QOpenGLShader::Fragment, ".frag"}})
            program.addShaderFromSourceCode(stage, head + QResource(":/shaders/" + name + ending).uncompressedData());
        program.link();
    }
    program.bind();
    return program;
}

void GlResources::bind(const QImage& image, int unit, bool wraps) {
    Texture& entry = m_textures[image.cacheKey()];
    entry.idleFrames = 0;
    if (!entry.texture) {
        entry.texture = std::make_unique<QOpenGLTexture>(image);
        entry.texture->setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, QOpenGLTexture::Linear);
        entry.texture->setWrapMode(QOpenGLTexture::DirectionS,
                                   wraps ? QOpenGLTexture::Repeat : QOpenGLTexture::ClampToEdge);
        entry.texture->setWrapMode(QOpenGLTexture::DirectionT, QOpenGLTexture::ClampToEdge);
    }
    entry.texture->bind(unit, QOpenGLTexture::ResetTextureUnit);
}

void GlResources::endFrame() {
    for (auto& [key, entry] : m_textures)
        ++entry.idleFrames;
    std::erase_if(m_textures, [](const auto& entry) { return entry.second.idleFrames > 600; });
}

} // namespace orrery
