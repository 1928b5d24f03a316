#pragma once

#include "ui/scene/director.h"

#include <QWidget>

namespace orrery {

class Canvas;
class MouseTools;

enum class Graphics { card, softwareOpenGl, painter };
/// The best that this machine has.
Graphics availableGraphics();

/// The 3D view: a canvas for the graphics at hand, behind one camera, one scene and one set of mouse tools.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Mission& mission, Graphics graphics, QWidget* parent = nullptr);
    ~Viewport() override;

    Graphics graphics() const { return m_graphics; }
    Director& director() { return m_director; }
    MouseTools& mouseTools() { return *m_mouseTools; }
    Scene scene() { return m_director.scene(size()); }
    void redraw();
    /// Waits for a frame of the present, for a picture of the whole window.
    void drawNow();

    /// The view at any size, with labels and lines in proportion. Throws if the graphics cannot make one so large.
    QImage picture(QSize pixels);
    /// SVG or PDF, by the path's ending.
    void exportVectors(const QString& path, bool onWhite);

signals:
    /// A right click on empty space, in the scenario's coordinates.
    void creationWanted(const orrery::Vec3& position);
    void drawn();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Graphics m_graphics;
    Director m_director;
    std::unique_ptr<Canvas> m_canvas;
    MouseTools* m_mouseTools;
    QTimer m_stageClock;
};

/// Asks for OpenGL 3.3 core. Call it before the application is made.
void requestOpenGl();

} // namespace orrery
