#include "ui/docks/import_dialog.h"

#include "core/base/dates.h"
#include "core/formats/tables/designation.h"
#include "core/formats/tables/questions.h"
#include "core/studies/import/ephemeris.h"
#include "core/studies/import/import.h"
#include "ui/docks/import_parents.h"
#include "ui/docks/import_tables.h"
#include "ui/document/body_edits.h"
#include "ui/widgets/prompts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace orrery {
namespace {

using TableSource = std::function<Table(const TableOptions&, const Progress&)>;

void showTrack(Document& document, QWidget* window, const Imported& imported) {
    const Scenario& scenario = imported.scenario;
    document.jobs().run(
        Ui::tr("Comparing with the table"), window,
        [scenario, track = imported.track](const Progress& progress) {
            return compareWithTrack(scenario, track, progress);
        },
        [window, scenario](const std::vector<TrackPoint>& points) {
            QList<QStringList> rows;
            for (std::size_t k = 0; k < points.size(); k += points.size() / 500 + 1)
                rows << QStringList{
                    qs(formatDateBriefly(scenario.dateAt(points[k].time))), qs(points[k].name),
                    shownQuantity(points[k].tabled.norm(), dimension::length, scenario.units),
                    shownQuantity((points[k].simulated - points[k].tabled).norm(), dimension::length, scenario.units)};
            auto* table = new ResultsTable(Ui::tr("The run beside the table"));
            table->setObjectName("trackRows");
            table->show({Ui::tr("Date"), Ui::tr("Name"), Ui::tr("From the centre"), Ui::tr("From the run")}, rows);
            auto* content = new QWidget;
            auto* layout = new QVBoxLayout(content);
            layout->addWidget(plainLabel(qs(describeTrack(points, scenario))));
            layout->addWidget(table);
            content->setMinimumSize(520, 360);
            openDialog(window, Ui::tr("The run beside the table"), content, {});
        });
}

/// An empty scenario keeps its settings. Those of a full one, such as its step or softening, go with its bodies.
Imported importAfresh(Table table, Scenario present, const Progress& progress) {
    if (!present.bodies.empty() || present.units.isDimensionless() != table.units.isDimensionless())
        return importTable(std::move(table), nullptr, true, progress);
    const std::optional<double> epoch = std::exchange(present.epoch, std::nullopt);
    present.time = 0;
    const bool ecliptic = !table.equatorial; // an epoch implies ecliptic axes, so only such a table may keep it
    Imported imported = importTable(std::move(table), &present, true, progress);
    if (!imported.scenario.epoch && ecliptic)
        imported.scenario.epoch = epoch;
    return imported;
}

/// The bodies that come along with a table's own, such as a Sun, as an import of its first rows shows.
QStringList companionsOf(const Table& sample, const Scenario& present, bool fresh, const Progress& progress) {
    const Imported trial =
        fresh ? importAfresh(sample, present, progress) : importTable(sample, &present, true, progress);
    BodyList own;
    for (const Record& record : sample.records)
        own.add(record.body);
    const KnownBodies known(own);
    QStringList names;
    for (Index row = trial.scenario.bodies.size() - trial.added; row < trial.scenario.bodies.size(); ++row) {
        const std::string& name = trial.scenario.bodies[row].name;
        const auto isOwn = [&](const Record& record) { return lowered(name).starts_with(lowered(record.body.name)); };
        if (known.find(name) < 0 && std::ranges::none_of(sample.records, isOwn))
            names << shownName(name);
    }
    return names;
}

class ImportPreview : public QWidget {
public:
    ImportPreview(Document& document, TableSource source) : m_document(document), m_source(std::move(source)) {
        m_remarks->setReadOnly(true);
        m_remarks->setFixedHeight(5 * fontMetrics().lineSpacing());
        for (const auto& [widget, name] :
             std::initializer_list<std::pair<QWidget*, const char*>>{{m_skip, "skip"},
                                                                     {m_replace, "replace"},
                                                                     {m_summary, "summary"},
                                                                     {m_remarks, "remarks"},
                                                                     {m_system, "system"},
                                                                     {m_existing, "existing"},
                                                                     {m_track, "track"},
                                                                     {m_columns, "columns"},
                                                                     {m_bodies, "firstBodies"},
                                                                     {m_snapshot, "snapshot"}})
            widget->setObjectName(name);
        m_existing->addItems(
            {Ui::tr("Keep a body that is here already"), Ui::tr("Replace a body that is here already")});
        connect(m_replace, &QCheckBox::toggled, m_existing, &QWidget::setDisabled);
        connect(m_replace, &QCheckBox::toggled, this, [this] { askAboutParents(); });
        m_companions->setObjectName("companions");
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_summary);
        layout->addLayout(makeReadingRow());
        layout->addWidget(m_columns, 1);
        layout->addWidget(m_bodies, 1);
        layout->addWidget(m_companions);
        layout->addWidget(m_parents);
        layout->addWidget(m_remarks);
        layout->addLayout(rowOf({m_replace, m_existing}));
        layout->addLayout(rowOf({m_skip, m_track}));
        for (QWidget* part : std::initializer_list<QWidget*>{m_system, m_track, m_columns, m_snapshot, m_companions})
            part->hide();
        setMinimumSize(860, 540);
        reread();
    }

    ~ImportPreview() override {
        if (m_trial)
            m_trial->cancelled = true;
    }

    void start(QWidget* window) {
        if (!m_table)
            throw Error(m_summary->text().toStdString());
        if (!m_table->columnProblem.empty())
            throw Error(m_table->columnProblem);
        if (m_table->problemCount > 0 && !m_skip->isChecked())
            throw Error(m_table->problems.front());
        const Scenario present = m_document.present();
        if (present.isCloth())
            throw Error(
                Ui::tr("Bodies cannot be added to a cloth. Start a gravity scenario with File > New.").toStdString());
        const bool fresh = m_replace->isChecked() || present.bodies.empty();
        applyAnswers(*m_table, m_parents->answers());
        m_table->existing = static_cast<Existing>(m_existing->currentIndex());
        m_document.jobs().run(
            Ui::tr("Importing"), window,
            [table = m_table, present, fresh](const Progress& progress) {
                return fresh ? importAfresh(std::move(*table), present, progress)
                             : importTable(std::move(*table), &present, true, progress);
            },
            [&document = m_document, window, fresh, compare = m_track->isChecked(),
             revision = m_document.revision()](const Imported& imported) {
                if (fresh && revision == document.revision())
                    document.edit(Ui::tr("Import"), Effect::placement, [&](Scenario& s) { s = imported.scenario; });
                else
                    replaceBodies(document, Ui::tr("Import"), imported.scenario, revision);
                if (imported.aimed)
                    document.changeView([&](ViewSettings& view) { view = imported.scenario.view; });
                if (fresh && (!imported.aimed || imported.scenario.view.distance == 0))
                    document.reframe();
                reportNotes(document, window, imported.added, imported.notes);
                if (compare)
                    showTrack(document, window, imported);
            });
    }

private:
    QLayout* makeReadingRow() {
        auto* comma = described(new QComboBox, Ui::tr("Decimal mark"));
        comma->addItems({Ui::tr("Decimal mark: detect"), Ui::tr("Decimal comma"), Ui::tr("Decimal point")});
        connect(comma, &QComboBox::activated, this, [this](int index) {
            m_options.comma = static_cast<Comma>(index);
            reread();
        });
        auto* units = described(new QComboBox, Ui::tr("The units of numbers that name none"));
        units->setObjectName("units");
        units->addItem(Ui::tr("Units: as the file says"));
        units->addItem(Ui::tr("No units (G = 1)"), "nbody");
        for (const char* system : {"m, s, kg", "km, s, kg", "au, d, Msun", "au, yr, Msun", "pc, Myr, Msun"})
            units->addItem(system, system);
        const auto chooseUnits = [this, units](int index) {
            m_options.bareUnits.reset();
            if (index > 0)
                m_options.bareUnits = parseUnitSystem(units->itemData(index).toString().toStdString());
        };
        units->setCurrentIndex(m_document.settings().units.isDimensionless() ? 1 : 0);
        chooseUnits(units->currentIndex());
        connect(units, &QComboBox::activated, this, [this, chooseUnits](int index) {
            chooseUnits(index);
            reread();
        });
        m_system->setEditable(true); // the archive has thousands
        m_system->setInsertPolicy(QComboBox::NoInsert);
        m_system->completer()->setCompletionMode(QCompleter::PopupCompletion);
        m_system->completer()->setFilterMode(Qt::MatchContains);
        m_system->lineEdit()->setPlaceholderText(Ui::tr("Choose a system"));
        connect(m_system, &QComboBox::activated, this, [this](int index) {
            m_options.system = m_system->itemText(index).toStdString();
            reread();
        });
        return rowOf({m_system, m_snapshot, units, comma});
    }

    void reread() {
        m_table.reset();
        m_summary->setText(Ui::tr("Reading…"));
        m_options.columns = m_columns->columns();
        if (m_job)
            m_job->cancelled = true;
        const int turn = ++m_turn;
        m_job = m_document.jobs().run(
            Ui::tr("Reading"), this,
            [source = m_source, options = m_options, onto = m_document.settings()](const Progress& progress) {
                auto table = std::make_shared<Table>(source(options, progress));
                try {
                    questionScale(*table, onto.isCloth() ? nullptr : &onto);
                } catch (const Error& error) {
                    table->columnProblem = error.what();
                }
                return table;
            },
            [this, turn](std::shared_ptr<Table> table) {
                if (turn == m_turn)
                    showTable(std::move(table));
            },
            [this, turn](const Error& error) {
                if (turn == m_turn)
                    m_summary->setText(qs(error.what()));
            });
    }

    void showTable(std::shared_ptr<Table> table) {
        m_table = std::move(table);
        m_summary->setText(m_table->columnProblem.empty()
                               ? Ui::tr("%1. Good rows: %2. Bad rows: %3.")
                                     .arg(qs(m_table->format))
                                     .arg(m_table->records.size())
                                     .arg(m_table->problemCount)
                               : Ui::tr("%1. It needs an answer: see the note below.").arg(qs(m_table->format)));
        const QString remarks =
            qs(joined({m_table->columnProblem, joined(m_table->problems, "\n"), joined(m_table->notes, "\n")}, "\n"))
                .trimmed();
        m_remarks->setPlainText(remarks.left(1).toUpper() + remarks.mid(1));
        m_skip->setEnabled(m_table->problemCount > 0);
        m_track->setVisible(m_table->ephemeris && m_table->records.size() > 1);
        m_columns->setVisible(!m_table->columns.empty());
        m_columns->showColumns(
            *m_table, m_options.bareUnits.value_or(m_table->units.isDimensionless() ? m_table->units : Units()));
        m_snapshot->setVisible(m_columns->mayBeSnapshot());
        showFirstBodies(*m_bodies, *m_table);
        const bool first = !std::exchange(m_shown, true);
        if (first)
            m_replace->setChecked(m_table->wholeSystem);
        askAboutParents();
        if (!first)
            return;
        for (const std::string& system : m_table->systems)
            m_system->addItem(qs(system));
        m_system->setCurrentIndex(-1);
        m_system->setVisible(m_system->count() > 1);
    }

    void askAboutParents() {
        if (!m_table)
            return;
        const Scenario& scenario = m_document.settings();
        m_parents->ask(*m_table, m_replace->isChecked() || scenario.isCloth() ? nullptr : &scenario.bodies);
        showCompanions();
    }

    /// What goes wrong here is said when the user asks for the import itself.
    void showCompanions() {
        m_companions->hide();
        if (m_trial)
            m_trial->cancelled = true;
        if (!m_table || m_table->catalog || !m_document.kind().hasBodies())
            return;
        Table sample = sampleOf(*m_table, 20);
        try {
            applyAnswers(sample, m_parents->answers());
        } catch (const Error&) {
            return;
        }
        m_trial = m_document.jobs().run(
            {}, this,
            [sample, present = m_document.presentLater(),
             fresh = m_replace->isChecked() || m_document.settings().bodies.empty()](const Progress& progress) {
                const QStringList names = companionsOf(sample, present(), fresh, progress);
                reportProgress(progress, 1);
                return names;
            },
            [this](const QStringList& names) {
                m_companions->setText(Ui::tr("These will be added as well: %1.").arg(names.join(", ")));
                m_companions->setVisible(!names.isEmpty());
            },
            [](const Error&) {});
    }

    Document& m_document;
    TableSource m_source;
    TableOptions m_options;
    std::shared_ptr<Table> m_table;
    Jobs::Handle m_job, m_trial;
    int m_turn = 0;
    bool m_shown = false;
    QLabel *m_summary = plainLabel(), *m_companions = headingLabel();
    ParentQuestions* m_parents = new ParentQuestions([this] { showCompanions(); });
    ColumnsTable* m_columns = new ColumnsTable([this] { reread(); });
    ResultsTable* m_bodies = new ResultsTable(Ui::tr("The first bodies"));
    QPlainTextEdit* m_remarks = described(new QPlainTextEdit, Ui::tr("Problems and assumptions"));
    QComboBox* m_system = described(new QComboBox, Ui::tr("Choose a system"));
    QPushButton* m_snapshot =
        button(Ui::tr("Take as m x y z vx vy vz"), Ui::tr("The usual columns of an N-body snapshot."),
               [this] { m_columns->takeAsSnapshot(); });
    QComboBox* m_existing =
        described(new QComboBox, Ui::tr("What becomes of a real body that the scenario has already."));
    QCheckBox* m_skip = new QCheckBox(Ui::tr("Leave out the bad rows"));
    QCheckBox* m_replace = new QCheckBox(Ui::tr("Replace the present bodies"));
    QCheckBox* m_track = new QCheckBox(Ui::tr("Compare the run with the later rows"));
};

void openPreview(Document& document, QWidget* parent, const QString& name, TableSource source) {
    auto* preview = new ImportPreview(document, std::move(source));
    openDialog(parent, Ui::tr("Import: %1").arg(name), preview, [=] { preview->start(parent->window()); });
}

} // namespace

void openImportDialog(Document& document, QWidget* parent, const QString& source,
                      const std::function<std::string()>& read) {
    openPreview(document, parent, source, [read](const TableOptions& options, const Progress& progress) {
        return readTable(read(), options, progress);
    });
}

void openImportFile(Document& document, QWidget* parent, const QString& path) {
    openPreview(document, parent, QFileInfo(path).fileName(),
                [path](const TableOptions& options, const Progress& progress) {
                    return readTableFile(path.toStdString(), options, progress);
                });
}

void openImportTable(Document& document, QWidget* parent, const QString& source,
                     const std::shared_ptr<const Table>& table) {
    openPreview(document, parent, source, [table](const TableOptions&, const Progress&) { return *table; });
}

void reportNotes(Document& document, QWidget* parent, Index added, const std::vector<std::string>& notes) {
    const QString summary = Ui::tr("Bodies added: %1.").arg(added), all = qs(joined(notes, "\n"));
    emit document.notice(summary);
    if (!notes.empty())
        showMessage(parent, summary + "\n\n" + all.section(u'\n', 0, 3).left(600), notes.size() > 4 ? all : "", false);
}

} // namespace orrery
