#include "ui/widgets/chart_canvas.h"

#include "ui/widgets/curve_geometry.h"
#include "ui/widgets/ticks.h"

#include <qcustomplot.h>

#include <deque>

namespace orrery {
namespace {

template <class Ticker>
class EvenlySpelled : public Ticker {
    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& /*locale*/, QChar /*format*/,
                                       int /*precision*/) override {
        return tickLabels(ticks, std::is_same_v<Ticker, QCPAxisTickerLog>);
    }
};

/// Over a decade or so, there would be too few powers of ten, and even steps would crowd at the top.
class DecadeTicker : public EvenlySpelled<QCPAxisTickerLog> {
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        m_inBetween = decades < 2;
        if (!(decades > 0.7 && decades < 2))
            return QCPAxisTickerLog::createTickVector(step, range);
        QVector<double> ticks;
        for (int power = static_cast<int>(std::floor(std::log10(range.lower)));
             ticks.isEmpty() || ticks.back() < range.upper; ++power)
            for (const int digit : {1, 2, 5})
                ticks << digit * std::pow(10.0, power);
        return ticks;
    }
    QVector<double> createSubTickVector(int count, const QVector<double>& ticks) override {
        return m_inBetween ? QVector<double>() : QCPAxisTickerLog::createSubTickVector(count, ticks);
    }

    bool m_inBetween = false;
};

/// The label on two lines if it is too long for one, and then in smaller type if need be.
std::pair<QString, QFont> fitted(QString label, QFont font, int room) {
    const auto width = [&] { return QFontMetrics(font).size(0, label).width(); };
    if (width() > room) {
        const qsizetype middle = label.size() / 2, before = label.lastIndexOf(u' ', middle),
                        after = label.indexOf(u' ', middle);
        const qsizetype at = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
        label = at < 0 ? label.insert(middle, u'\n') : label.replace(at, 1, u'\n');
    }
    for (const int least = 2 * font.pixelSize() / 3; width() > room && font.pixelSize() > least;)
        font.setPixelSize(font.pixelSize() - 1);
    return {label, font};
}

/// Its lightness rises evenly, so it reads in grey and to the colour-blind. The stops are those of Viridis.
QCPColorGradient evenGradient() {
    QCPColorGradient gradient;
    for (double at = 0; const char* colour : {"#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"})
        gradient.setColorStopAt(std::exchange(at, at + 0.25), QColor(colour));
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

int printPixels(double centimetres) {
    return qRound(centimetres / 2.54 * ChartCanvas::printResolution);
}

} // namespace

ChartCanvas::ChartCanvas(QWidget* parent)
    : m_plot(new QCustomPlot(parent)), m_title(new QCPTextElement(m_plot)), m_beside(new QCPLayoutInset) {
    m_plot->setLocale(QLocale::c());
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false); // or each replot costs the 3D view an extra frame
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->axisRect()->setRangeDragAxes({m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2});
    m_plot->axisRect()->setRangeZoomAxes({m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2});
    QCPLayoutGrid& grid = *m_plot->plotLayout();
    grid.insertRow(0);
    grid.addElement(0, 0, m_title);
    grid.addElement(1, 1, m_beside);
    grid.setRowSpacing(0);
    grid.setColumnSpacing(0);
    m_plot->legend->setBorderPen(Qt::NoPen);
}

ChartCanvas::~ChartCanvas() {
    delete m_plot;
}

QWidget& ChartCanvas::widget() {
    return *m_plot;
}

bool ChartCanvas::showsAxes() const {
    return m_plot->yAxis->visible();
}

QRectF ChartCanvas::shownValues() const {
    const QCPRange x = m_plot->xAxis->range(), y = m_plot->yAxis->range();
    return {QPointF(x.lower, y.lower), QPointF(x.upper, y.upper)};
}

QRect ChartCanvas::plotArea() const {
    return m_plot->axisRect()->rect();
}

QPointF ChartCanvas::pixelOf(QPointF values, bool onRight) const {
    return {m_plot->xAxis->coordToPixel(values.x()),
            (onRight ? m_plot->yAxis2 : m_plot->yAxis)->coordToPixel(values.y())};
}

QPointF ChartCanvas::valuesAt(QPointF pixel) const {
    return {m_plot->xAxis->pixelToCoord(pixel.x()), m_plot->yAxis->pixelToCoord(pixel.y())};
}

std::vector<std::pair<QString, QRect>> ChartCanvas::legendEntries() const {
    std::vector<std::pair<QString, QRect>> entries;
    for (int k = 0; m_plot->legend->visible() && k < m_plot->legend->itemCount(); ++k)
        if (auto* item = qobject_cast<QCPPlottableLegendItem*>(m_plot->legend->item(k)))
            entries.emplace_back(item->plottable()->name(), item->outerRect());
    return entries;
}

void ChartCanvas::draw(const ChartFigure& figure, const Medium& medium, bool keepsRanges) {
    m_figure = figure;
    m_medium = medium;
    m_slope = NAN;
    m_plot->legend->clearItems();
    m_plot->clearPlottables();
    m_plot->clearItems();
    if (m_colourScale)
        m_plot->plotLayout()->remove(std::exchange(m_colourScale, nullptr));
    m_plot->setViewport(m_plot->rect());
    m_plot->setBackground(medium.paper);
    dressAxes();
    const ChartData& data = m_figure.data;
    const bool empty = m_figure.isEmpty();
    if (!keepsRanges)
        fitAxes();
    placeLegend();
    if (data.map)
        addMap(*data.map);
    for (const Curve& curve : data.curves)
        if (!empty && !(curve.hidden && medium.isPrint))
            addCurve(curve);
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 0 && m_figure.look.legend != "none");
    const int besideWidth = m_plot->legend->visible() && m_plot->legend->layout() == m_beside
                                ? m_plot->legend->minimumOuterSizeHint().width()
                                : 0;
    m_beside->setMinimumSize(besideWidth + 1, 1);
    m_beside->setMaximumSize(besideWidth + 1, QWIDGETSIZE_MAX);
    layOut();

    if (empty)
        addText(data.hint.isEmpty() ? Ui::tr("Nothing to plot yet") : data.hint, plotArea().center(), Qt::AlignCenter,
                medium.ink);
    for (const Curve& curve : data.curves) {
        if (empty || curve.hidden || curve.labels.isEmpty())
            continue;
        if (std::isnan(m_slope))
            addFit(curve);
        addLabels(curve);
    }
    for (int count = 0; const ChartData::Band& band : data.bands)
        if (!empty)
            addBand(band, count++ % 3); // neighbours' labels go on different lines
    if (!medium.isPrint)
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartCanvas::layOut() {
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
        m_plot->plotLayout()->update(phase);
}

void ChartCanvas::dressAxes() {
    const ChartData& data = m_figure.data;
    QFont heading = m_medium.font;
    heading.setPixelSize(scaled(13.5));
    heading.setBold(true);
    const auto [title, titleFont] = fitted(qs(m_figure.look.title), heading, m_plot->width() - scaled(20));
    m_title->setText(title);
    m_title->setFont(titleFont);
    m_title->setTextColor(m_medium.ink);
    m_title->setMargins({0, title.isEmpty() ? 0 : scaled(4), 0, 0});
    m_title->setMinimumSize(1, title.isEmpty() ? 1 : 0); // 0 takes the height of the text, and 1 wide lets it overhang
    m_title->setMaximumSize(QWIDGETSIZE_MAX, title.isEmpty() ? 1 : QWIDGETSIZE_MAX);
    m_plot->axisRect()->setMinimumMargins({scaled(10), scaled(9), scaled(m_figure.data.logX ? 16 : 20), scaled(6)});

    const bool twoAxes = !data.map && std::ranges::any_of(data.curves, &Curve::onRight);
    dress(*m_plot->xAxis, data.xLabel, data.logX);
    dress(*m_plot->yAxis, data.yLabel, data.logY);
    dress(*m_plot->xAxis2, {}, data.logX);
    dress(*m_plot->yAxis2, twoAxes ? data.rightLabel : QString(), data.logY);
    for (QCPAxis* axis : {m_plot->xAxis2, m_plot->yAxis2}) { // they close the frame
        axis->setTicks(twoAxes && axis == m_plot->yAxis2);
        axis->setTickLabels(axis->ticks());
        axis->grid()->setVisible(false);
    }
}

void ChartCanvas::dress(QCPAxis& axis, const QString& label, bool logarithmic) {
    const bool across = axis.orientation() == Qt::Horizontal;
    const int length = across ? m_plot->width() : m_plot->height() - scaled(m_figure.look.title.empty() ? 36 : 60);
    const QPen pen(m_medium.ink, m_medium.isPrint ? 1.2 : 1);
    if (logarithmic && axis.range().lower <= 0) // or QCustomPlot would look for negative values alone
        axis.setRange(1, 10);
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<QCPAxisTicker>(logarithmic ? static_cast<QCPAxisTicker*>(new DecadeTicker)
                                                             : new EvenlySpelled<QCPAxisTicker>));
    axis.ticker()->setTickCount(std::clamp(length / scaled(across ? 105 : 42), 3, 8));
    axis.setNumberFormat("ebc"); // raises the exponents
    const auto [text, font] = fitted(label, m_medium.font, length);
    axis.setLabel(text);
    axis.setLabelFont(font);
    axis.setTickLabelFont(m_medium.font);
    axis.setLabelColor(m_medium.ink);
    axis.setTickLabelColor(m_medium.ink);
    axis.setLabelPadding(scaled(across ? 2 : 5));
    axis.setTickLabelPadding(scaled(4));
    axis.setPadding(scaled(3));
    axis.setTickLength(scaled(5));
    axis.setSubTickLength(scaled(2));
    axis.setBasePen(pen);
    axis.setTickPen(pen);
    axis.setSubTickPen(pen);
    const QPen faint(m_medium.isPrint ? QColor(222, 222, 222) : withAlpha(m_medium.ink, 35), 1);
    axis.grid()->setPen(faint);
    axis.grid()->setZeroLinePen(faint);
    axis.grid()->setVisible(m_figure.look.grid && !m_figure.data.map);
    axis.setVisible(!m_figure.isEmpty());
}

void ChartCanvas::fitAxes() {
    const auto fit = [](QCPAxis* axis, const AxisSpan& span) {
        axis->setRange(span.from, span.to);
        axis->setRangeReversed(span.from > span.to);
    };
    fit(m_plot->xAxis, spanAcross(m_figure));
    fit(m_plot->yAxis, spanUp(m_figure, false));
    fit(m_plot->yAxis2, spanUp(m_figure, true));
}

void ChartCanvas::placeLegend() {
    QCPLegend& legend = *m_plot->legend;
    const std::string& place = m_figure.look.legend;
    const bool inside = place.find('-') != std::string::npos;
    const int lineHeight = QFontMetrics(m_medium.font).height();
    legend.setFont(m_medium.font);
    legend.setTextColor(m_medium.ink);
    legend.setIconSize(scaled(22), lineHeight);
    legend.setIconTextPadding(scaled(5));
    legend.setRowSpacing(0);
    legend.setMargins({scaled(5), scaled(inside ? 3 : 7), scaled(5), scaled(2)});
    legend.setBrush(inside ? QBrush(withAlpha(m_medium.paper, 215)) : QBrush());
    legend.setWrap(std::max(1, (m_plot->height() - scaled(inside ? 60 : 30)) / (lineHeight + 1)));
    m_plot->axisRect()->insetLayout()->setMargins({scaled(8), scaled(8), scaled(8), scaled(8)});
    (inside ? m_plot->axisRect()->insetLayout() : m_beside)
        ->addElement(&legend, (place.starts_with("bottom") ? Qt::AlignBottom : Qt::AlignTop) |
                                  (place.ends_with("right") ? Qt::AlignRight : Qt::AlignLeft));
}

void ChartCanvas::addMap(const ChartData::Map& map) {
    m_colourScale = new QCPColorScale(m_plot);
    m_plot->plotLayout()->addElement(1, 2, m_colourScale);
    m_colourScale->setRangeDrag(false);
    m_colourScale->setRangeZoom(false);
    m_colourScale->setBarWidth(scaled(14));
    dress(*m_colourScale->axis(), m_figure.data.rightLabel, false);
    QCPMarginGroup* level = m_plot->axisRect()->marginGroup(QCP::msTop);
    level = level ? level : new QCPMarginGroup(m_plot);
    m_plot->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    m_colourScale->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    auto* cells = new QCPColorMap(m_plot->xAxis, m_plot->yAxis);
    cells->data()->setSize(map.columns, map.rows);
    cells->data()->setRange({map.centres.left(), map.centres.right()}, {map.centres.top(), map.centres.bottom()});
    for (int cell = 0; cell < map.columns * map.rows; ++cell)
        cells->data()->setCell(cell / map.rows, cell % map.rows, map.values.value(cell, NAN));
    cells->setInterpolate(false);
    cells->setColorScale(m_colourScale);
    cells->setGradient(evenGradient());
    cells->setDataRange({map.colourRange.first, map.colourRange.second});
}

void ChartCanvas::addCurve(const Curve& curve) {
    using enum ChartData::Style;
    const ChartData::Style style = m_figure.data.style;
    QCPAxis* up = curve.onRight ? m_plot->yAxis2 : m_plot->yAxis;
    const bool joined = style != scatter && curve.stroke != Curve::Stroke::points;
    Points shown = shownPoints(m_figure, curve);
    const bool marked = style == points || !joined || shown.x.size() == 1;
    const QCPScatterStyle discs(QCPScatterStyle::ssDisc, curve.colour, shown.x.size() > 200 ? scaled(2) : scaled(6));
    // Qt's SVG knows no clipping, so for print the curve is cut at the frame. Its marks are those of the whole one.
    const QRectF frame(QPointF(m_plot->xAxis->range().lower, up->range().lower),
                       QPointF(m_plot->xAxis->range().upper, up->range().upper));
    if (m_medium.isPrint && marked && joined) {
        QCPGraph* marks = m_plot->addGraph(m_plot->xAxis, up);
        const Points within = pointsWithin(shown, frame);
        marks->setData(within.x, within.y);
        marks->setLineStyle(QCPGraph::lsNone);
        marks->setScatterStyle(discs);
    }
    if (m_medium.isPrint)
        shown = style == bars ? barsWithin(shown, frame)
                : joined      ? lineWithin(m_figure, shown, frame)
                              : pointsWithin(shown, frame);

    QCPAbstractPlottable* drawn = nullptr;
    const QCPScatterStyle marks = marked && !(m_medium.isPrint && joined) ? discs : QCPScatterStyle();
    if (joined && (style == path || style == points)) {
        auto* line = new QCPCurve(m_plot->xAxis, up);
        line->setData(shown.x, shown.y);
        line->setScatterStyle(marks);
        drawn = line;
    } else {
        QCPGraph* graph = m_plot->addGraph(m_plot->xAxis, up);
        graph->setData(shown.x, shown.y, style == lines && std::ranges::is_sorted(shown.x));
        graph->setScatterStyle(marks);
        graph->setLineStyle(!joined ? QCPGraph::lsNone : style == bars ? QCPGraph::lsStepCenter : QCPGraph::lsLine);
        graph->setAdaptiveSampling(joined && !m_medium.isPrint);
        if (style == bars)
            graph->setBrush(curve.colour);
        drawn = graph;
    }
    constexpr std::array pens{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::SolidLine};
    drawn->setPen(QPen(curve.colour, m_medium.lineWidth, pens[static_cast<std::size_t>(curve.stroke)], Qt::FlatCap,
                       Qt::RoundJoin));
    drawn->setName(curve.name);
    drawn->setVisible(!curve.hidden);
    if (curve.name.isEmpty())
        return;
    drawn->addToLegend();
    QCPPlottableLegendItem& entry = *m_plot->legend->itemWithPlottable(drawn);
    entry.setMargins({0, 0, 0, 1}); // or descenders are clipped
    if (curve.hidden) {
        QFont struck = m_medium.font;
        struck.setStrikeOut(true);
        entry.setFont(struck);
        entry.setTextColor(withAlpha(m_medium.ink, 110));
    }
}

/// At a place in the frame, which it keeps if the frame is resized.
void ChartCanvas::addText(const QString& text, QPointF pixel, Qt::Alignment alignment, const QColor& colour) {
    auto* label = new QCPItemText(m_plot);
    label->position->setType(QCPItemPosition::ptAxisRectRatio);
    label->position->setPixelPosition(pixel);
    label->setPositionAlignment(alignment);
    label->setFont(m_medium.font);
    label->setColor(colour);
    label->setText(text);
}

/// Each takes the first corner about its point that is within the frame and free. The readout names the rest.
void ChartCanvas::addLabels(const Curve& curve) {
    const QFontMetricsF metrics(m_medium.font);
    const Points all = shownPoints(m_figure, curve);
    std::vector<QRectF> taken;
    for (qsizetype k = 0; k < all.x.size(); ++k)
        taken.emplace_back(pixelOf({all.x[k], all.y[k]}, curve.onRight) - QPointF(2, 2), QSizeF(4, 4));
    for (qsizetype k = 0; k < curve.labels.size(); ++k) {
        if (!m_figure.shows(curve.x[k], curve.y[k]))
            continue;
        const QPointF at = pixelOf({curve.x[k], m_figure.heightOf(curve.y[k])}, curve.onRight);
        const QSizeF size = metrics.size(0, curve.labels[k]);
        const double gap = scaled(4), left = -gap - size.width(), above = -gap / 2 - size.height();
        for (const QPointF corner :
             {QPointF(left, above), QPointF(gap, gap / 2), QPointF(gap, above), QPointF(left, gap / 2)}) {
            const QRectF box(at + corner, size);
            if (!QRectF(plotArea()).contains(box) ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken.push_back(box);
            addText(curve.labels[k], box.topLeft(), Qt::AlignTop | Qt::AlignLeft, m_medium.ink);
            break;
        }
    }
}

void ChartCanvas::addFit(const Curve& curve) {
    const FittedLine fit = fittedLine(m_figure, shownPoints(m_figure, curve), shownValues());
    m_slope = fit.slope;
    if (!std::isfinite(m_slope) || curve.onRight)
        return;
    QCPGraph* line = m_plot->addGraph();
    line->setData(fit.ends.x, fit.ends.y);
    line->setPen(QPen(QColor(0xe6, 0x9f, 0), m_medium.lineWidth, Qt::DashLine));
    addText(Ui::tr("Fitted slope %1").arg(shownNumber(m_slope, 5)), plotArea().topLeft() + QPoint(scaled(9), scaled(4)),
            Qt::AlignTop | Qt::AlignLeft, m_medium.ink);
}

void ChartCanvas::addBand(const ChartData::Band& band, int line) {
    const QCPRange range = m_plot->xAxis->range();
    const auto [from, to] = std::minmax({band.from, band.to});
    if (to < range.lower || from > range.upper)
        return;
    auto* shade = new QCPItemRect(m_plot);
    for (const auto& [corner, x, y] : {std::tuple{shade->topLeft, from, 0.0}, {shade->bottomRight, to, 1.0}}) {
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
        corner->setCoords(std::clamp(x, range.lower, range.upper), y);
    }
    shade->setPen(QPen(Qt::gray, 1, Qt::DashLine));
    shade->setBrush(QColor(128, 128, 128, 50));
    const QFontMetrics metrics(m_medium.font);
    const double left = std::min<double>(shade->topLeft->pixelPosition().x(),
                                         plotArea().right() - metrics.horizontalAdvance(band.text) - scaled(8));
    addText(band.text, {left + scaled(4), 1.0 * plotArea().top() + scaled(2) + line * metrics.height()},
            Qt::AlignTop | Qt::AlignLeft, Qt::gray);
}

void ChartCanvas::outline(const QRectF& values) {
    auto* marker = new QCPItemRect(m_plot);
    marker->setLayer("overlay");
    marker->setPen(QPen(QColor(255, 80, 80), 2));
    const bool spans = values.height() == 0;
    for (const auto& [corner, at, ratio] :
         {std::tuple{marker->topLeft, values.topLeft(), 0.0}, {marker->bottomRight, values.bottomRight(), 1.0}}) {
        corner->setTypeY(spans ? QCPItemPosition::ptAxisRectRatio : QCPItemPosition::ptPlotCoords);
        corner->setCoords(at.x(), spans ? ratio : at.y());
    }
}

QSize ChartCanvas::printSize(const std::vector<ChartFigure>& figures) {
    QSize size(printPixels(figures.front().look.width), 0);
    for (const ChartFigure& figure : figures)
        size.rheight() += printPixels(figure.look.height);
    return size;
}

void ChartCanvas::print(const std::vector<ChartFigure>& figures, QPaintDevice& device, double scale) {
    constexpr double pixelsPerPoint = printResolution / 72.0;
    std::deque<ChartCanvas> canvases(figures.size());
    for (std::size_t k = 0; k < figures.size(); ++k) {
        const PlotSettings& look = figures[k].look;
        QFont font = look.font.empty() ? QFont() : QFont(qs(look.font));
        font.setPixelSize(qRound(pixelsPerPoint * look.fontSize));
        font.setHintingPreference(QFont::PreferNoHinting);
        canvases[k].m_plot->resize(printSize(figures).width(), printPixels(look.height));
        canvases[k].draw(figures[k], {Qt::white, Qt::black, font, pixelsPerPoint * look.lineWidth, true});
    }
    QRect common = canvases.front().plotArea(); // the frames line up
    for (const ChartCanvas& canvas : canvases)
        common.setCoords(std::max(common.left(), canvas.plotArea().left()), 0,
                         std::min(common.right(), canvas.plotArea().right()), 0);

    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    for (const ChartCanvas& canvas : canvases) {
        QCPAxisRect& frame = *canvas.m_plot->axisRect();
        frame.setMinimumMargins(
            frame.margins() + QMargins(common.left() - frame.left(), 0, canvas.plotArea().right() - common.right(), 0));
        canvas.m_plot->setAntialiasedElements(QCP::aeAll);
        canvas.m_plot->toPainter(&painter, canvas.m_plot->width(), canvas.m_plot->height());
        painter.translate(0, canvas.m_plot->height());
    }
}

} // namespace orrery
