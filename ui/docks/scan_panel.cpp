#include "ui/docks/scan_panel.h"

#include "core/formats/paths.h"
#include "core/scans/scan_table.h"
#include "ui/widgets/figure_files.h"

#include <QSplitter>
#include <QTabWidget>

namespace orrery {

ScanPanel::ScanPanel(Document& document)
    : m_document(document), m_form(new ScanForm(document)), m_problem(new ProblemLabel), m_readout(plainLabel()),
      m_cancel(button(Ui::tr("Cancel"), Ui::tr("Stop, and keep the runs that are done."), [this] { cancel(); })),
      m_export(button(Ui::tr("Export…"), Ui::tr("Save as PDF, SVG, PNG, CSV or a script for matplotlib."),
                      [this] { askAndSave(); })),
      m_plot(new ScanPlot(document)), m_chart(new Chart(document, "megno")), m_pages(new QTabWidget) {
    auto* setup = new QWidget;
    auto* column = new QVBoxLayout(setup);
    column->setContentsMargins(4, 2, 0, 0);
    column->addWidget(m_form);
    column->addWidget(m_problem);
    column->addStretch();
    column->addLayout(
        rowOf({button(Ui::tr("Scan"), Ui::tr("Run the starting conditions once for each value."), [this] { scan(); }),
               button(Ui::tr("MEGNO over time"), Ui::tr("Measure the chaos of the starting conditions as they are."),
                      [this] { plotMegno(); }),
               m_cancel}));

    auto* results = new QWidget;
    auto* page = new QVBoxLayout(results);
    page->setContentsMargins(4, 2, 4, 2);
    m_readout->setObjectName("scanReadout");
    m_readout->setWordWrap(false);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* top = rowOf({m_readout, m_export});
    top->setStretchFactor(m_readout, 1);
    page->addLayout(top);
    page->addWidget(m_plot, 1);
    m_pages->setDocumentMode(true);
    m_pages->addTab(results, Ui::tr("Scan"));
    auto* tools = new ChartTools;
    tools->setChart(m_chart);
    auto* history = new QWidget;
    auto* rows = new QVBoxLayout(history);
    rows->setContentsMargins(4, 2, 4, 2);
    rows->addWidget(tools, 0, Qt::AlignRight);
    rows->addWidget(m_chart, 1);
    m_pages->addTab(history, Ui::tr("MEGNO over time"));
    auto* parts = new QSplitter;
    parts->addWidget(setup);
    parts->addWidget(m_pages);
    parts->setStretchFactor(1, 1);
    parts->setSizes({340, 1});
    setLayout(rowOf({parts}));
    layout()->setContentsMargins({});

    m_plot->pointed = [this](int cell) { describe(cell); };
    m_plot->picked = [this](int cell) { m_problem->attempt([&] { openRun(cell); }); };
    m_export->setEnabled(false);
    setJob(nullptr);
    connect(&document, &Document::opened, this, [this] { m_scansOpenScenario = false; });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        collect();
        if (isVisible())
            m_form->refresh();
    });
    m_poll.start(150);
}

ScanPanel::~ScanPanel() {
    cancel();
}

Chart& ScanPanel::chart() {
    return m_pages->currentIndex() == 0 ? *m_plot : *m_chart;
}

void ScanPanel::cancel() {
    if (m_job)
        m_job->cancelled = true;
}

void ScanPanel::setJob(Jobs::Handle job) {
    m_job = std::move(job);
    m_cancel->setEnabled(isBusy());
}

template <class Work, class Done>
void ScanPanel::launch(const QString& title, Work work, Done done) {
    cancel();
    // A job that has been replaced may still end, and then has nothing to say.
    const auto endsLatest = [this, number = ++m_launches] {
        if (number != m_launches)
            return false;
        collect();
        setJob(nullptr);
        return true;
    };
    setJob(m_document.jobs().run(
        title, this, work,
        [=](const auto& result) {
            if (endsLatest())
                done(result);
        },
        [=, this](const Error& error) {
            if (endsLatest() && error.cause() != Error::Cause::cancelled)
                m_problem->report(qs(error.what()));
        }));
}

void ScanPanel::scan() {
    m_form->refresh();
    m_problem->attempt([&] {
        const Scenario start = m_document.startingConditions();
        const ScanRequest request = m_form->request(start);
        m_plot->reset(m_form->grid(start));
        m_pages->setCurrentIndex(0);
        m_readout->clear();
        m_export->setEnabled(false);
        m_rows.clear();
        m_scan.reset();
        m_scansOpenScenario = true;
        m_inbox = std::make_shared<Inbox>();
        const auto work = [start, request, inbox = m_inbox](const Progress& progress) {
            const auto plan =
                std::make_shared<const Scan>(ScenarioSource::fromText(scenarioDefinition(start)), "", request);
            const auto take = [&](std::span<const ScanRow> done) {
                const std::lock_guard lock(inbox->mutex);
                inbox->scan = plan;
                inbox->rows.insert(inbox->rows.end(), done.begin(), done.end());
            };
            if (!plan->warnings().empty()) // every cell would be the same
                throw Error(plan->warnings().front());
            runScan(*plan, {0, plan->size()}, take, progress);
            return true;
        };
        launch(Ui::tr("Scanning"), work, [](bool) {});
    });
}

void ScanPanel::collect() {
    if (!m_inbox)
        return;
    std::vector<double> values;
    const std::lock_guard lock(m_inbox->mutex);
    for (ScanRow& row : std::exchange(m_inbox->rows, {})) {
        values.push_back(row.values.front());
        m_rows.push_back(std::move(row));
    }
    if (values.empty())
        return;
    m_scan = m_inbox->scan;
    m_plot->append(values);
    m_export->setEnabled(true);
    QString text = Ui::tr("Runs done: %1 of %2. Click one to open it.").arg(m_rows.size()).arg(m_scan->size());
    const auto isDoubtful = [](const ScanRow& row) { return !row.warning.empty() || !row.failure.empty(); };
    if (const auto doubtful = std::ranges::count_if(m_rows, isDoubtful); doubtful > 0)
        text += u' ' + Ui::tr("Failed or doubtful: %1. Point at one for the reason.").arg(doubtful);
    m_readout->setText(text);
}

void ScanPanel::describe(int cell) {
    const ScanRow& row = m_rows.at(cell);
    const Scenario& base = m_scan->base();
    QStringList settings;
    for (std::size_t k = 0; k < row.settings.size(); ++k)
        settings << shownQuantity(std::get<double>(row.settings[k]),
                                  followPath(base, m_scan->keys()[k]).property->dimension, base.units);
    const QString value = std::isfinite(row.values.front())
                              ? shownQuantity(row.values.front(), m_scan->measures().front().dimension, base.units)
                              : Ui::tr("No value");
    const QString text = Ui::tr("%1 at %2").arg(value, settings.join("; ")) + "   " +
                         qs(row.failure.empty() ? row.warning : row.failure);
    m_readout->setText(text);
    m_plot->setToolTip(row.failure.empty() && row.warning.empty() ? QString() : plainTip(text));
}

/// It is an edit, so that no unsaved work is lost and Undo leads back.
void ScanPanel::openRun(int cell) {
    const Scenario run = m_scan->scenarioOf(cell);
    if (!m_scansOpenScenario)
        throw Error(Ui::tr("This scan is of another scenario. Press Scan for the one that is open.").toStdString());
    m_document.edit(Ui::tr("Open a run of the scan"), Effect::placement, [&](Scenario& scenario) { scenario = run; });
    emit m_document.notice(Ui::tr("Run %1 of the scan is open. Play it, or undo to go back.").arg(cell));
}

void ScanPanel::askAndSave() {
    if (m_rows.empty())
        emit m_document.notice(Ui::tr("There is no scan to export yet."));
    else if (const QString path = askSavePath(this, Ui::tr("Export the scan"), {"csv", "pdf", "svg", "png", "py"});
             !path.isEmpty())
        m_problem->attempt([&] { save(path); });
}

void ScanPanel::save(const QString& path) {
    if (!path.endsWith(u".csv", Qt::CaseInsensitive))
        saveFigures({m_plot->figure()}, path);
    else if (m_scan)
        writeFile(path.toStdString(), scanHeader(*m_scan) + scanLines(m_rows));
}

void ScanPanel::plotMegno() {
    m_form->refresh();
    m_problem->attempt([&] {
        const Scenario start = m_document.startingConditions();
        const double until = m_form->end(start);
        launch(
            Ui::tr("Measuring chaos"), [=](const Progress& progress) { return measureChaos(start, until, progress); },
            [=, this](const Chaos& chaos) { showMegno(chaos, start, until); });
    });
}

void ScanPanel::showMegno(const Chaos& chaos, const Scenario& start, double until) {
    const Reading span = readable(until - start.time, dimension::time, start.units);
    const double factor = ShownUnits::factorTo(span.unit, dimension::time, start.units);
    Curve megno{"MEGNO", QColor("#21918c")};
    for (std::size_t k = 0; k < chaos.times.size(); ++k) {
        megno.x << chaos.times[k] * factor;
        megno.y << chaos.history[k];
    }
    const Curve regular{Ui::tr("Regular motion"), Qt::gray, {start.time * factor, chaos.until * factor}, {2, 2}};
    m_chart->setData({.xLabel = withUnit(Ui::tr("Time"), span.unit),
                      .yLabel = "MEGNO",
                      .curves = {megno, regular},
                      .xUnit = {span.unit, dimension::time}});
    m_pages->setCurrentIndex(1);
    QString text = qs(describeChaos(chaos, start.units));
    if (chaos.until != until)
        text += u' ' + qs(describeChaosEnd(chaos, start));
    emit m_document.notice(text);
}

} // namespace orrery
