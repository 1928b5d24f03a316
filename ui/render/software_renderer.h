#pragma once

#include "ui/scene/scene.h"

class QPainter;

namespace orrery {

inline const QColor spaceColour(3, 5, 12);

/// Draws a scene from back to front with QPainter alone, so it needs no OpenGL, and gives true vectors in SVG and PDF.
/// It leaves out the maps of globes and the stage.
void paintScene(QPainter& painter, const Scene& scene, bool onWhite = false);

} // namespace orrery
