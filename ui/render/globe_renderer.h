#pragma once

#include "ui/render/gl_resources.h"
#include "ui/scene/scene.h"

class QOpenGLFunctions;

namespace orrery {

/// Traces each globe, with its rings and air, inside a rectangle on the screen, from back to front.
void drawGlobes(QOpenGLFunctions& gl, GlResources& resources, const std::vector<Globe>& globes, const Camera& camera,
                double pixelRatio);

} // namespace orrery
