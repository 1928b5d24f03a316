#pragma once

#include "ui/scene/scene.h"

#include <QWidget>

namespace orrery {

class Viewport;

/// Turns a viewport's scenes into pixels. It covers the viewport, and leaves the mouse to it.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual QWidget& widget() = 0;
    virtual void redraw() = 0;
    virtual void drawNow() = 0;
    /// With the overlay. Null if the graphics cannot make one so large.
    virtual QImage picture(const Scene& scene, QSize pixels) = 0;
};

/// For a graphics card, which draws straight into the window.
std::unique_ptr<Canvas> makeGlCanvas(Viewport& viewport);
/// For drawing that the processor does, by software OpenGL or else by QPainter. A thread of its own makes each frame,
/// so the window never waits for one. An OpenGL widget would also have Qt compose the whole window in software OpenGL,
/// which takes longer than most scenes.
std::unique_ptr<Canvas> makeThreadedCanvas(Viewport& viewport, bool openGl);

} // namespace orrery
