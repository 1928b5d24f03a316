#pragma once

#include "ui/document/mission.h"

#include <QWidget>

namespace orrery {

/// A line of time to drag along, marked with events, burns and edits. A right click adds a burn.
class Timeline : public QWidget {
public:
    struct Mark {
        enum class Kind { event, edit, burn };
        Kind kind;
        double time;
        /// Its place among the events, the legs or the burns.
        Index index;
    };

    Timeline(Document& document, Mission& mission);

    /// Of very many events, only an even sample.
    std::vector<Mark> marks() const;
    double pixelOf(double time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    double timeAt(double pixel) const;
    std::optional<Mark> markAt(double pixel) const;
    QString describe(const Mark& mark) const;
    void goTo(double time);

    Document& m_document;
    Mission& m_mission;
    double m_from = 0, m_to = 1;
};

} // namespace orrery
