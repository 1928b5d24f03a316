#include "ui/docks/import_dialog.h"

#include "core/formats/tables/import.h"
#include "ui/document/body_edits.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/results_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace orrery {
namespace {

class ImportPreview : public QWidget {
public:
    ImportPreview(Document& document, std::function<std::string()> read)
        : m_document(document), m_read(std::move(read)) {
        if (document.settings().units.isDimensionless())
            m_options.bareUnits = Units::nbody();
        auto* comma = described(new QComboBox, Ui::tr("Decimal mark"));
        comma->addItems({Ui::tr("Decimal mark: detect"), Ui::tr("Decimal comma"), Ui::tr("Decimal point")});
        connect(comma, &QComboBox::activated, this, [this](int index) {
            m_options.comma = static_cast<Comma>(index);
            reread();
        });
        m_remarks->setReadOnly(true);
        m_remarks->setMaximumHeight(6 * fontMetrics().lineSpacing());
        m_skip->setObjectName("skip");
        m_replace->setObjectName("replace");
        m_summary->setObjectName("summary");
        auto* layout = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{m_summary, m_cells, m_remarks})
            layout->addWidget(part);
        layout->addLayout(rowOf({comma, m_skip, m_replace}));
        setMinimumSize(780, 420);
        reread();
    }

    void start(QWidget* window) {
        if (!m_table)
            throw Error(m_summary->text().toStdString());
        if (!m_table->columnProblem.empty())
            throw Error(m_table->columnProblem);
        if (m_table->problemCount > 0 && !m_skip->isChecked())
            throw Error(m_table->problems.front());
        Scenario onto = m_document.present();
        if (onto.isCloth())
            throw Error(
                Ui::tr("Bodies cannot be added to a cloth. Start a gravity scenario with File > New.").toStdString());
        const auto ownEpoch = onto.bodies.empty() ? onto.epoch : std::nullopt;
        if (m_replace->isChecked() || onto.bodies.empty()) {
            onto.bodies = {};
            onto.epoch.reset();
            onto.time = 0;
        }
        const bool fresh = onto.bodies.empty();
        m_document.jobs().run(
            Ui::tr("Importing"), window,
            [table = m_table, onto, ownEpoch](const Progress& progress) {
                Imported imported = importTable(std::move(*table), &onto, true, progress);
                if (!imported.scenario.epoch)
                    imported.scenario.epoch = ownEpoch;
                return imported;
            },
            [&document = m_document, window, fresh, revision = m_document.revision()](const Imported& imported) {
                replaceBodies(document, Ui::tr("Import"), imported.scenario, revision);
                if (fresh)
                    document.reframe();
                reportNotes(document, window, imported.added, imported.notes);
            });
    }

private:
    void reread() {
        m_table.reset();
        m_summary->setText(Ui::tr("Reading…"));
        if (m_job)
            m_job->cancelled = true;
        const int turn = ++m_turn;
        m_job = m_document.jobs().run(
            Ui::tr("Reading"), this,
            [read = m_read, options = m_options](const Progress& progress) {
                return std::make_shared<Table>(readTable(read(), options, progress));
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
        m_summary->setText(Ui::tr("%1. Good rows: %2. Bad rows: %3.")
                               .arg(qs(m_table->format))
                               .arg(m_table->records.size())
                               .arg(m_table->problemCount));
        m_remarks->setPlainText(
            qs(joined({m_table->columnProblem, joined(m_table->problems, "\n"), joined(m_table->notes, "\n")}, "\n"))
                .trimmed());
        m_skip->setEnabled(m_table->problemCount > 0);
        if (m_table->columns.empty())
            showRecords();
        else if (m_options.columns.empty())
            showColumns();
    }

    void showRecords() {
        QList<QStringList> rows;
        for (const Record& record :
             std::span(m_table->records).first(std::min<std::size_t>(50, m_table->records.size())))
            rows << QStringList{
                qs(record.body.name), qs(record.body.parent),
                shownQuantity(record.body.mass, dimension::mass, m_table->units),
                shownQuantity(record.orbit ? record.orbit->a.value_or(NAN) : record.body.motion.position.norm(),
                              dimension::length, m_table->units)};
        m_cells->show({Ui::tr("Name"), Ui::tr("Parent"), Ui::tr("Mass"), Ui::tr("Distance")}, rows);
    }

    /// The first two rows hold what each column means, and its unit.
    void showColumns() {
        m_options.columns = m_table->columns;
        QStringList header;
        for (const Column& column : m_options.columns)
            header << qs(column.header);
        QList<QStringList> rows(2, QStringList(header.size()));
        for (const auto& cells : m_table->sample) {
            rows.emplaceBack(header.size());
            for (qsizetype k = 0; k < std::min(header.size(), static_cast<qsizetype>(cells.size())); ++k)
                rows.back()[k] = qs(excerpt(cells[k]));
        }
        m_cells->show(header, rows);
        for (int k = 0; k < header.size(); ++k) {
            auto* meaning = described(new QComboBox, Ui::tr("What this column holds"));
            for (const FieldInfo& field : fields())
                meaning->addItem(qs(field.label));
            meaning->setCurrentIndex(static_cast<int>(m_options.columns[k].field));
            auto* unit = described(new QLineEdit(qs(m_options.columns[k].unit)), Ui::tr("Unit"));
            unit->setPlaceholderText(Ui::tr("Unit"));
            const auto correct = [=, this] {
                m_options.columns[k].field = static_cast<Field>(meaning->currentIndex());
                m_options.columns[k].unit = unit->text().trimmed().toStdString();
                reread();
            };
            connect(meaning, &QComboBox::activated, this, correct);
            connect(unit, &QLineEdit::textEdited, this, correct);
            m_cells->setIndexWidget(m_cells->cells().index(0, k), meaning);
            m_cells->setIndexWidget(m_cells->cells().index(1, k), unit);
            m_cells->setColumnWidth(k, std::max({90, fontMetrics().horizontalAdvance(meaning->currentText()) + 36,
                                                 m_cells->columnWidth(k)}));
        }
    }

    Document& m_document;
    std::function<std::string()> m_read;
    TableOptions m_options;
    std::shared_ptr<Table> m_table;
    Jobs::Handle m_job;
    int m_turn = 0;
    QLabel* m_summary = plainLabel();
    ResultsTable* m_cells = new ResultsTable(Ui::tr("Preview"));
    QPlainTextEdit* m_remarks = described(new QPlainTextEdit, Ui::tr("Problems and assumptions"));
    QCheckBox* m_skip = new QCheckBox(Ui::tr("Leave out the bad rows"));
    QCheckBox* m_replace = new QCheckBox(Ui::tr("Replace the present bodies"));
};

} // namespace

void openImportDialog(Document& document, QWidget* parent, const QString& source,
                      const std::function<std::string()>& read) {
    auto* preview = new ImportPreview(document, read);
    openDialog(parent, Ui::tr("Import: %1").arg(source), preview, [=] { preview->start(parent->window()); });
}

void reportNotes(Document& document, QWidget* parent, Index added, const std::vector<std::string>& notes) {
    const QString summary = Ui::tr("Bodies added: %1.").arg(added), all = qs(joined(notes, "\n"));
    emit document.notice(summary);
    if (!notes.empty())
        showMessage(parent, summary + "\n\n" + all.section(u'\n', 0, 3).left(600), notes.size() > 4 ? all : "", false);
}

} // namespace orrery
