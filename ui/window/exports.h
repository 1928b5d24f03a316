#pragma once

#include "ui/viewport/viewport.h"

namespace orrery {

// Each asks for what it needs first.
void exportBodies(Document& document, QWidget* parent);
void exportTrajectories(Document& document, QWidget* parent);
void exportClothMesh(Document& document, QWidget* parent);
void exportPicture(Document& document, Viewport& viewport);
void exportVectors(Viewport& viewport);
void exportFrames(Document& document, Viewport& viewport);
void exportVideo(Document& document, Viewport& viewport);

void saveImage(const QImage& image, const QString& path);

} // namespace orrery
