#include "ui/widgets/chart.h"

#include "core/formats/csv.h"
#include "core/studies/comparison.h"
#include "ui/widgets/prompts.h"

#include <qcustomplot.h>

namespace orrery {

namespace {

/// Spells ticks as the rest of the window spells numbers.
template <class Ticker>
class Spelled : public Ticker {
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int precision) override {
        return shownNumber(tick, precision);
    }
};

/// The label on two lines if it is too long for one.
QString folded(QString label, const QFont& font, int room) {
    if (QFontMetrics(font).horizontalAdvance(label) <= room)
        return label;
    const qsizetype middle = label.size() / 2, before = label.lastIndexOf(u' ', middle),
                    after = label.indexOf(u' ', middle);
    const qsizetype at = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return at < 0 ? label.insert(middle, u'\n') : label.replace(at, 1, u'\n');
}

} // namespace

Chart::Chart(const QList<QWidget*>& controls, const QList<QWidget*>& buttons)
    : m_plot(new QCustomPlot), m_logX(new QCheckBox(Ui::tr("Log x"))), m_logY(new QCheckBox(Ui::tr("Log y"))),
      m_readout(plainLabel()) {
    m_readout->setObjectName("readout");
    m_readout->setWordWrap(false);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto fit = [this] {
        m_zoomed = false;
        draw();
    };
    auto* row = rowOf(
        controls +
        QList<QWidget*>{m_logX, m_logY, m_readout, button(Ui::tr("Fit"), Ui::tr("Show all of the data again."), fit),
                        button(Ui::tr("Export…"), Ui::tr("Save as PNG, PDF or CSV."), [this] { askAndSave(); })} +
        buttons);
    row->setStretchFactor(m_readout, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addLayout(row);
    layout->addWidget(m_plot, 1);

    m_plot->installEventFilter(this);
    m_plot->setObjectName("canvas");
    m_plot->setMinimumHeight(110);
    m_plot->setAccessibleName(Ui::tr("Plot"));
    m_plot->setLocale(QLocale::c());
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false); // or each replot costs the 3D view an extra frame
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->plotLayout()->addElement(0, 1, new QCPLayoutInset);
    static_cast<QCPLayoutInset*>(m_plot->plotLayout()->element(0, 1))
        ->addElement(m_plot->legend, Qt::AlignTop | Qt::AlignLeft);
    m_plot->legend->setRowSpacing(-1);
    m_plot->legend->setIconSize(16, QFontMetrics(m_plot->legend->font()).height());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    for (QCheckBox* box : {m_logX, m_logY})
        connect(box, &QCheckBox::toggled, this, fit);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, fit);
    connect(m_plot, &QCustomPlot::mouseWheel, this, [this] { m_zoomed = true; });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        m_zoomed |= event->buttons() != Qt::NoButton;
        readOut(event->position());
    });
    colourFor(palette().base().color(), palette().text().color());
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_readout->clear();
    return false;
}

void Chart::setBold(bool bold) {
    m_bold = bold;
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * (bold ? 1.45 : 1));
    m_plot->legend->setFont(type);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTickLabelFont(type);
        axis->setLabelFont(type);
    }
    draw();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange)
        return;
    colourFor(palette().base().color(), palette().text().color());
    draw();
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    draw();
}

void Chart::colourFor(const QColor& paper, const QColor& ink) {
    QColor faint = ink;
    faint.setAlpha(35);
    m_plot->setBackground(paper);
    m_plot->legend->setTextColor(ink);
    for (int k = 0; k < m_plot->itemCount(); ++k)
        if (auto* text = qobject_cast<QCPItemText*>(m_plot->item(k)))
            text->setColor(ink);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(ink);
        axis->setTickPen(ink);
        axis->setSubTickPen(faint);
        axis->setTickLabelColor(ink);
        axis->setLabelColor(ink);
        axis->setLabelPadding(axis == m_plot->xAxis ? 1 : 5);
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(faint);
    }
}

void Chart::setData(ChartData data) {
    if (data.yLabel != m_data.yLabel || data.xLabel != m_data.xLabel) {
        m_zoomed = false;
        m_readout->clear();
    }
    m_data = std::move(data);
    draw();
}

bool Chart::showsAxes() const {
    return m_plot->yAxis->visible();
}

std::pair<double, double> Chart::shownValues() const {
    return {m_plot->yAxis->range().lower, m_plot->yAxis->range().upper};
}

void Chart::setLogarithmic(bool x, bool y) {
    m_logX->setChecked(x);
    m_logY->setChecked(y);
}

bool Chart::isShown(double x, double y) const {
    return std::isfinite(x) && std::isfinite(y) && !(m_logX->isChecked() && x <= 0) && !(m_logY->isChecked() && y == 0);
}

void Chart::addText(const QString& text, QPointF at, Qt::Alignment alignment, bool onAxes) {
    auto* label = new QCPItemText(m_plot);
    label->position->setType(onAxes ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(at);
    label->setPositionAlignment(alignment);
    label->setPadding({5, 1, 5, 1});
    label->setFont(m_plot->xAxis->labelFont());
    label->setColor(m_plot->xAxis->labelColor());
    label->setText(text);
}

void Chart::addCurve(const Curve& curve) {
    using enum ChartData::Style;
    QList<double> x, y;
    for (qsizetype k = 0; k < curve.x.size(); ++k) {
        if (!isShown(curve.x[k], curve.y[k]))
            continue;
        x << curve.x[k];
        y << (m_logY->isChecked() ? std::abs(curve.y[k]) : curve.y[k]);
    }
    QCPAbstractPlottable* drawn = nullptr;
    if (m_data.style == path && x.size() > 1) {
        auto* line = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
        line->setData(x, y);
        drawn = line;
    } else {
        QCPGraph* graph = m_plot->addGraph();
        graph->setData(x, y, m_data.style == lines);
        if (m_data.style == points || m_data.style == scatter || x.size() == 1)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, x.size() > 200 ? 2.0 : m_bold ? 10.0 : 6.0});
        graph->setLineStyle(m_data.style == bars      ? QCPGraph::lsStepCenter
                            : m_data.style == scatter ? QCPGraph::lsNone
                                                      : QCPGraph::lsLine);
        if (m_data.style == bars)
            graph->setBrush(curve.colour);
        drawn = graph;
    }
    drawn->setName(curve.name);
    drawn->setPen(QPen(curve.colour, m_bold ? 3 : 1));
    m_plot->legend->itemWithPlottable(drawn)->setMargins({0, 0, 0, 2}); // or descenders are clipped
    if (m_data.style == scatter)
        addFit(x, y);
}

/// Of points that crowd together, only the first is named. The readout names any.
void Chart::addLabels(const Curve& curve) {
    const QFontMetrics metrics(m_plot->xAxis->labelFont());
    const QCPRange range = m_plot->xAxis->range();
    const auto pixelOf = [&](double x) {
        return 0.85 * m_plot->width() *
               (m_logX->isChecked() ? std::log(x / range.lower) / std::log(range.upper / range.lower)
                                    : (x - range.lower) / range.size());
    };
    std::vector<double> taken;
    for (qsizetype k = 0; k < curve.labels.size(); ++k) {
        const auto isNear = [&](double pixel) {
            return std::abs(pixel - pixelOf(curve.x[k])) < metrics.horizontalAdvance(curve.labels[k]) + 12;
        };
        if (!isShown(curve.x[k], curve.y[k]) || std::ranges::any_of(taken, isNear))
            continue;
        taken.push_back(pixelOf(curve.x[k]));
        addText(curve.labels[k], {curve.x[k], m_logY->isChecked() ? std::abs(curve.y[k]) : curve.y[k]},
                Qt::AlignBottom | Qt::AlignRight, true);
    }
}

void Chart::addFit(const QList<double>& x, const QList<double>& y) {
    const auto straightened = [](const QList<double>& values, const QCheckBox* logarithmic) {
        std::vector<double> result;
        for (const double value : values)
            result.push_back(logarithmic->isChecked() ? std::log(value) : value);
        return result;
    };
    const std::vector<double> u = straightened(x, m_logX), v = straightened(y, m_logY);
    m_slope = orrery::fittedSlope(u, v);
    if (!std::isfinite(m_slope))
        return;
    const auto mean = [](const std::vector<double>& values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    };
    auto* line = new QCPItemStraightLine(m_plot);
    const auto [low, high] = std::ranges::minmax(u);
    for (const auto& [end, along] : {std::pair{line->point1, low}, {line->point2, high}}) {
        const double up = mean(v) + m_slope * (along - mean(u));
        end->setCoords(m_logX->isChecked() ? std::exp(along) : along, m_logY->isChecked() ? std::exp(up) : up);
    }
    line->setPen(QPen(QColor(0xe6, 0x9f, 0), m_bold ? 2 : 1, Qt::DashLine));
    addText(Ui::tr("Fitted slope %1").arg(shownNumber(m_slope, 5)), {0.01, 0.02}, Qt::AlignTop | Qt::AlignLeft, false);
}

void Chart::addBand(const ChartData::Band& band, int line) {
    const auto place = [&](QCPItemPosition* position, double x, double y) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(std::clamp(x, m_plot->xAxis->range().lower - m_plot->xAxis->range().size(),
                                       m_plot->xAxis->range().upper + m_plot->xAxis->range().size()),
                            y);
    };
    auto* shade = new QCPItemRect(m_plot);
    place(shade->topLeft, band.from, -0.1);
    place(shade->bottomRight, band.to, 1.1);
    shade->setPen(QPen(Qt::gray, 1, Qt::DashLine));
    shade->setBrush(QColor(128, 128, 128, 50));
    auto* label = new QCPItemText(m_plot);
    place(label->position, band.from, 0);
    label->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
    label->setPadding({3, line * QFontMetrics(label->font()).height(), 0, 0});
    label->setColor(Qt::gray);
    label->setText(band.text);
}

void Chart::fitAxes() {
    m_plot->xAxis->setRange(1, 10); // data of no extent keeps the size of the old range, which may be any
    m_plot->yAxis->setRange(1, 10);
    if (m_plot->graphCount() > 0 && !m_logY->isChecked())
        if (const double first = m_plot->graph(0)->dataCount() > 0 ? std::abs(m_plot->graph(0)->dataMainValue(0)) : 0;
            first > 0)
            m_plot->yAxis->setRange(0, first / 5);
    m_plot->rescaleAxes();
    QCPRange range = m_plot->yAxis->range();
    if (m_data.fromZero && !m_logY->isChecked())
        range.expand(0.0);
    if (m_logY->isChecked())
        m_plot->yAxis->setRange(range.lower / 2, range.upper * 2);
    else
        m_plot->yAxis->setRange(m_data.style == ChartData::Style::bars ? 0 : range.lower - range.size() / 20,
                                range.upper + range.size() / 20);
    if (m_data.style != ChartData::Style::lines && m_data.style != ChartData::Style::bars)
        m_plot->xAxis->scaleRange(1.15);
    if (m_data.style == ChartData::Style::scatter)
        m_plot->yAxis->scaleRange(1.2);
}

void Chart::draw() {
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_slope = NAN;
    const bool empty = std::ranges::all_of(m_data.curves, [this](const Curve& curve) {
        return (m_data.style == ChartData::Style::lines && curve.x.size() < 2) || // one moment spans no axis
               std::ranges::equal(curve.x, curve.y, [this](double x, double y) { return !isShown(x, y); });
    });
    for (const auto& [axis, logarithmic, label] :
         {std::tuple{m_plot->xAxis, m_logX->isChecked(), m_data.xLabel},
          {m_plot->yAxis, m_logY->isChecked(),
           folded(m_data.yLabel, m_plot->yAxis->labelFont(), m_plot->height() - 30)}}) {
        if (logarithmic && axis->range().lower <= 0) // or QCustomPlot would look for negative values alone
            axis->setRange(1, 10);
        axis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis->setTicker(QSharedPointer<QCPAxisTicker>(
            logarithmic ? static_cast<QCPAxisTicker*>(new Spelled<QCPAxisTickerLog>) : new Spelled<QCPAxisTicker>));
        axis->ticker()->setTickCount(axis == m_plot->xAxis ? 6 : 4);
        axis->setNumberFormat("gb");
        axis->setLabel(label);
        axis->setVisible(!empty);
    }
    int legendWidth = 0;
    for (const Curve& curve : m_data.curves) {
        if (!empty)
            addCurve(curve);
        if (!curve.name.isEmpty())
            legendWidth =
                std::max(legendWidth, QFontMetrics(m_plot->legend->font()).horizontalAdvance(curve.name) + 42);
    }
    if (empty)
        addText(m_data.hint.isEmpty() ? Ui::tr("Nothing to plot yet") : m_data.hint, {0.5, 0.5}, Qt::AlignCenter,
                false);
    m_plot->legend->setVisible(legendWidth > 0 && !empty);
    m_plot->plotLayout()->element(0, 1)->setMinimumSize(legendWidth + 1, 1);
    m_plot->plotLayout()->element(0, 1)->setMaximumSize(legendWidth + 1, QWIDGETSIZE_MAX);
    if (!m_zoomed)
        fitAxes();
    for (const Curve& curve : m_data.curves)
        addLabels(curve);
    const QCPRange range = m_plot->yAxis->range(); // enough digits to tell the ticks apart
    m_plot->yAxis->setNumberPrecision(
        std::clamp(3 + static_cast<int>(std::log10(1 + std::abs(range.center()) / range.size())), 4, 16));
    for (int count = 0; const ChartData::Band& band : m_data.bands)
        if (!empty)
            addBand(band, count++ % 3); // neighbours' labels go on different lines
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::readOut(QPointF pixel) {
    QString text;
    double least = 60; // pixels
    for (const Curve& curve : m_data.curves) {
        for (qsizetype k = 0; k < curve.x.size(); ++k) {
            const double x = curve.x[k], y = m_logY->isChecked() ? std::abs(curve.y[k]) : curve.y[k];
            const double miss =
                QLineF({m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)}, pixel).length();
            if (!isShown(x, y) || !(miss < least))
                continue;
            least = miss;
            const QString name = curve.labels.value(k, curve.name);
            text = (name.isEmpty() ? "" : name + ": ") + Ui::tr("%1 at %2").arg(shownNumber(y, 7), shownNumber(x, 6));
        }
    }
    m_readout->setText(text);
}

void Chart::save(const QString& path) {
    if (path.endsWith(u".csv", Qt::CaseInsensitive)) {
        CsvRows rows;
        (rows << "curve" << m_data.xLabel.toStdString() << m_data.yLabel.toStdString()).endRow();
        for (const Curve& curve : m_data.curves)
            for (qsizetype k = 0; k < curve.x.size(); ++k)
                (rows << curve.name.toStdString() << curve.x[k] << curve.y[k]).endRow();
        return writeFile(path.toStdString(), rows.text());
    }
    const QTemporaryDir folder; // QCustomPlot writes in place, and a save must be atomic
    const QString draft = folder.filePath("plot");
    colourFor(Qt::white, Qt::black);
    m_plot->yAxis->setLabel(m_data.yLabel);
    const bool saved = path.endsWith(u".pdf", Qt::CaseInsensitive)
                           ? m_plot->savePdf(draft, 760, 420, QCP::epNoCosmetic, "Orrery")
                           : m_plot->savePng(draft, 760, 420, 2.5);
    colourFor(palette().base().color(), palette().text().color());
    draw();
    if (!saved)
        throw Error(Ui::tr("The plot cannot be saved.").toStdString(), Error::Cause::outside);
    writeFile(path.toStdString(), readFile(draft.toStdString()));
}

void Chart::askAndSave() {
    if (const QString path = askSavePath(this, Ui::tr("Export the plot"), {"png", "pdf", "csv"}); !path.isEmpty())
        reporting(this, [&] { save(path); });
}

} // namespace orrery
