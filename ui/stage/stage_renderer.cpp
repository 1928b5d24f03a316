#include "ui/stage/stage_renderer.h"

#include "ui/stage/stage_gl.h"
#include "ui/stage/stage_quality.h"
#include "ui/stage/stage_rings.h"

#include <QColor>
#include <QElapsedTimer>
#include <QVector2D>
#include <QVector3D>

#include <cmath>

namespace orrery {
namespace {

/// Bloom and blur are worked out at these heights, so that they look alike at every resolution.
constexpr int bloomRows = 180, softReflectionRows = 100;
/// Supersampling stops at this many pixels along a side.
constexpr double widestSupersampledFloor = 4096;

QVector3D stageVector(const Vec3& v) {
    return {float(v.x()), float(v.y()), float(v.z())};
}

/// The shaders take the square of a display colour as its light.
QVector3D stageLight(const std::string& name) {
    const QColor colour(QString::fromStdString(name));
    const QVector3D display(colour.redF(), colour.greenF(), colour.blueF());
    return display * display;
}

QSize withAtMostRows(QSize size, int rows) {
    return size * std::min(1.0, double(rows) / size.height());
}

double stageCellWidth(const StageView& view) {
    return 2 * view.settings.cell;
}

/// Columns stay below the eye, so that it is never inside one.
double tallestColumn(const StageView& view) {
    return view.settings.raised ? std::min({1.2 * stageCellWidth(view), 0.5, 0.6 * std::abs(view.eye.z())}) : 0;
}

/// Binds a pass, and sets the uniforms of stage_camera.glsl.
void aimStagePass(StagePass& pass, const StageView& view) {
    // From below, the floor looks as it does from above.
    const Vec3 flip(1, 1, view.eye.z() < 0 ? -1 : 1);
    const Mat3 axes = flip.asDiagonal() * view.axes;
    const double aspect = double(view.size.width()) / view.size.height();
    pass.bind();
    pass.setUniformValue("eye", stageVector(flip.cwiseProduct(view.eye)));
    pass.setUniformValue("right", stageVector(axes.col(0) * view.tanHalfFov * aspect));
    pass.setUniformValue("up", stageVector(axes.col(1) * view.tanHalfFov));
    pass.setUniformValue("forward", stageVector(-axes.col(2)));
    pass.setUniformValue("tallest", float(tallestColumn(view)));
}

QVector2D texelOf(const StageTarget& target) {
    return {1 / float(target.size().width()), 1 / float(target.size().height())};
}

} // namespace

class StageRenderer::Passes : private QOpenGLExtraFunctions {
public:
    Passes() { initializeOpenGLFunctions(); }

    void draw(const StageView& view, const std::function<void(bool, QSize)>& drawScene) {
        GLint drawFramebuffer = 0, readFramebuffer = 0, viewport[4] = {};
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawFramebuffer);
        glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &readFramebuffer);
        glGetIntegerv(GL_VIEWPORT, viewport);

        StageQuality& quality = view.settings.raised ? m_raisedQuality : m_flatQuality;
        const double room = widestSupersampledFloor / std::max(view.size.width(), view.size.height());
        const double scale = std::min(view.adaptive ? quality.scale() : quality.finest(), std::max(1.0, room));
        const bool reflects = view.settings.reflection > 0 && view.eye.z() > 0;

        clearMirror(view.size * (view.adaptive ? std::min(scale / 2, 1.0) : 1));
        if (reflects)
            drawScene(true, m_mirrored.size());

        QElapsedTimer timer;
        if (view.adaptive && quality.timesNextFrame()) {
            glFinish();
            timer.start();
        }
        resetState();
        drawReflection(view);
        drawFloor(view, view.size * scale);
        drawBloom(view);
        develop(view);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer);
        glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        present(view);
        if (timer.isValid()) {
            glFinish();
            quality.record(double(timer.nsecsElapsed()) * 1e-9);
        }
        drawScene(false, view.size);
    }

private:
    void resetState() {
        for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST})
            glDisable(feature);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDepthMask(GL_TRUE);
        glActiveTexture(GL_TEXTURE0);
    }

    void clearMirror(QSize size) {
        const GLfloat transparent[4] = {}, farthest = 1;
        resetState();
        m_mirrored.bind(size);
        glClearBufferfv(GL_COLOR, 0, transparent);
        glClearBufferfv(GL_DEPTH, 0, &farthest);
    }

    /// Each pixel is faded, and shared between a sharp and a soft layer, by its own depth before anything is blurred.
    /// No pixel then takes a neighbour's depth, which is what makes halos.
    void drawReflection(const StageView& view) {
        const QSize softSize = withAtMostRows(m_mirrored.size(), softReflectionRows);
        m_soft.bind(softSize);
        aimStagePass(m_softLayerPass, view);
        m_softLayerPass.setUniformValue("texel", texelOf(m_soft));
        m_softLayerPass.run({{"mirrored", m_mirrored.colour()}, {"mirroredDepth", m_mirrored.depth()}});
        blur(m_soft, m_halfBlurred, {1, 0});
        blur(m_halfBlurred, m_soft, {0, 1});

        m_reflection.bind(m_mirrored.size());
        aimStagePass(m_reflectionPass, view);
        m_reflectionPass.run(
            {{"mirrored", m_mirrored.colour()}, {"mirroredDepth", m_mirrored.depth()}, {"soft", m_soft.colour()}});
    }

    void blur(const StageTarget& from, StageTarget& to, QVector2D direction) {
        to.bind(from.size());
        m_blurPass.bind();
        m_blurPass.setUniformValue("stride", direction * texelOf(from));
        m_blurPass.run({{"source", from.colour()}});
    }

    void drawFloor(const StageView& view, QSize size) {
        const StageSettings& settings = view.settings;
        const StageRings rings(view.signal, view.seconds * settings.ringSpeed);
        // Every arc makes a whole number of turns in this many, so the angle can wrap and keep its precision.
        constexpr double arcPeriod = 16;

        StagePass& pass = settings.raised ? m_raisedFloorPass : m_flatFloorPass;
        m_floor.bind(size);
        aimStagePass(pass, view);
        pass.setUniformValue("texel", texelOf(m_floor));
        pass.setUniformValue("cellWidth", float(stageCellWidth(view)));
        pass.setUniformValue("ringSpacing", float(StageRings::spacing));
        pass.setUniformValue("ringPhase", rings.phase);
        pass.setUniformValueArray("ringLevels", rings.levels.data(), int(rings.levels.size()), 1);
        pass.setUniformValue("arcTurns", float(std::fmod(view.seconds * settings.arcSpeed / (2 * pi), arcPeriod)));
        pass.setUniformValue("lineLight", stageLight(settings.lineColour));
        pass.setUniformValue("peakLight", stageLight(settings.peakColour));
        pass.setUniformValue("reflectivity", float(settings.reflection));
        pass.run({{"reflection", m_reflection.colour()}});
    }

    /// Halves the bright parts again and again, then adds each level to the one above: a narrow halo in a wide one.
    void drawBloom(const StageView& view) {
        QSize size = withAtMostRows(view.size, bloomRows);
        const StageTarget* source = &m_floor;
        for (StageTarget& level : m_bloom) {
            level.bind(size);
            m_bloomPass.bind();
            m_bloomPass.setUniformValue("reach", texelOf(level) * (source == &m_floor ? 0.25f : 0.5f));
            m_bloomPass.setUniformValue("threshold", source == &m_floor ? 0.5f : 0.0f);
            m_bloomPass.run({{"source", source->colour()}});
            source = &level;
            size /= 2;
        }
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE);
        for (std::size_t i = m_bloom.size() - 1; i > 0; --i) {
            m_bloom[i - 1].bind(m_bloom[i - 1].size());
            m_bloomPass.bind();
            m_bloomPass.setUniformValue("reach", texelOf(m_bloom[i]) / 2);
            m_bloomPass.run({{"source", m_bloom[i].colour()}});
        }
        glDisable(GL_BLEND);
    }

    void develop(const StageView& view) {
        m_developed.bind(m_floor.size());
        m_developPass.bind();
        m_developPass.setUniformValue("bloomStrength", float(view.settings.bloom / double(m_bloom.size())));
        m_developPass.run({{"floorLight", m_floor.colour()}, {"bloom", m_bloom[0].colour()}});
    }

    void present(const StageView& view) {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_ALWAYS);
        aimStagePass(m_presentPass, view);
        m_presentPass.setUniformValue("hidesScene", GLint(view.eye.z() > 0));
        m_presentPass.run({{"developed", m_developed.colour()}});
        glDepthFunc(GL_LESS);
    }

    /// The flat floor filters its own edges, but the outlines of columns need more samples.
    StageQuality m_flatQuality{1}, m_raisedQuality{2};

    StageTarget m_mirrored{GL_RGBA8, true}, m_soft, m_halfBlurred, m_reflection, m_floor{GL_RGBA16F}, m_developed;
    std::array<StageTarget, 4> m_bloom{StageTarget(GL_RGBA16F), StageTarget(GL_RGBA16F), StageTarget(GL_RGBA16F),
                                       StageTarget(GL_RGBA16F)};

    StagePass m_softLayerPass{"camera.glsl", "mirror.glsl", "soft_layer.frag"};
    StagePass m_blurPass{"blur.frag"};
    StagePass m_reflectionPass{"camera.glsl", "mirror.glsl", "reflection.frag"};
    StagePass m_flatFloorPass{"camera.glsl", "patterns.glsl", "lighting.glsl", "flat.frag"};
    StagePass m_raisedFloorPass{"camera.glsl", "patterns.glsl", "lighting.glsl", "raised.frag"};
    StagePass m_bloomPass{"bloom.frag"};
    StagePass m_developPass{"develop.frag"};
    StagePass m_presentPass{"camera.glsl", "present.frag"};
};

StageRenderer::StageRenderer() : m_passes(std::make_unique<Passes>()) {}

StageRenderer::~StageRenderer() = default;

void StageRenderer::draw(const StageView& view, const std::function<void(bool, QSize)>& drawScene) {
    if (!view.size.isEmpty())
        m_passes->draw(view, drawScene);
}

} // namespace orrery
