#include "ui/widgets/chart.h"

#include "core/model/plots.h"
#include "ui/widgets/figure_dialog.h"
#include "ui/widgets/figure_files.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QRubberBand>

namespace orrery {
namespace {

/// The place of that plot in the list; or its end.
std::size_t placeOfPlot(const std::vector<PlotSettings>& plots, const std::string& of, int number) {
    return std::ranges::find_if(plots, [&](const PlotSettings& plot) { return plot.of == of && number-- == 0; }) -
           plots.begin();
}

QAction* addTick(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& act) {
    QAction* action = menu.addAction(text, act);
    action->setCheckable(true);
    action->setChecked(ticked);
    return action;
}

} // namespace

Chart::Chart(Document& document, std::string of)
    : m_document(document), m_readout(plainLabel()), m_box(new QRubberBand(QRubberBand::Rectangle, this)),
      m_of(std::move(of)) {
    QWidget& canvas = m_canvas.widget();
    canvas.setObjectName("canvas");
    canvas.setAccessibleName(Ui::tr("Plot"));
    canvas.installEventFilter(this);
    setMinimumSize(160, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_readout->setParent(this);
    m_readout->setObjectName("readout");
    m_readout->setWordWrap(false);
    m_readout->setAutoFillBackground(true);
    m_readout->setContentsMargins(4, 1, 4, 1);
    m_readout->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_readout->hide();
    connect(&document, &Document::plotsChanged, this, [this, limits = std::array<std::string, 6>()]() mutable {
        const PlotSettings now = look();
        const std::array typed{now.xFrom, now.xTo, now.yFrom, now.yTo, now.xScale, now.yScale};
        m_zoomed &= std::exchange(limits, typed) == typed;
        draw();
    });
    connect(&document, &Document::opened, this, [this] {
        m_held.reset();
        m_zoomed = false;
    });
}

void Chart::setLookOf(const std::string& of, int number) {
    m_zoomed &= of == m_of;
    m_of = of;
    m_number = number;
}

PlotSettings Chart::look() const {
    const std::size_t place = placeOfPlot(m_document.plots(), m_of, m_number);
    return place < m_document.plots().size() ? m_document.plots()[place] : PlotSettings{.of = m_of};
}

void Chart::changeLook(const std::function<void(PlotSettings&)>& change) {
    PlotSettings changed = look();
    change(changed);
    if (changed == look())
        return;
    m_document.changePlots(Ui::tr("Change the figure"), [&](std::vector<PlotSettings>& plots) {
        const std::size_t place = placeOfPlot(plots, m_of, m_number);
        (place < plots.size() ? plots[place] : plots.emplace_back()) = changed;
    });
}

void Chart::setData(ChartData data) {
    if (data.yLabel != m_data.yLabel || data.xLabel != m_data.xLabel) {
        m_zoomed = false;
        m_readout->hide();
    }
    m_data = std::move(data);
    draw();
}

ChartFigure Chart::unzoomed() const {
    ChartData all = m_data;
    if (m_held && m_held->yLabel == all.yLabel && m_held->rightLabel == all.rightLabel && m_held->style == all.style &&
        m_held->xUnit.dimension == all.xUnit.dimension && m_held->xUnit.symbol.empty() == all.xUnit.symbol.empty()) {
        // A time axis changes its unit as it grows, and one that has not yet grown takes that of the held curves.
        const bool adoptsAxis = ChartFigure(all, {}).isEmpty();
        if (adoptsAxis)
            std::tie(all.xLabel, all.xUnit, all.curves) =
                std::tuple(m_held->xLabel, m_held->xUnit, std::vector<Curve>());
        const double factor = all.xUnit.read(m_held->xUnit.written(1)).value_or(1);
        for (Curve curve : m_held->curves) {
            curve.name = curve.name.isEmpty() ? Ui::tr("Before") : Ui::tr("%1, before").arg(curve.name);
            curve.stroke = Curve::Stroke::dashed;
            curve.labels.clear();
            if (all.style == ChartData::Style::scatter || all.style == ChartData::Style::bars)
                curve.colour = QColor(140, 140, 140, 140);
            for (double& x : curve.x)
                x *= factor;
            all.curves.push_back(curve);
        }
    }
    return {std::move(all), look()};
}

ChartFigure Chart::figure() const {
    ChartFigure shown = unzoomed();
    if (const QRectF ends = m_canvas.shownValues(); m_zoomed) {
        shown.xLimits = {ends.left(), ends.right()};
        shown.yLimits = {ends.top(), ends.bottom()};
    }
    return shown;
}

void Chart::setBold(bool bold) {
    m_bold = bold;
    draw();
}

void Chart::draw() {
    if (!isVisible())
        return;
    const ChartFigure shown = unzoomed();
    QFont type = shown.look.font.empty() ? font() : QFont(qs(shown.look.font));
    const double enlargement =
        std::clamp(shown.look.fontSize / PlotSettings().fontSize, 1.0, 1.6) * (m_bold ? 1.45 : 1);
    type.setPixelSize(qRound(QFontInfo(font()).pixelSize() * enlargement));
    m_canvas.draw(shown,
                  {palette().base().color(), palette().text().color(), type,
                   std::max(1.0, shown.look.lineWidth) * (m_bold ? 3 : 1)},
                  m_zoomed);
    if (m_outlined)
        m_canvas.outline(*m_outlined);
    if (drawn)
        drawn();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        draw();
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas.widget().setGeometry(contentsRect());
    draw();
}

void Chart::showEvent(QShowEvent* /*event*/) {
    draw();
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Leave:
        m_readout->hide();
        return false;
    case QEvent::Wheel:
        m_zoomed = true;
        QTimer::singleShot(0, this, [this] { draw(); }); // for the labels, once the canvas has zoomed
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        return handleMouse(*static_cast<QMouseEvent*>(event));
    default:
        return false;
    }
}

bool Chart::handleMouse(const QMouseEvent& event) {
    const bool press = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if (press && pressed)
        pressed();
    for (const auto& [name, area] : m_canvas.legendEntries()) {
        if (press && event.button() == Qt::LeftButton && area.contains(event.pos())) {
            toggleCurve(name);
            return true;
        }
    }
    if (event.type() == QEvent::MouseButtonDblClick) {
        fit();
        return true;
    }
    if (event.type() == QEvent::MouseMove)
        readOut(event.position());
    if (dragBox(event))
        return true;
    m_zoomed |= event.type() == QEvent::MouseMove && event.buttons().testFlag(Qt::LeftButton);
    if (event.type() == QEvent::MouseButtonRelease && m_zoomed)
        draw();
    return false;
}

/// Shift leaves the drag to the canvas.
bool Chart::dragBox(const QMouseEvent& event) {
    if (boxed && event.type() == QEvent::MouseButtonPress && event.button() == Qt::LeftButton &&
        !event.modifiers().testFlag(Qt::ShiftModifier) && m_canvas.showsAxes()) {
        m_boxStart = event.pos();
        m_box->show();
    }
    if (m_box->isHidden())
        return false;
    QRect box = QRect::span(m_boxStart, event.pos());
    m_box->setGeometry(box.translated(m_canvas.widget().pos()));
    if (event.type() != QEvent::MouseButtonRelease)
        return true;
    m_box->hide();
    if (box.width() + box.height() < 6) // a click
        box.adjust(-4, -4, 4, 4);
    if (boxed)
        boxed(QRectF(m_canvas.valuesAt(box.bottomLeft()), m_canvas.valuesAt(box.topRight())).normalized(),
              event.modifiers().testFlag(Qt::ControlModifier));
    return true;
}

void Chart::readOut(QPointF pixel) {
    const ChartFigure shown = unzoomed();
    QString text;
    double least = 60; // pixels
    for (const Curve& curve : shown.data.curves) {
        for (qsizetype k = 0; k < curve.x.size() && !curve.hidden && m_canvas.showsAxes(); ++k) {
            const double x = curve.x[k], y = shown.heightOf(curve.y[k]);
            const double miss = QLineF(m_canvas.pixelOf({x, y}, curve.onRight), pixel).length();
            if (!shown.shows(x, y) || !(miss < least))
                continue;
            least = miss;
            const QString name = curve.labels.value(k, curve.name);
            text = (name.isEmpty() ? "" : name + ": ") + Ui::tr("%1 at %2").arg(shownNumber(y, 7), shownNumber(x, 6));
        }
    }
    m_readout->setText(text);
    m_readout->adjustSize();
    m_readout->move(std::max(0, m_canvas.plotArea().right() - m_readout->width()), m_canvas.plotArea().top() + 3);
    m_readout->setVisible(!text.isEmpty());
}

void Chart::toggleCurve(const QString& name) {
    changeLook([curve = name.toStdString()](PlotSettings& own) {
        if (std::erase(own.hidden, curve) == 0)
            own.hidden.push_back(curve);
    });
}

void Chart::fit() {
    m_zoomed = false;
    draw();
}

void Chart::toggleHeld() {
    m_held = m_held ? std::nullopt : std::optional(m_data);
    draw();
}

void Chart::edit() {
    openFigureDialog(*this);
}

void Chart::copy() {
    copyFigures({figure()});
    emit m_document.notice(Ui::tr("The figure is on the clipboard."));
}

void Chart::askAndSave() {
    if (const QString path = askSavePath(this, Ui::tr("Export the plot"), figureEndings()); !path.isEmpty())
        reporting(this, [&] {
            saveFigures({figure()}, path);
            emit m_document.notice(Ui::tr("Saved %1.").arg(path));
        });
}

void Chart::addCurveMenu(QMenu& menu, const Curve& curve) {
    const auto take = [this](const Curve& styled) { changeLook([&](PlotSettings& own) { restyle(own, styled); }); };
    QMenu& entries = *menu.addMenu(curve.name.isEmpty() ? Ui::tr("Curve") : menuText(curve.name));
    if (!curve.name.isEmpty())
        addTick(entries, Ui::tr("Shown"), !curve.hidden, [=, this] { toggleCurve(curve.name); });
    entries.addAction(Ui::tr("Colour…"), [=, this] {
        Curve styled = curve;
        if (styled.colour = QColorDialog::getColor(curve.colour, this); styled.colour.isValid())
            take(styled);
    });
    entries.addSeparator();
    for (int k = 0; const QString& name : {Ui::tr("Solid"), Ui::tr("Dashed"), Ui::tr("Dotted"),
                                           Ui::tr("Dashes and dots"), Ui::tr("Points")}) {
        Curve styled = curve;
        styled.stroke = static_cast<Curve::Stroke>(k++);
        addTick(entries, name, styled.stroke == curve.stroke, [=] { take(styled); });
    }
}

void Chart::fillMenu(QMenu& menu) {
    menu.addAction(Ui::tr("Edit the figure…"), [this] { edit(); });
    const auto& legend = propertyNamed(plotProperties(), "legend");
    QMenu& places = *menu.addMenu(qs(legend.label));
    for (const Choice& choice : legend.choices)
        addTick(places, qs(choice.label), look().legend == choice.id,
                [this, &choice] { changeLook([&](PlotSettings& own) { own.legend = choice.id; }); });
    QMenu& curves = *menu.addMenu(Ui::tr("Curves"));
    for (const ChartFigure shown = unzoomed(); const Curve& curve : shown.data.curves)
        addCurveMenu(curves, curve);
    curves.setEnabled(!curves.isEmpty());
    menu.addSeparator();
    menu.addAction(Ui::tr("Undo the zoom"), [this] { fit(); })->setEnabled(m_zoomed);
    menu.addAction(Ui::tr("Keep these limits"), [this] {
        changeLook([ends = m_canvas.shownValues(), data = unzoomed().data](PlotSettings& own) {
            std::tie(own.xFrom, own.xTo) = std::pair(data.xUnit.written(ends.left()), data.xUnit.written(ends.right()));
            std::tie(own.yFrom, own.yTo) = std::pair(data.yUnit.written(ends.top()), data.yUnit.written(ends.bottom()));
        });
    });
    addTick(menu, Ui::tr("Hold the curves, to compare"), m_held.has_value(), [this] {
        toggleHeld();
    })->setEnabled(!m_data.map);
    menu.addSeparator();
    if (extendMenu) {
        extendMenu(menu);
        menu.addSeparator();
    }
    menu.addAction(Ui::tr("Copy the figure"), [this] { copy(); });
    menu.addAction(Ui::tr("Export…"), [this] { askAndSave(); });
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(window());
    connect(this, &QObject::destroyed, menu, &QWidget::close);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

ChartTools::ChartTools() : m_logX(new QCheckBox(Ui::tr("Log x"))), m_logY(new QCheckBox(Ui::tr("Log y"))) {
    for (const auto& [box, name, scale] :
         {std::tuple{m_logX, "logX", &PlotSettings::xScale}, {m_logY, "logY", &PlotSettings::yScale}}) {
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [this, member = scale](bool on) {
            const bool usual = member == &PlotSettings::xScale ? m_chart->data().logX : m_chart->data().logY;
            m_chart->changeLook([=](PlotSettings& look) {
                look.*member = on == usual ? "auto" : on ? "log" : "linear";
            });
        });
    }
    QToolButton* figure = menuButton("figureMenu", Ui::tr("Figure"),
                                     Ui::tr("Titles, limits, lines and more. A right click on the plot has them too."));
    connect(figure->menu(), &QMenu::aboutToShow, this, [this, menu = figure->menu()] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        m_chart->fillMenu(*menu);
    });
    setLayout(rowOf({m_logX, m_logY, figure,
                     button(Ui::tr("Export…"), Ui::tr("Save as PDF, SVG, PNG, CSV or a script for matplotlib."),
                            [this] { m_chart->askAndSave(); })}));
    layout()->setContentsMargins({});
}

void ChartTools::setChart(Chart* chart) {
    if (m_chart)
        m_chart->drawn = {};
    m_chart = chart;
    m_chart->drawn = [this] {
        const ChartData shown = m_chart->figure().data;
        m_logX->setChecked(shown.logX);
        m_logY->setChecked(shown.logY);
    };
    m_chart->drawn();
}

} // namespace orrery
