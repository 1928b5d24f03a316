#include "ui/docks/bodies_panel.h"

#include "core/formats/exports.h"
#include "core/formats/tables/columns.h"
#include "ui/docks/import_dialog.h"
#include "ui/widgets/results_table.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace orrery {
namespace {

/// While the run goes on, a cell's figure is out of date at once, so only one that was typed is written.
class TypedOnlyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        auto* edit = static_cast<QLineEdit*>(editor);
        if (!edit->isModified())
            return;
        edit->setModified(false);
        model->setData(index, edit->text());
    }
};

} // namespace

BodiesPanel::BodiesPanel(Document& document)
    : m_document(document), m_problem(new ProblemLabel),
      m_model(document, [this](const auto& work) { return m_problem->attempt(work); }), m_table(new QTableView) {
    m_table->setObjectName("bodies");
    m_table->setAccessibleName(Ui::tr("Bodies"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new TypedOnlyDelegate(this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setIconSize({9, 9});
    m_table->setShowGrid(false);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("Mass (Mearth)") + 8);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->horizontalHeader()->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    makeCompact(*m_table);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& cell) { // Enter, as F2 is taken
        if (cell.flags().testFlag(Qt::ItemIsEditable) && m_table->hasFocus())
            m_table->edit(cell);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    for (QWidget* part : std::initializer_list<QWidget*>{makeControls(), m_problem, m_table})
        layout->addWidget(part);

    document.playback().keepFresh(this, 250, [this, shown = SnapshotPtr()]() mutable {
        if (isVisible() && std::exchange(shown, m_document.snapshot()) != m_document.snapshot())
            refresh();
    });
    connect(&document, &Document::revised, this, &BodiesPanel::refresh);
    connect(&document, &Document::opened, this, [this] { m_problem->report({}); });
    connect(&document.selection(), &Selection::changed, this, &BodiesPanel::showSelection);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &BodiesPanel::showSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BodiesPanel::takeSelection);
}

QWidget* BodiesPanel::makeControls() {
    auto* kind = described(new QComboBox, Ui::tr("Show state vectors or orbital elements"));
    kind->setObjectName("tableKind");
    kind->addItems({Ui::tr("State vectors"), Ui::tr("Elements")});
    connect(kind, &QComboBox::currentIndexChanged, this, [this](int index) { m_model.showElements(index == 1); });
    const auto menuButton = [](const char* name, const QString& text, const QString& tip) {
        QPushButton* result = button(name, text, tip, [] {});
        result->setMenu(new QMenu(result));
        return result;
    };
    QPushButton* units = menuButton("units", Ui::tr("Units"), Ui::tr("The units of the table and the plots."));
    const auto addUnits = [&](const QString& name, std::string ShownUnits::*which,
                              const std::vector<std::string>& symbols) {
        QMenu* menu = units->menu()->addMenu(name);
        for (const std::string& symbol : symbols) {
            QAction* action = menu->addAction(qs(symbol), this, [=, this] {
                ShownUnits shown = m_document.shownUnits();
                shown.*which = symbol;
                m_document.setShownUnits(shown);
            });
            action->setCheckable(true);
            connect(menu, &QMenu::aboutToShow, action,
                    [=, this] { action->setChecked(m_document.shownUnits().*which == symbol); });
        }
    };
    addUnits(Ui::tr("Unit of length"), &ShownUnits::length, unitSymbols(dimension::length));
    addUnits(Ui::tr("Unit of speed"), &ShownUnits::speed, {"m/s", "km/s", "km/h", "au/d", "au/yr", "pc/Myr"});
    addUnits(Ui::tr("Unit of mass"), &ShownUnits::mass, unitSymbols(dimension::mass));
    addUnits(Ui::tr("Unit of time"), &ShownUnits::time, unitSymbols(dimension::time));
    QPushButton* add = menuButton("addMenu", Ui::tr("Add"), Ui::tr("Add a body on a circular orbit."));
    m_addMenu = add->menu();
    connect(&m_document, &Document::opened, this, [=, this] {
        units->setVisible(!m_document.settings().units.isDimensionless());
        kind->setVisible(m_document.kind().elementColumns != nullptr);
        add->setVisible(m_document.kind().hasBodies());
    });
    QHBoxLayout* row = rowOf({kind, units, add});
    row->insertStretch(2);
    row->setContentsMargins({});
    auto* controls = new QWidget;
    controls->setLayout(row);
    return controls;
}

void BodiesPanel::refresh() {
    m_model.refresh();
    m_table->viewport()->update();
}

void BodiesPanel::showSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<int> rows;
    for (const BodyId id : m_document.selection().ids())
        if (const int row = m_model.tableRow(m_document.selection().rowOf(id)); row >= 0)
            rows.push_back(row);
    if (!rows.empty())
        m_table->selectionModel()->setCurrentIndex(
            m_model.index(rows[0], std::max(0, m_table->currentIndex().column())), QItemSelectionModel::NoUpdate);
    std::ranges::sort(rows);
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        selection.select(m_model.index(rows[first], 0), m_model.index(rows[last], m_model.columnCount() - 1));
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void BodiesPanel::takeSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<BodyId> ids;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(m_document.selection().idAt(m_model.bodyRow(row)));
    m_document.selection().set(std::move(ids));
}

void BodiesPanel::addBody() {
    m_problem->attempt([&] { orrery::addBody(m_document, newOuterBody(m_document)); });
}

void BodiesPanel::copy() {
    std::vector<Index> rows;
    for (const BodyId id : m_document.selection().ids())
        if (m_document.selection().rowOf(id) >= 0)
            rows.push_back(m_document.selection().rowOf(id));
    refresh();
    QGuiApplication::clipboard()->setText(
        qs(m_model.showsElements() ? m_model.text(rows) : bodiesTable(*m_document.snapshot(), rows, '\t')));
}

void BodiesPanel::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const QModelIndex corner = m_table->currentIndex();
    m_problem->attempt([&] {
        std::vector<std::vector<std::string>> rows;
        bool fits = corner.isValid() && m_table->hasFocus() && !m_document.snapshot()->cloth;
        if (fits)
            readCsv(text, '\t', 1, [&](std::int64_t, std::span<const std::string> cells) {
                fits =
                    corner.row() + std::ssize(rows) < m_model.rowCount() &&
                    corner.column() + std::ssize(cells) <= m_model.columnCount() &&
                    !placesBodies(recogniseColumns(cells)) &&
                    (corner.column() > 0 || (cells.size() == 1 && cells[0].find_first_of(",;") == std::string::npos));
                rows.emplace_back(cells.begin(), cells.end());
                return fits;
            });
        if (!fits)
            return openImportDialog(m_document, this, Ui::tr("Clipboard"), [text] { return std::string(text); });
        std::vector<FieldChange> changes;
        for (int row = 0; row < std::ssize(rows); ++row)
            for (int column = 0; column < std::ssize(rows[row]); ++column)
                changes.push_back(m_model.change(m_model.index(corner.row() + row, corner.column() + column),
                                                 qs(unguarded(rows[row][column]))));
        changeBodies(m_document, changes);
    });
}

} // namespace orrery
