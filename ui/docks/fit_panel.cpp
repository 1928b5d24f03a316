#include "ui/docks/fit_panel.h"

#include "core/fitting/fit_reports.h"
#include "ui/widgets/figure_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QSplitter>

namespace orrery {
namespace {

Names pathsOf(const FitSettings& settings) {
    Names paths;
    std::ranges::transform(settings.files, std::back_inserter(paths), &FitSettings::File::path);
    return paths;
}

QString summaryLineOf(const FitResult& result) {
    const FitOutcome& first = result.outcomes.front();
    const auto count = [&](FitResidual::Status status) {
        return std::ranges::count(result.residuals, status, &FitResidual::status);
    };
    return first.elements.empty() ? Ui::tr("χ² is %1 on %2 observations. Click a point to leave it out.")
                                        .arg(shownNumber(first.chi2, 5))
                                        .arg(std::ssize(result.residuals) - count(FitResidual::Status::leftOut))
                                  : Ui::tr("%1: rms %2″, with %3 of %4 rejected. Click a point to leave it out.")
                                        .arg(qs(first.name), shownNumber(first.rms, 2))
                                        .arg(first.rejected)
                                        .arg(first.observations);
}

} // namespace

FitPanel::FitPanel(Document& document)
    : m_document(document), m_files(plainLabel()), m_summary(plainLabel()), m_problem(new ProblemLabel),
      m_parameters(new FitParameters), m_jitter(new QCheckBox(Ui::tr("Jitter"))),
      m_subject(described(new QComboBox, Ui::tr("Plot"))), m_plot(new FitPlot(document)) {
    m_summary->setObjectName("fitSummary");
    m_subject->setObjectName("fitSubject");
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* results = new QWidget;
    auto* page = new QVBoxLayout(results);
    page->setContentsMargins(4, 2, 4, 2);
    QHBoxLayout* top =
        rowOf({m_subject, button(Ui::tr("Export…"), Ui::tr("Save as PDF, SVG, PNG, CSV or a script for matplotlib."),
                                 [this] { askAndSave(); })});
    top->insertStretch(1);
    page->addLayout(top);
    page->addWidget(m_plot, 1);
    page->addWidget(m_summary);
    page->addWidget(m_problem);
    auto* parts = new QSplitter;
    parts->addWidget(makeSetup());
    parts->addWidget(results);
    parts->setStretchFactor(1, 1);
    parts->setSizes({370, 1});
    setLayout(rowOf({parts}));
    layout()->setContentsMargins({});

    m_parameters->changed = [this] {
        change(Ui::tr("Choose what is free"), [&](FitSettings& settings) { settings.free = m_parameters->ticked(); });
    };
    m_plot->picked = [this](Index observation) {
        change(Ui::tr("Leave out an observation"), [&](FitSettings& settings) {
            std::set<Index> leftOut = parseLeftOut(settings.leftOut);
            if (leftOut.erase(observation) == 0)
                leftOut.insert(observation);
            settings.leftOut = leftOutText(leftOut);
        });
    };
    connect(m_jitter, &QCheckBox::clicked, this,
            [this](bool on) { change(Ui::tr("Jitter"), [&](FitSettings& settings) { settings.jitter = on; }); });
    connect(m_subject, &QComboBox::activated, this, [this] { showPlot(); });
    connect(&document, &Document::opened, this, [this] {
        m_paths = {""};
        followDocument();
    });
    connect(&document, &Document::revised, this, &FitPanel::followDocument);
    setJob(nullptr);
    showFound({});
}

QWidget* FitPanel::makeSetup() {
    auto* setup = new QWidget;
    auto* column = new QVBoxLayout(setup);
    column->setContentsMargins(4, 2, 0, 0);
    m_files->setWordWrap(false);
    m_files->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* files = rowOf(
        {m_files, button("fitAdd", Ui::tr("Add…"), Ui::tr("Add a file of observations."), [this] { askForFile(); }),
         button("fitClear", Ui::tr("Clear"), Ui::tr("Forget the observations."),
                [this] { change(Ui::tr("Forget the observations."), [](FitSettings& settings) { settings = {}; }); })});
    files->setStretch(0, 1);
    column->addLayout(files);
    column->addWidget(m_parameters, 1);
    auto* other = described(new QLineEdit, Ui::tr("Free another path of --set"));
    other->setObjectName("fitOtherKey");
    other->setPlaceholderText(other->toolTip());
    connect(other, &QLineEdit::returnPressed, this, [=, this] {
        if (const std::string key = other->text().trimmed().toStdString(); !key.empty())
            change(Ui::tr("Choose what is free"), [&](FitSettings& settings) { settings.free.push_back(key); });
        other->clear();
    });
    m_jitter->setToolTip(Ui::tr("Fit an extra scatter for each instrument that measures velocities."));
    column->addLayout(rowOf({other, m_jitter}));
    m_cancel = button("fitCancel", Ui::tr("Cancel"), Ui::tr("Stop the fit."), [this] { cancel(); });
    m_apply = button("fitApply", Ui::tr("Apply"), Ui::tr("Make the best fit the scenario. Undo leads back."),
                     [this] { apply(); });
    column->addLayout(rowOf({button("fitRun", Ui::tr("Fit observations"),
                                    Ui::tr("Find the values that fit the observations best."), [this] { fit(); }),
                             m_cancel, m_apply}));
    return setup;
}

bool FitPanel::isObservations(const QString& path) {
    QFile file(path);
    try {
        const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
        return holdsObservations(decodeText(head.toStdString()));
    } catch (const Error&) {
        return false; // the importer names the cause
    }
}

void FitPanel::addFile(const QString& path) {
    const std::string whole = QFileInfo(path).absoluteFilePath().toStdString();
    m_paths = {""}; // it is read again, even if it is known
    change(Ui::tr("Add observations"), [&](FitSettings& settings) {
        if (std::ranges::count(settings.files, whole, &FitSettings::File::path) == 0)
            settings.files.push_back({whole});
    });
}

void FitPanel::askForFile() {
    if (const QString path = askOpenPath(this, Ui::tr("Add observations")); !path.isEmpty())
        addFile(path);
}

void FitPanel::change(const QString& title, const std::function<void(FitSettings&)>& edit) {
    m_problem->attempt([&] {
        FitSettings settings = m_document.settings().fit;
        edit(settings);
        m_document.edit(title, Effect::display, [&](Scenario& scenario) { scenario.fit = settings; });
    });
    followDocument();
}

void FitPanel::showEvent(QShowEvent* /*event*/) {
    followDocument();
}

void FitPanel::followDocument() {
    if (!isVisible())
        return;
    const FitSettings& settings = m_document.settings().fit;
    m_jitter->setChecked(settings.jitter);
    if (pathsOf(settings) != m_paths) {
        showFound({});
        launch(false);
    } else if (settings.leftOut != m_leftOut) {
        launch(m_found.isSolved);
    } else if (m_version != m_document.version() && !m_found.isAstrometry) {
        launch(false);
    }
    m_parameters->list(m_document.settings(), m_found.isAstrometry, result(), m_document.shownUnits());
}

void FitPanel::cancel() {
    if (m_job)
        m_job->cancelled = true;
}

void FitPanel::setJob(Jobs::Handle job) {
    m_job = std::move(job);
    m_cancel->setEnabled(isBusy());
    m_apply->setEnabled(!isBusy() && m_found.isSolved);
}

void FitPanel::launch(bool solves) {
    cancel();
    const int number = ++m_launches;
    const FitSettings& settings = m_document.settings().fit;
    std::tie(m_paths, m_leftOut, m_version) = std::tuple(pathsOf(settings), settings.leftOut, m_document.version());
    m_problem->report(solves && m_paths.empty() ? Ui::tr("Add a file of observations first.") : QString());
    if (m_paths.empty())
        return setJob(nullptr);
    const auto work = [start = m_document.startingConditions(), paths = m_paths, solves](const Progress& progress) {
        const ObservationSet set = readObservations(paths, &start);
        Found found{!set.astrometry.empty(), solves, set.size()};
        const FitRequest request{solves ? start.fit.free : Names(), start.fit.jitter && !found.isAstrometry,
                                 parseLeftOut(start.fit.leftOut)};
        if (solves || !found.isAstrometry)
            found.result =
                std::make_shared<FitResult>(orrery::fit(set, found.isAstrometry ? nullptr : &start, request, progress));
        return found;
    };
    // A job that has been replaced may still end, and then has nothing to say.
    const auto done = [=, this](Found found) {
        if (number != m_launches)
            return;
        m_job.reset();
        showFound(std::move(found));
    };
    setJob(m_document.jobs().run(
        solves ? Ui::tr("Fitting") : Ui::tr("Reading observations"), this, work, done, [=, this](const Error& error) {
            if (number != m_launches)
                return;
            setJob(nullptr);
            m_problem->report(error.cause() == Error::Cause::cancelled ? QString() : qs(error.what()));
        }));
}

void FitPanel::showFound(Found found) {
    m_found = std::move(found);
    setJob(m_job);
    QStringList names;
    for (const std::string& path : pathsOf(m_document.settings().fit))
        names << QFileInfo(qs(path)).fileName();
    m_files->setText(names.empty() ? Ui::tr("No observations") : names.join(", "));
    m_files->setToolTip(plainTip(names.join(u'\n')));
    m_jitter->setEnabled(result() &&
                         std::ranges::count(result()->residuals, FitResidual::Kind::velocity, &FitResidual::kind) > 0);
    m_parameters->list(m_document.settings(), m_found.isAstrometry, result(), m_document.shownUnits());
    const QString chosen = m_subject->currentText();
    m_subject->clear();
    m_subject->setEnabled(result() != nullptr);
    m_summary->setText(result() ? summaryLineOf(*result()) : QString());
    if (!result())
        return m_plot->showHint(
            m_found.observations > 0
                ? Ui::tr("%1 observations are read. Press Fit observations.").arg(m_found.observations)
                : Ui::tr("Drop a file of astrometry, transit times or radial velocities here."));
    for (const FitPlot::Subject& subject : FitPlot::subjectsOf(*result()))
        m_subject->addItem(subject.title);
    m_subject->setCurrentIndex(std::max(0, m_subject->findText(chosen)));
    showPlot();
    Names notes = warningsOf(*result());
    notes.insert(notes.end(), result()->notes.begin(), result()->notes.end());
    m_problem->report(qs(joined(notes, "\n")));
}

void FitPanel::showPlot() {
    m_plot->plot(*result(), FitPlot::subjectsOf(*result()).at(m_subject->currentIndex()));
}

void FitPanel::apply() {
    if (isBusy() || !m_found.isSolved)
        return emit m_document.notice(Ui::tr("There is no fit to apply yet."));
    const Found found = m_found;
    Scenario best = found.result->scenario;
    best.fit = m_document.settings().fit;
    const bool isNew = found.isAstrometry && m_document.settings().bodies.find(best.view.selected) < 0;
    m_problem->attempt([&] {
        m_document.edit(Ui::tr("Apply the fit"), Effect::placement, [&](Scenario& scenario) { scenario = best; });
        if (isNew)
            m_document.setView(best.view);
        m_version = m_document.version();
    });
    // The edit has started a new comparison with the observations. Cancel it, since the fit's own result says more.
    cancel();
    ++m_launches;
    m_job.reset();
    showFound(found);
}

void FitPanel::askAndSave() {
    if (!result())
        return emit m_document.notice(Ui::tr("There is no fit to export yet."));
    const QString path = askSavePath(this, Ui::tr("Export the residuals"), {"csv", "pdf", "svg", "png", "py"});
    m_problem->attempt([&] {
        if (path.endsWith(u".csv", Qt::CaseInsensitive) && result())
            writeFile(path.toStdString(), csvOf(residualRows(*result())));
        else if (!path.isEmpty())
            saveFigures({m_plot->figure()}, path);
    });
}

} // namespace orrery
