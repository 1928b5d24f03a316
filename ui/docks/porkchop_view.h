#pragma once

#include "core/sky/porkchop.h"

#include <QImage>
#include <QWidget>

namespace orrery {

/// A porkchop map: C3 by date of departure and length of flight. A click or the arrow keys choose a cell.
class PorkchopView : public QWidget {
public:
    PorkchopView();

    /// It chooses the cheapest cell. The scenario gives the dates and the units.
    void setMap(Porkchop map, const Scenario& scenario);
    /// Shows this text in the map's place.
    void clear(const QString& reason);
    const Porkchop* map() const { return m_map ? &*m_map : nullptr; }
    Porkchop::Cell cell() const { return m_cell; }
    QPointF pixelOf(Porkchop::Cell cell) const;

    std::function<void()> chosen;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    void choose(Index departure, Index flight);
    void paintAxes(QPainter& painter) const;
    void paintScale(QPainter& painter) const;

    std::optional<Porkchop> m_map;
    Porkchop::Cell m_cell{}, m_cheapest{};
    /// Without bodies.
    Scenario m_calendar;
    /// The highest C3 of each band of colour, as it is shown.
    std::vector<double> m_levels;
    QImage m_picture;
    QString m_reason;
};

} // namespace orrery
