#include "ui/docks/scan_plot.h"

#include <QKeyEvent>

namespace orrery {

ScanPlot::ScanPlot(Document& document) : Chart(document, "scan") {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Ui::tr("Results of the scan"));
    findChild<QWidget*>("canvas")->setFocusProxy(this);
    setData({.hint = Ui::tr("Press Scan")});
}

void ScanPlot::reset(const ScanGrid& grid) {
    m_grid = grid;
    m_values.clear();
    m_marked = -1;
    m_outlined.reset();
    append({});
}

void ScanPlot::append(const std::vector<double>& values) {
    for (const double value : values)
        m_values << (std::isfinite(value) ? value : NAN);
    ChartData plotted{m_grid.x.label, isMap() ? m_grid.y.label : m_grid.measure};
    if (isMap()) {
        double least = INFINITY, most = -INFINITY;
        for (const double value : std::as_const(m_values))
            std::tie(least, most) = std::pair(std::fmin(least, value), std::fmax(most, value));
        const double margin = least < most ? 0 : most == 0 ? 1 : std::abs(most) / 10;
        plotted.rightLabel = m_grid.measure;
        plotted.map = {QRectF(QPointF(m_grid.x.from, m_grid.y.from), QPointF(m_grid.x.to, m_grid.y.to)), m_grid.x.count,
                       m_grid.y.count, m_values,
                       m_grid.colourRange.value_or(least <= most ? std::pair(least - margin, most + margin)
                                                                 : std::pair(0.0, 1.0))};
    } else {
        Curve& curve = plotted.curves.emplace_back(Curve{.colour = QColor("#21918c"), .y = m_values});
        for (int cell = 0; cell < m_values.size(); ++cell)
            curve.x << centreOf(cell).x();
        plotted.style = ChartData::Style::points;
        plotted.xSpan = {m_grid.x.from, m_grid.x.to};
    }
    setData(plotted);
}

QPointF ScanPlot::centreOf(int cell) const {
    const int column = cell / m_grid.y.count, row = cell % m_grid.y.count;
    return {m_grid.x.from + column * m_grid.x.spacing(), m_grid.y.from + row * m_grid.y.spacing()};
}

int ScanPlot::cellAt(QPointF pixel) const {
    if (!canvas().plotArea().contains(pixel.toPoint()))
        return -1;
    const auto place = [](const ScanGrid::Side& side, double value) {
        return static_cast<int>(std::clamp(std::round((value - side.from) / side.spacing()), 0.0, side.count - 1.0));
    };
    const QPointF values = canvas().valuesAt(pixel);
    const int cell = place(m_grid.x, values.x()) * m_grid.y.count + (isMap() ? place(m_grid.y, values.y()) : 0);
    return cell < m_values.size() ? cell : -1;
}

QPoint ScanPlot::pixelOf(int cell) const {
    const QPoint pixel = canvas().pixelOf(centreOf(cell)).toPoint();
    return isMap() ? pixel : QPoint(pixel.x(), canvas().plotArea().center().y());
}

void ScanPlot::mark(int cell) {
    m_marked = cell;
    const QPointF half(m_grid.x.spacing() / 2, isMap() ? m_grid.y.spacing() / 2 : 0);
    m_outlined = QRectF(centreOf(cell) - half, centreOf(cell) + half);
    draw();
    pointed(cell);
}

bool ScanPlot::handleMouse(const QMouseEvent& event) {
    const int cell = cellAt(event.position());
    setCursor(cell < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (cell < 0 || event.modifiers().testFlag(Qt::ShiftModifier))
        return Chart::handleMouse(event);
    if (event.type() == QEvent::MouseMove)
        pointed(cell);
    if (event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton) {
        mark(cell);
        picked(cell);
    }
    return true;
}

void ScanPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key(), move = key == Qt::Key_Right  ? m_grid.y.count
                                         : key == Qt::Key_Left ? -m_grid.y.count
                                         : key == Qt::Key_Up   ? 1
                                         : key == Qt::Key_Down ? -1
                                                               : 0;
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_marked >= 0)
        picked(m_marked);
    else if (move == 0)
        QWidget::keyPressEvent(event);
    else if (const int next = m_marked < 0 ? 0 : m_marked + move; next >= 0 && next < m_values.size())
        mark(next);
}

} // namespace orrery
