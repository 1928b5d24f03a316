#pragma once

#include "ui/scene/scene.h"

class QPainter;

namespace orrery {

inline const QColor spaceColour(3, 5, 12);

/// Draws a scene from back to front with QPainter alone, so it needs no OpenGL, and gives true vectors in SVG and PDF.
/// It leaves out the maps of globes and the stage.
void paintScene(QPainter& painter, const Scene& scene, bool onWhite = false);

/// `paintScene` as a picture. Null if there is no memory for it.
QImage softwarePicture(const Scene& scene, QSize pixels, const QFont& font);
/// Paints in the camera's pixels, on a picture of any size.
void paintOnPicture(QImage& picture, const Scene& scene, const QFont& font,
                    void (*paint)(QPainter&, const Scene&, bool));

} // namespace orrery
