#pragma once

#include "ui/scene/director.h"

#include <QWidget>

namespace orrery {

class GlCanvas;
class MouseTools;

/// The 3D view: an OpenGL or a software canvas, behind one camera, one scene and one set of mouse tools.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Mission& mission, bool software, QWidget* parent = nullptr);
    ~Viewport() override;

    bool isSoftware() const { return m_gl == nullptr; }
    Director& director() { return m_director; }
    MouseTools& mouseTools() { return *m_mouseTools; }
    Scene scene() { return m_director.scene(size()); }
    void redraw();

    /// The view at any size, with labels and lines in proportion. Throws if the graphics cannot make one so large.
    QImage picture(QSize pixels);
    /// SVG or PDF, by the path's ending.
    void exportVectors(const QString& path, bool onWhite);

signals:
    /// A right click on empty space, in the scenario's coordinates.
    void creationWanted(const orrery::Vec3& position);
    void drawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Director m_director;
    GlCanvas* m_gl = nullptr;
    MouseTools* m_mouseTools;
    QTimer m_stageClock;
};

/// Asks for OpenGL 3.3 core. Call it before the application is made.
void requestOpenGl();

} // namespace orrery
