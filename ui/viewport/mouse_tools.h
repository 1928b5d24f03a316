#pragma once

#include "ui/viewport/gestures.h"
#include "ui/viewport/viewport.h"

class QKeyEvent;
class QMouseEvent;

namespace orrery {

/// What the mouse and the keys do in the viewport.
class MouseTools : public QObject {
public:
    MouseTools(Document& document, Mission& mission, Viewport& viewport);

    /// Turns the gravitating pointer on or off.
    void togglePointerMass();
    /// As a share of the heaviest body's mass, unless `pointerMass` is set.
    double effectivePointerMass() const;
    std::optional<double> pointerMass;
    /// Whether a drag on a cloth cuts it, and does not grab it.
    bool cutting = false;

    void togglePin(Index particle);
    /// The body or particle at a pixel, or -1.
    Index pick(QPointF pixel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag { none, orbit, pan, body, arrow, grab, cut, gesture };

    void press(const QMouseEvent& event);
    void hover(std::optional<QPointF> pixel);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    bool beginGesture();
    void createAt(QPointF pixel);
    void turn(double azimuth, double elevation);
    void zoom(double factor);
    void dragDraft(QPointF pixel);
    void predict();
    void cut(const QLineF& stroke);
    void placePointer(QPointF pixel);
    Camera camera() { return m_viewport.director().camera(m_viewport.size()); }

    Document& m_document;
    Mission& m_mission;
    Viewport& m_viewport;
    Gesture m_gesture;
    Drag m_drag = Drag::none;
    QPointF m_pressed, m_last;
    bool m_moved = false, m_wasPlaying = false, m_predicting = false;
    Index m_row = -1;
    Vec3 m_anchor = Vec3::Zero();
};

} // namespace orrery
