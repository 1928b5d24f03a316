#include "ui/docks/lab_panel.h"

#include "core/model/properties.h"
#include "ui/scene/method_colours.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QTreeWidget>

namespace orrery {
namespace {

/// The ticked methods; before any is ticked, three that show the range.
std::vector<IntegratorSettings> methodsOf(const Scenario& scenario) {
    return scenario.comparison.methods.empty() ? scenarioKind(scenario).usualMethods : scenario.comparison.methods;
}

} // namespace

LabPanel::LabPanel(Document& document)
    : m_document(document), m_methods(new QTreeWidget),
      m_form(new PropertyForm([this]() -> const Scenario& { return m_document.settings(); })),
      m_problem(new ProblemLabel), m_plot(described(new QComboBox, Ui::tr("What to plot"))),
      m_chart(new Chart(document, labPlotIds[0])), m_results(new ResultsTable(Ui::tr("Results"))),
      m_earlier(new QCheckBox(Ui::tr("With the run before"))),
      m_old(
          plainLabel(Ui::tr("These results are of an earlier version of the scenario. Run them again to see both."))) {
    m_plot->setObjectName("labPlot");
    m_plot->addItems({Ui::tr("Position error, worst body"), Ui::tr("Position error, selected body"),
                      Ui::tr("Energy error"), Ui::tr("Angular momentum error"), Ui::tr("Work and precision"),
                      Ui::tr("Trust horizon")});
    m_plot->setMinimumWidth(120);
    m_results->setObjectName("results");
    m_results->setIconSize({9, 9});
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(makePlot());
    results->addWidget(m_results);
    results->setStretchFactor(0, 1);
    results->setSizes({1, 5 * fontMetrics().height() + 32});
    auto* parts = new QSplitter;
    parts->addWidget(makeSetup());
    parts->addWidget(results);
    parts->setStretchFactor(1, 1);
    parts->setSizes({262, 1});
    setLayout(rowOf({parts}));
    layout()->setContentsMargins({});

    connect(m_plot, &QComboBox::currentIndexChanged, this, [this] { showResults(); });
    connect(&document.selection(), &Selection::changed, this, [this] {
        if (plot() == LabPlot::selectedPosition)
            showResults();
    });
    connect(&document, &Document::labChanged, this, [this] { showResults(); });
    connect(&document, &Document::opened, this, [this] {
        if (m_job)
            m_job->cancelled = true;
        m_methods->clear();
        if (const LabResults& lab = m_document.lab(); !lab.empty())
            showResults(!lab.race.methods.empty() ? LabPlot::worstPosition
                        : lab.trust               ? LabPlot::trust
                                                  : LabPlot::workPrecision);
    });
    connect(&document, &Document::revised, this, [this, listed = -1]() mutable {
        if (std::exchange(listed, m_document.revision()) != m_document.revision())
            listMethods();
    });
    listMethods();
}

QWidget* LabPanel::makePlot() {
    auto* tools = new ChartTools;
    tools->setChart(m_chart);
    m_chart->extendMenu = [this](QMenu& menu) {
        menu.addAction(Ui::tr("Export the table") + u'…', [this] { exportTable(); });
    };
    m_old->setObjectName("oldResults");
    m_old->setStyleSheet("background: #fff0c8; color: #5a3200; padding: 3px");
    m_earlier->setObjectName("earlierResults");
    m_earlier->setChecked(true);
    m_earlier->setToolTip(Ui::tr("Lays the results from before the last edit under these, as dashed curves."));
    connect(m_earlier, &QCheckBox::clicked, this, [this] { showResults(); });
    QHBoxLayout* row = rowOf({m_plot, m_earlier, tools});
    row->insertStretch(2);
    auto* plot = new QWidget;
    auto* column = new QVBoxLayout(plot);
    column->setContentsMargins(4, 2, 4, 2);
    column->addLayout(row);
    column->addWidget(m_chart, 1);
    column->addWidget(m_old);
    return plot;
}

QWidget* LabPanel::makeSetup() {
    m_methods->setObjectName("methods");
    m_methods->setAccessibleName(Ui::tr("Methods"));
    m_methods->setHeaderLabels({Ui::tr("Method"), Ui::tr("Time step")});
    m_methods->headerItem()->setToolTip(1, Ui::tr("Step or tolerance"));
    m_methods->setIconSize({9, 9});
    m_methods->setRootIsDecorated(false);
    m_methods->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_methods->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_methods->header()->resizeSection(1, 60);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_methods, signal, this, [this, signal](QTreeWidgetItem* item, int column) {
            if (column == 1 || signal == &QTreeWidget::itemActivated)
                m_methods->editItem(item, 1);
        });
    }
    connect(m_methods, &QTreeWidget::itemChanged, this, &LabPanel::takeMethods);
    for (const char* key : {"comparison.duration", "comparison.trust_limit"}) {
        const auto& property = propertyNamed(scenarioProperties(), key);
        m_form->add({property, [this, &property] { return m_document.value(property); },
                     [this, &property](const Value& value) { m_document.setValue(property, value); }});
    }
    auto* setup = new QWidget;
    auto* column = new QVBoxLayout(setup);
    column->setContentsMargins(4, 2, 0, 0);
    column->addWidget(m_methods, 1);
    column->addWidget(m_form);
    column->addWidget(m_problem);
    column->addLayout(
        rowOf({button(Ui::tr("Compare"), Ui::tr("Run the ticked methods against an accurate reference."),
                      [this] { compare(); }),
               button(Ui::tr("Sweep"), Ui::tr("Vary each step or tolerance, and plot error against cost."),
                      [this] { sweep(); }),
               button(Ui::tr("Trust"), Ui::tr("Measure how long the scenario's own method can be trusted."),
                      [this] { measureTrust(); })}));
    return setup;
}

void LabPanel::listMethods() {
    const QSignalBlocker quiet(m_methods);
    const Scenario& scenario = m_document.settings();
    const std::vector<IntegratorSettings> ticked = methodsOf(scenario);
    for (int row = 0; const MethodInfo& method : methodsFor(scenario)) {
        QTreeWidgetItem* item =
            row < m_methods->topLevelItemCount() ? m_methods->topLevelItem(row) : new QTreeWidgetItem(m_methods);
        const auto chosen = std::ranges::find(ticked, method.id, &IntegratorSettings::method);
        const double value = chosen == ticked.end() ? 0 : method.adaptive ? chosen->tolerance : chosen->step;
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, qs(method.label));
        item->setData(0, Qt::DecorationRole, methodColour(method.id));
        item->setToolTip(0, qs(method.id + ": " + describeTraits(method)));
        item->setCheckState(0, chosen == ticked.end() ? Qt::Unchecked : Qt::Checked);
        item->setText(1, value == 0 ? Ui::tr("Automatic")
                                    : shownQuantity(value, method.adaptive ? dimension::none : dimension::time,
                                                    scenario.units, 12));
        item->setData(1, Qt::UserRole, item->text(1));
        ++row;
    }
    m_form->refresh();
}

void LabPanel::takeMethods() {
    m_problem->attempt([&] {
        std::vector<IntegratorSettings> methods;
        for (int row = 0; const MethodInfo& method : methodsFor(m_document.settings())) {
            const QTreeWidgetItem& item = *m_methods->topLevelItem(row++);
            if (item.checkState(0) != Qt::Checked && item.text(1) == item.data(1, Qt::UserRole))
                continue; // typing a step ticks its method
            const auto& property =
                propertyNamed(scenarioProperties(), method.adaptive ? "integrator.tolerance" : "integrator.step");
            const bool automatic = item.text(1) == Ui::tr("Automatic");
            const double value =
                automatic ? 0 : std::get<double>(typedValue(item.text(1), property, m_document.settings().units, ""));
            methods.push_back({method.id, method.adaptive ? 0 : value, method.adaptive ? value : 0});
        }
        m_document.edit(Ui::tr("Change the comparison"), Effect::display,
                        [&](Scenario& scenario) { scenario.comparison.methods = methods; });
    });
    listMethods();
}

template <class Work, class Done>
void LabPanel::launch(const QString& title, Work work, Done done) {
    if (m_job)
        m_job->cancelled = true;
    m_problem->report({});
    const auto onStart = [work, start = m_document.startingConditions(),
                          version = m_document.version()](const Progress& progress) {
        auto result = work(start, comparisonEnd(start), version, progress);
        reportProgress(progress, 1);
        return result;
    };
    const auto take = [this, done, units = m_document.settings().units](auto result) {
        if (units == m_document.settings().units)
            done(std::move(result));
    };
    m_job = m_document.jobs().run(title, this, onStart, take, [this](const Error& error) {
        if (error.cause() != Error::Cause::cancelled)
            m_problem->report(qs(error.what()));
    });
}

void LabPanel::compare() {
    launch(
        Ui::tr("Comparing"),
        [](const Scenario& start, double until, int version, const Progress& progress) {
            return raceOf(orrery::compare(start, methodsOf(start), until, samplingIntervals(start), progress), version);
        },
        [this](LabResults::Race result) {
            m_document.changeLab([&](LabResults& lab) { lab.add(std::move(result)); });
            showResults(plot() < LabPlot::workPrecision ? plot() : LabPlot::worstPosition);
            emit m_document.notice(Ui::tr("Reset and play to watch the methods drift apart as ghosts."));
        });
}

void LabPanel::sweep() {
    launch(
        Ui::tr("Sweeping"),
        [](const Scenario& start, double until, int version, const Progress& progress) {
            return LabResults::Sweep{version, sweepWorkPrecision(start, methodsOf(start), until, progress)};
        },
        [this](LabResults::Sweep result) {
            m_document.changeLab([&](LabResults& lab) { lab.add(std::move(result)); });
            showResults(LabPlot::workPrecision);
        });
}

void LabPanel::measureTrust() {
    launch(
        Ui::tr("Measuring trust"),
        [](const Scenario& start, double until, int version, const Progress& progress) {
            return std::pair(std::make_shared<const Trust>(
                                 orrery::measureTrust(start, until, start.comparison.trustLimit, progress)),
                             version);
        },
        [this](const std::pair<std::shared_ptr<const Trust>, int>& result) {
            m_document.changeLab([&](LabResults& lab) { std::tie(lab.trust, lab.trustVersion) = result; });
            showResults(LabPlot::trust);
        });
}

LabPlot LabPanel::plot() const {
    return static_cast<LabPlot>(m_plot->currentIndex());
}

void LabPanel::showResults(std::optional<LabPlot> wanted) {
    if (wanted)
        m_plot->setCurrentIndex(static_cast<int>(*wanted));
    LabView view = labView(m_document, plot(), m_earlier->isChecked());
    m_table = std::move(view.table);
    m_old->setVisible(view.isOld);
    m_earlier->setVisible(view.hasEarlier);
    m_chart->setLookOf(labPlotIds[m_plot->currentIndex()]);
    m_chart->setData(std::move(view.chart));
    QStringList header;
    QList<QStringList> rows(std::min<qsizetype>(std::ssize(m_table.rows), 1000));
    for (const LabTable::Column& column : m_table.columns)
        header << column.title;
    for (qsizetype row = 0; row < rows.size(); ++row)
        for (const LabTable::Cell& cell : m_table.rows[row])
            rows[row] << cell.text;
    m_results->show(header, rows, m_table.colours);
    m_results->setVisible(!rows.isEmpty());
}

void LabPanel::exportTable() {
    if (m_table.rows.empty())
        return m_problem->report(Ui::tr("Press Compare, Sweep or Trust"));
    const QString path = askSavePath(this, Ui::tr("Export the table"), {"csv", "pdf", "png"});
    m_problem->attempt([&] {
        if (path.endsWith(u".pdf", Qt::CaseInsensitive) || path.endsWith(u".png", Qt::CaseInsensitive))
            m_results->savePicture(path);
        else if (!path.isEmpty())
            writeFile(path.toStdString(), m_table.csv());
    });
}

} // namespace orrery
