#pragma once

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QCPColorMap;
class QCPColorScale;
class QCPGraph;
class QCPItemRect;
class QCustomPlot;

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
class ScanPlot : public QWidget {
public:
    ScanPlot();

    void reset(const ScanGrid& grid);
    /// The next cells in order. One that is not a number stays empty.
    void append(const std::vector<double>& values);
    QPoint pixelOf(int cell) const;
    /// PNG or PDF, by the path's ending, on white.
    void save(const QString& path);

    std::function<void(int cell)> pointed, picked;

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isMap() const { return m_grid.y.count > 1; }
    int cellAt(QPointF pixel) const;
    void mark(int cell);
    void useColours(const QColor& paper, const QColor& ink);

    QCustomPlot* m_plot;
    QCPColorScale* m_scale = nullptr;
    QCPColorMap* m_map = nullptr;
    QCPGraph* m_curve = nullptr;
    QCPItemRect* m_marker;
    ScanGrid m_grid;
    int m_filled = 0, m_marked = -1;
    double m_least = 0, m_most = 0;
};

} // namespace orrery
