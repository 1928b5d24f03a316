#include "ui/docks/plot_panel.h"

#include "ui/widgets/figure_files.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>

namespace orrery {
namespace {

constexpr std::size_t mostPlots = 6;

std::string idsOf(const std::vector<const Quantity*>& quantities) {
    std::vector<std::string> ids;
    ids.reserve(quantities.size());
    for (const Quantity* quantity : quantities)
        ids.push_back(quantity->id);
    return joined(ids, " ");
}

} // namespace

PlotPanel::PlotPanel(Document& document)
    : m_document(document), m_quantity(described(new QComboBox, Ui::tr("What to plot"))),
      m_against(described(new QComboBox, Ui::tr("What to plot it against"))),
      m_other(described(new QComboBox, Ui::tr("Measured from"))),
      m_more(menuButton("moreQuantities", "+", Ui::tr("Add a quantity to this plot, or add a plot."))),
      m_across(new QCheckBox(Ui::tr("Across bodies"))), m_tools(new ChartTools), m_grid(new QGridLayout) {
    m_quantity->setObjectName("quantity");
    m_against->setObjectName("against");
    m_across->setObjectName("across");
    m_across->setToolTip(Ui::tr("One point for each body. Drag a box to select bodies."));
    m_more->setAccessibleName(m_more->toolTip());
    for (QComboBox* box : {m_quantity, m_against, m_other}) {
        box->setMaxVisibleItems(30);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_other ? 9 : box == m_against ? 22 : 17);
        box->setMinimumWidth(80);
    }
    QHBoxLayout* row = rowOf({m_quantity, m_more, m_against, m_across, m_other, m_tools});
    row->insertStretch(5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 2);
    column->addLayout(row);
    column->addLayout(m_grid, 1);
    m_grid->setSpacing(2);

    const auto take = [this](QComboBox* box, std::string PlotSettings::*member) {
        connect(box, &QComboBox::activated, this, [=, this] {
            chart().changeContent(
                [&](PlotSettings& own) { own.*member = box->currentData().toString().toStdString(); });
        });
    };
    take(m_quantity, &PlotSettings::quantities);
    take(m_against, &PlotSettings::against);
    take(m_other, &PlotSettings::relativeTo);
    connect(m_across, &QCheckBox::clicked, this,
            [this](bool on) { chart().changeContent([=](PlotSettings& own) { own.across = on; }); });
    connect(m_more->menu(), &QMenu::aboutToShow, this, [this] {
        m_more->menu()->clear();
        m_more->menu()->addAction(Ui::tr("Add a plot"), [this] { addPlot(); })->setEnabled(m_plots.size() < mostPlots);
        m_more->menu()->addSeparator();
        fillQuantities(*m_more->menu());
    });
    connect(&document, &Document::opened, this, &PlotPanel::listQuantities);
    connect(&document, &Document::plotsChanged, this, &PlotPanel::followPlots);
    connect(&document, &Document::viewChanged, this, [this, shown = PlotSettings()]() mutable {
        if (std::exchange(shown, m_plots[0]->content()) != m_plots[0]->content())
            followPlots();
    });
    connect(&document, &Document::revised, this, &PlotPanel::listOthers);
    connect(&document.selection(), &Selection::changed, this, &PlotPanel::refresh, Qt::QueuedConnection);
    document.playback().keepFresh(this, 200, [this] { refresh(); });
    listQuantities();
}

void PlotPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlotPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PlotPanel::refresh() {
    if (!visibleRegion().isEmpty())
        for (LivePlot* plot : m_plots)
            plot->refresh();
}

std::vector<ChartFigure> PlotPanel::figures() {
    std::vector<ChartFigure> all;
    for (LivePlot* plot : m_plots) {
        plot->refresh();
        all.push_back(plot->figure());
    }
    return all;
}

void PlotPanel::setBold(bool bold) {
    m_bold = bold;
    for (LivePlot* plot : m_plots)
        plot->setBold(bold);
}

void PlotPanel::listQuantities() {
    for (QComboBox* box : {m_quantity, m_against, m_other})
        box->clear();
    m_against->addItem(Ui::tr("against time"), "time");
    for (const Quantity& quantity : quantities()) {
        if (quantity.suits(m_document.settings()))
            m_quantity->addItem(qs(quantity.label), qs(quantity.id));
        if (quantity.isPerBody())
            m_against->addItem(Ui::tr("against: %1").arg(qs(quantity.label)), qs(quantity.id));
    }
    if (m_document.kind().hasBodies())
        m_quantity->addItem(Ui::tr("Histogram of orbits"), "histogram");
    m_current = 0;
    followPlots();
}

void PlotPanel::listOthers() {
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    const std::pair now(m_document.revision(), bodies.size());
    if (m_document.playback().isAwaitingRun() || std::exchange(m_listed, now) == now)
        return;
    m_other->clear();
    m_other->addItem(QString(), QString(""));
    for (Index row = 0; row < std::min<Index>(bodies.size(), 300); ++row)
        m_other->addItem(shownName(bodies[row].name), qs(bodies[row].name));
    showControls();
}

void PlotPanel::followPlots() {
    const auto wanted =
        std::clamp<std::size_t>(std::ranges::count(m_document.plots(), "run", &PlotSettings::of), 1, mostPlots);
    for (; m_plots.size() > wanted; m_plots.pop_back()) {
        m_grid->removeWidget(m_plots.back());
        m_plots.back()->hide();
        m_plots.back()->deleteLater();
    }
    while (m_plots.size() < wanted) {
        auto* plot = new LivePlot(m_document, static_cast<int>(m_plots.size()));
        plot->pressed = [this, number = m_plots.size()] { setCurrent(number); };
        plot->extendMenu = [this](QMenu& menu) { extendMenu(menu); };
        plot->setContentsMargins(2, 2, 2, 2);
        plot->setAutoFillBackground(true);
        plot->setBold(m_bold);
        m_plots.push_back(plot);
    }
    arrange();
    setCurrent(std::min(m_current, wanted - 1));
    QTimer::singleShot(0, this, [this] { refresh(); }); // once the plots have heard of it too
}

/// In as many columns as leave each about twice as wide as high.
void PlotPanel::arrange() {
    const auto count = static_cast<int>(m_plots.size());
    const int columns =
        std::clamp(qRound(std::sqrt(count * width() / (2.2 * std::max(1, height())))), 1, std::max(1, count));
    for (int k = 0; k < count; ++k) {
        if (const QLayoutItem* item = k / columns < m_grid->rowCount() && k % columns < m_grid->columnCount()
                                          ? m_grid->itemAtPosition(k / columns, k % columns)
                                          : nullptr;
            item && item->widget() == m_plots[k])
            continue;
        m_grid->removeWidget(m_plots[k]);
        m_grid->addWidget(m_plots[k], k / columns, k % columns);
    }
}

void PlotPanel::setCurrent(std::size_t plot) {
    m_current = plot;
    m_tools->setChart(&chart());
    for (LivePlot* one : m_plots)
        one->setBackgroundRole(one == &chart() && m_plots.size() > 1 ? QPalette::Highlight : QPalette::Window);
    showControls();
}

void PlotPanel::showControls() {
    const PlotSettings content = chart().content();
    const std::vector<const Quantity*> plotted = chart().plotted();
    const Quantity* first = plotted.empty() ? nullptr : plotted.front();
    m_quantity->setCurrentIndex(m_quantity->findData(first ? qs(first->id) : "histogram"));
    m_against->setCurrentIndex(std::max(0, m_against->findData(qs(content.against))));
    m_against->setVisible(first && std::ranges::all_of(plotted, &Quantity::isPerBody));
    m_across->setChecked(content.across);
    m_across->setVisible(chart().against() != nullptr);
    m_other->setItemText(0, first && !first->isPerBody() ? Ui::tr("Its neighbour") : Ui::tr("Its parent"));
    m_other->setCurrentIndex(std::max(0, m_other->findData(qs(content.relativeTo))));
    m_other->setVisible(first && first->scope == Quantity::Scope::body && !first->bySource &&
                        !(chart().against() && content.across));
}

void PlotPanel::fillQuantities(QMenu& menu) {
    const std::vector<const Quantity*> plotted = chart().plotted();
    for (const Quantity& quantity : quantities()) {
        if (!quantity.suits(m_document.settings()))
            continue;
        std::vector<const Quantity*> toggled = plotted;
        const bool shown = std::erase(toggled, &quantity) > 0;
        if (!shown)
            toggled.push_back(&quantity);
        QAction* entry = menu.addAction(qs(quantity.label), [this, ids = idsOf(toggled)] {
            chart().changeContent([&](PlotSettings& own) { own.quantities = ids; });
        });
        entry->setCheckable(true);
        entry->setChecked(shown);
        entry->setEnabled(!toggled.empty() && fitOnePlot(toggled));
    }
}

void PlotPanel::extendMenu(QMenu& menu) {
    fillQuantities(*menu.addMenu(Ui::tr("Quantities")));
    const bool kept = !chart().look().bodies.empty();
    QAction* keep = menu.addAction(Ui::tr("Stay with these bodies"), [this, kept] {
        Names names;
        for (const BodyId id : m_document.selection().ids())
            if (const Index row = m_document.selection().rowOf(id);
                row >= 0 && !kept && names.size() < mostPlottedBodies)
                names.push_back(m_document.snapshot()->nameAt(row));
        chart().changeLook([&](PlotSettings& own) { own.bodies = names; });
    });
    keep->setCheckable(true);
    keep->setChecked(kept);
    keep->setEnabled(m_document.kind().hasBodies() && (kept || !m_document.selection().empty()));
    menu.addAction(Ui::tr("Add a plot"), [this] { addPlot(); })->setEnabled(m_plots.size() < mostPlots);
    menu.addAction(Ui::tr("Close this plot"), [this] { closePlot(); })->setEnabled(m_plots.size() > 1);
    menu.addAction(Ui::tr("Export all plots as one figure…"), [this] { askAndSaveAll(); })
        ->setEnabled(m_plots.size() > 1);
}

void PlotPanel::addPlot() {
    if (m_plots.size() == mostPlots)
        return;
    PlotSettings added = chart().content();
    added.title.clear();
    m_document.changePlots(Ui::tr("Add a plot"), [&](std::vector<PlotSettings>& plots) { plots.push_back(added); });
    setCurrent(m_plots.size() - 1);
}

void PlotPanel::closePlot() {
    if (m_plots.size() > 1)
        m_document.changePlots(Ui::tr("Close this plot"),
                               [number = m_current](std::vector<PlotSettings>& plots) mutable {
                                   plots.erase(std::ranges::find_if(plots, [&](const PlotSettings& plot) {
                                       return plot.of == "run" && number-- == 0;
                                   }));
                               });
}

void PlotPanel::askAndSaveAll() {
    if (const QString path = askSavePath(this, Ui::tr("Export the plot"), figureEndings()); !path.isEmpty())
        reporting(this, [&] { saveFigures(figures(), path); });
}

} // namespace orrery
