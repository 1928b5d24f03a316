#pragma once

#include "ui/widgets/chart.h"

namespace orrery {

struct ScanGrid {
    struct Side {
        QString label;
        double from = 0, to = 0;
        int count = 1;

        double spacing() const { return count > 1 ? (to - from) / (count - 1) : 1; }
    };

    /// With one row, it is a curve. Cells are numbered with `y` changing fastest.
    Side x, y;
    QString measure;
    /// The ends of the colour scale; without them it fits the values.
    std::optional<std::pair<double, double>> colourRange;
};

/// A scan as a curve or a heat map. A cell is picked with a click, or with the arrow keys and Enter.
class ScanPlot : public Chart {
public:
    explicit ScanPlot(Document& document);

    void reset(const ScanGrid& grid);
    /// The next cells in order. One that is not a number stays empty.
    void append(const std::vector<double>& values);
    QPoint pixelOf(int cell) const;

    std::function<void(int cell)> pointed, picked;

protected:
    bool handleMouse(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isMap() const { return m_grid.y.count > 1; }
    QPointF centreOf(int cell) const;
    int cellAt(QPointF pixel) const;
    void mark(int cell);

    ScanGrid m_grid;
    QList<double> m_values;
    int m_marked = -1;
};

} // namespace orrery
