#pragma once

#include "core/model/scenario.h"
#include "ui/stage/stage_signal.h"

#include <QSize>

#include <functional>
#include <memory>

namespace orrery {

/// In stage coordinates the floor is z = 0, z is up, and the scene, about 1 in radius, stands above the origin.
struct StageView {
    Vec3 eye;
    /// Columns: right, up, backward.
    Mat3 axes;
    /// Vertical. The stage is always seen in perspective.
    double tanHalfFov;
    /// In pixels.
    QSize size;
    double seconds;
    StageSignal signal;
    StageSettings settings;
    /// False gives full quality however long it takes, for saved pictures and tests.
    bool adaptive;
};

/// Draws the glowing floor, a scene's reflection in it, and the scene. Its OpenGL context must be current for every
/// call, construction and destruction included.
class StageRenderer {
public:
    /// Throws Error if a shader does not compile.
    StageRenderer();
    ~StageRenderer();

    /// Fills the viewport of the bound framebuffer, which needs a depth buffer, and leaves both bound.
    ///
    /// `drawScene` sets its own OpenGL state, and draws premultiplied display colours with the depth
    /// 0.5 + log2(distance along the view axis) / 128. When `mirrored`, it negates every z and keeps the camera.
    void draw(const StageView& view, const std::function<void(bool mirrored, QSize pixels)>& drawScene);

private:
    class Passes;
    std::unique_ptr<Passes> m_passes;
};

} // namespace orrery
