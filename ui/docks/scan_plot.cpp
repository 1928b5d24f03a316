#include "ui/docks/scan_plot.h"

#include "ui/widgets/prompts.h"

#include <qcustomplot.h>

namespace orrery {
namespace {

/// Its lightness rises evenly, so it reads in grey and to the colour-blind. The stops are those of Viridis.
QCPColorGradient evenGradient() {
    QCPColorGradient gradient;
    for (double at = 0; const char* colour : {"#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"})
        gradient.setColorStopAt(std::exchange(at, at + 0.25), QColor(colour));
    return gradient;
}

QCPRange spanOfCells(const ScanGrid::Side& side) {
    return {side.from - side.spacing() / 2, side.from + side.spacing() * (side.count - 0.5)};
}

} // namespace

ScanPlot::ScanPlot() : m_plot(new QCustomPlot), m_marker(new QCPItemRect(m_plot)) {
    setLayout(rowOf({m_plot}));
    layout()->setContentsMargins({});
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Ui::tr("Results of the scan"));
    m_plot->setFocusProxy(this);
    m_plot->setMinimumHeight(110);
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false);
    m_marker->setLayer("overlay");
    m_marker->setPen(QPen(QColor(255, 80, 80), 2));
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        const int cell = cellAt(event->position());
        m_plot->setCursor(cell < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        if (cell >= 0)
            pointed(cell);
    });
    connect(m_plot, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        if (const int cell = cellAt(event->position()); cell >= 0 && event->button() == Qt::LeftButton) {
            mark(cell);
            picked(cell);
        }
    });
    reset({{Ui::tr("Press Scan"), 0, 1, 2}});
}

void ScanPlot::reset(const ScanGrid& grid) {
    m_grid = grid;
    m_filled = 0;
    m_marked = -1;
    m_least = INFINITY;
    m_most = -INFINITY;
    m_marker->setVisible(false);
    m_plot->clearPlottables();
    m_map = nullptr;
    m_curve = nullptr;
    if (m_scale)
        m_plot->plotLayout()->remove(std::exchange(m_scale, nullptr));
    m_plot->plotLayout()->simplify();
    m_plot->xAxis->setLabel(grid.x.label);
    m_plot->xAxis->setRange(spanOfCells(grid.x));
    m_plot->yAxis->setLabel(isMap() ? grid.y.label : grid.measure);
    m_plot->yAxis->setRange(isMap() ? spanOfCells(grid.y) : QCPRange(0, 1));
    if (isMap()) {
        m_scale = new QCPColorScale(m_plot);
        m_plot->plotLayout()->addElement(0, 1, m_scale);
        m_scale->setLabel(grid.measure);
        m_scale->setRangeDrag(false);
        m_scale->setRangeZoom(false);
        m_map = new QCPColorMap(m_plot->xAxis, m_plot->yAxis);
        m_map->data()->setSize(grid.x.count, grid.y.count);
        m_map->data()->setRange({grid.x.from, grid.x.to}, {grid.y.from, grid.y.to});
        m_map->data()->fillAlpha(0);
        m_map->setInterpolate(false);
        m_map->setColorScale(m_scale);
        m_map->setGradient(evenGradient());
    } else {
        m_curve = m_plot->addGraph();
        m_curve->setPen(QColor("#21918c"));
        m_curve->setScatterStyle({QCPScatterStyle::ssDisc, 5});
    }
    useColours(palette().base().color(), palette().text().color());
    append({});
}

void ScanPlot::append(const std::vector<double>& values) {
    for (const double value : values) {
        const int column = m_filled / m_grid.y.count, row = m_filled % m_grid.y.count;
        ++m_filled;
        m_least = std::fmin(m_least, value);
        m_most = std::fmax(m_most, value);
        if (m_curve) {
            m_curve->addData(m_grid.x.from + column * m_grid.x.spacing(), value);
        } else if (std::isfinite(value)) {
            m_map->data()->setCell(column, row, value);
            m_map->data()->setAlpha(column, row, 255);
        }
    }
    const double margin = m_most > m_least ? (m_most - m_least) / 20 : m_most != 0 ? std::abs(m_most) / 10 : 1;
    if (m_map && m_grid.colourRange)
        m_map->setDataRange({m_grid.colourRange->first, m_grid.colourRange->second});
    else if (m_map && m_least <= m_most)
        m_map->setDataRange(m_most > m_least ? QCPRange(m_least, m_most) : QCPRange(m_least - margin, m_most + margin));
    else if (m_least <= m_most)
        m_plot->yAxis->setRange(m_least - margin, m_most + margin);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

int ScanPlot::cellAt(QPointF pixel) const {
    if (!m_plot->axisRect()->rect().contains(pixel.toPoint()))
        return -1;
    const auto place = [](const ScanGrid::Side& side, double value) {
        return std::clamp(static_cast<int>(std::lround((value - side.from) / side.spacing())), 0, side.count - 1);
    };
    const int cell = place(m_grid.x, m_plot->xAxis->pixelToCoord(pixel.x())) * m_grid.y.count +
                     (isMap() ? place(m_grid.y, m_plot->yAxis->pixelToCoord(pixel.y())) : 0);
    return cell < m_filled ? cell : -1;
}

QPoint ScanPlot::pixelOf(int cell) const {
    const int column = cell / m_grid.y.count, row = cell % m_grid.y.count;
    return QPointF(m_plot->xAxis->coordToPixel(m_grid.x.from + column * m_grid.x.spacing()),
                   isMap() ? m_plot->yAxis->coordToPixel(m_grid.y.from + row * m_grid.y.spacing())
                           : m_plot->axisRect()->center().y())
        .toPoint();
}

void ScanPlot::mark(int cell) {
    m_marked = cell;
    const int column = cell / m_grid.y.count, row = cell % m_grid.y.count;
    for (const auto& [corner, shift] : {std::pair(m_marker->topLeft, -0.5), std::pair(m_marker->bottomRight, 0.5)}) {
        corner->setTypeY(isMap() ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
        corner->setCoords(m_grid.x.from + (column + shift) * m_grid.x.spacing(),
                          isMap() ? m_grid.y.from + (row + shift) * m_grid.y.spacing() : 0.5 + shift);
    }
    m_marker->setVisible(true);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
    pointed(cell);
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
    else if (const int next = m_marked < 0 ? 0 : m_marked + move; next >= 0 && next < m_filled)
        mark(next);
}

void ScanPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        useColours(palette().base().color(), palette().text().color());
}

void ScanPlot::useColours(const QColor& paper, const QColor& ink) {
    m_plot->setBackground(paper);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_scale ? m_scale->axis() : m_plot->yAxis}) {
        axis->setBasePen(ink);
        axis->setTickPen(ink);
        axis->setSubTicks(false);
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->grid()->setVisible(false);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ScanPlot::save(const QString& path) {
    const QTemporaryDir folder; // QCustomPlot writes in place, and a save must be atomic
    const QString draft = folder.filePath("plot");
    useColours(Qt::white, Qt::black);
    m_marker->setVisible(false);
    const bool saved = path.endsWith(u".pdf", Qt::CaseInsensitive)
                           ? m_plot->savePdf(draft, 760, 520, QCP::epNoCosmetic, "Orrery")
                           : m_plot->savePng(draft, 760, 520, 2.5);
    m_marker->setVisible(m_marked >= 0);
    useColours(palette().base().color(), palette().text().color());
    if (!saved)
        throw Error(Ui::tr("The plot cannot be saved.").toStdString(), Error::Cause::outside);
    writeFile(path.toStdString(), readFile(draft.toStdString()));
}

} // namespace orrery
