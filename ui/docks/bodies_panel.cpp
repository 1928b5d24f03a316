#include "ui/docks/bodies_panel.h"

#include "core/formats/tables/columns.h"
#include "ui/docks/body_clipboard.h"
#include "ui/docks/import_dialog.h"
#include "ui/widgets/property_form.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

#include <numeric>

namespace orrery {
namespace {

bool hasHeaderOfBodies(const CellTexts& texts) {
    for (const QStringList& row :
         std::span(texts).first(std::min<std::size_t>(texts.size(), 3))) { // under a title, too
        std::vector<std::string> cells;
        for (const QString& cell : row.size() > 1 ? row : QString(row[0]).replace(u';', u',').split(u','))
            cells.push_back(cell.toStdString());
        if (cells.size() > 1 && placesBodies(recogniseColumns(cells)))
            return true;
    }
    return false;
}

} // namespace

BodiesPanel::BodiesPanel(Document& document)
    : m_document(document), m_problem(new ProblemLabel), m_count(plainLabel()), m_search(new QLineEdit),
      m_model(document, [this](const QModelIndex& cell, const QString& text) { return enter(cell, text); }),
      m_table(new SheetView(m_model)), m_contextMenu(new QMenu(this)) {
    m_table->setObjectName("bodies");
    for (QTableView* view : m_table->findChildren<QTableView*>() + QList<QTableView*>{m_table})
        view->setAccessibleName(Ui::tr("Bodies"));
    QHeaderView& header = *m_table->horizontalHeader();
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    m_count->setObjectName("shownCount");
    m_count->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(3);
    for (QWidget* part : std::initializer_list<QWidget*>{makeControls(), m_table, m_count, m_problem})
        layout->addWidget(part);

    connect(&m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        for (int column = 0; column < m_model.columnCount(); ++column)
            if (m_table->columnWidth(column) != m_fittedWidths.value(column))
                m_chosenWidths[column] = m_table->columnWidth(column);
    });
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    header.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        m_table->setFocus();
        m_contextMenu->popup(m_table->viewport()->mapToGlobal(at));
    });
    connect(&header, &QWidget::customContextMenuRequested, this,
            [this, &header](QPoint at) { findChild<QToolButton*>("columns")->menu()->popup(header.mapToGlobal(at)); });
    document.playback().keepFresh(this, 250, [this] {
        if (isVisible() && &m_model.snapshot() != m_document.snapshot().get())
            refresh();
    });
    connect(&document, &Document::revised, this, &BodiesPanel::refresh);
    connect(&document, &Document::viewChanged, this, [this, columns = std::string()]() mutable {
        if (std::exchange(columns, m_document.view().columns) != m_document.view().columns)
            refresh();
    });
    connect(&document, &Document::opened, this, [this] {
        m_search->clear();
        filter();
    });
    connect(&document.selection(), &Selection::changed, this, &BodiesPanel::showSelection);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        showSelection();
        m_count->setText(Ui::tr("Listed: %1 of %2").arg(m_model.rowCount()).arg(m_model.snapshot().state.size()));
        m_count->setVisible(m_model.isFiltered());
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BodiesPanel::takeSelection);
    fitColumns();
}

QWidget* BodiesPanel::makeControls() {
    m_search->setObjectName("bodySearch");
    m_search->setAccessibleName(Ui::tr("Search"));
    m_search->setPlaceholderText(Ui::tr("Search, or a > 2 au and e < 0.1"));
    m_search->setToolTip(
        plainTip(Ui::tr("A part of a name, or a condition on any columns, such as “a > 2 au and e < 0.1” or "
                        "“parent = Jupiter”. Point at a column's header for its key.")));
    m_search->setClearButtonEnabled(true);
    auto* pause = new QTimer(this); // so that a half-typed condition is neither run nor refused
    pause->setSingleShot(true);
    connect(m_search, &QLineEdit::textEdited, pause, [=] { pause->start(350); });
    connect(pause, &QTimer::timeout, this, &BodiesPanel::filter);
    connect(m_search, &QLineEdit::editingFinished, this, [=, this] {
        if (pause->isActive()) {
            pause->stop();
            filter();
        }
    });
    connect(m_search, &QLineEdit::returnPressed, this, [=, this] {
        pause->stop();
        filter();
        if (!m_problem->isHidden())
            return;
        m_table->setFocus();
        if (m_model.rowCount() > 0)
            m_table->setCurrentIndex(m_model.index(0, 0));
    });

    auto* kind = described(new QComboBox, Ui::tr("Show state vectors or orbital elements"));
    kind->setObjectName("tableKind");
    kind->addItems({Ui::tr("State vectors"), Ui::tr("Elements")});
    connect(kind, &QComboBox::activated, this, [this](int index) {
        m_document.changeView(
            [&](ViewSettings& view) { view.columns = index == 1 ? m_document.kind().elementColumns : ""; });
    });
    connect(&m_document, &Document::viewChanged, kind,
            [=, this] { kind->setCurrentIndex(m_document.showsElements() ? 1 : 0); });
    QToolButton* columns = menuButton("columns", Ui::tr("Columns"),
                                      Ui::tr("Choose the columns, and the units of the table and the plots."));
    connect(columns->menu(), &QMenu::aboutToShow, this, [=, this] { fillColumnsMenu(*columns->menu()); });
    QToolButton* add = menuButton("addMenu", Ui::tr("Add"), Ui::tr("Add a body on a circular orbit."));
    m_addMenu = add->menu();
    connect(&m_document, &Document::opened, this, [=, this] {
        kind->setVisible(m_document.kind().elementColumns != nullptr);
        add->setVisible(m_document.kind().hasBodies());
    });
    QHBoxLayout* row = rowOf({m_search, kind, columns, add});
    row->setStretch(0, 1);
    row->setSpacing(3);
    row->setContentsMargins({});
    auto* controls = new QWidget;
    controls->setLayout(row);
    return controls;
}

void BodiesPanel::fillColumnsMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!m_document.settings().units.isDimensionless())
        addUnitsMenu(*menu.addMenu(Ui::tr("Units")));
    if (!m_document.kind().hasBodies())
        return;
    menu.addSeparator();
    QMenu *own = menu.addMenu(Ui::tr("Body")), *orbit = menu.addMenu(Ui::tr("Elements")),
          *state = menu.addMenu(Ui::tr("State vector"));
    Names shown;
    for (int column = 0; column < m_model.columnCount(); ++column)
        shown.push_back(m_model.fieldAt(column).info.key);
    for (const BodyField& field : bodyFields()) {
        Names toggled = shown;
        const bool isShown = std::erase(toggled, field.info.key) > 0;
        if (!isShown)
            toggled.push_back(field.info.key);
        QAction* entry = (field.element                        ? orbit
                          : field.role == BodyField::Role::own ? own
                                                               : state)
                             ->addAction(qs(field.info.label), this, [this, keys = joined(toggled, " ")] {
                                 m_document.changeView([&](ViewSettings& view) { view.columns = keys; });
                             });
        entry->setCheckable(true);
        entry->setChecked(isShown);
        entry->setEnabled(field.info.key != "name");
    }
}

void BodiesPanel::addUnitsMenu(QMenu& menu) {
    const auto addUnits = [&](const QString& name, std::string ShownUnits::*which,
                              const std::vector<std::string>& symbols) {
        QMenu* list = menu.addMenu(name);
        for (const std::string& symbol : symbols) {
            QAction* action = list->addAction(qs(symbol), this, [=, this] {
                ShownUnits shown = m_document.shownUnits();
                shown.*which = symbol;
                m_document.setShownUnits(shown);
            });
            action->setCheckable(true);
            action->setChecked(m_document.shownUnits().*which == symbol);
        }
    };
    addUnits(Ui::tr("Unit of length"), &ShownUnits::length, unitSymbols(dimension::length));
    addUnits(Ui::tr("Unit of speed"), &ShownUnits::speed, {"m/s", "km/s", "km/h", "au/d", "au/yr", "pc/Myr"});
    addUnits(Ui::tr("Unit of mass"), &ShownUnits::mass, unitSymbols(dimension::mass));
    addUnits(Ui::tr("Unit of time"), &ShownUnits::time, unitSymbols(dimension::time));
}

void BodiesPanel::refresh() {
    if (m_table->isTyping() && m_model.snapshot().state.size() != m_document.snapshot()->state.size())
        return; // new rows, as after a collision, would close the editor
    m_model.refresh();
    m_table->repaintCells();
}

/// Wide enough for a sample of the names, up to a length that leaves room for the other columns.
int BodiesPanel::widthOfNames() const {
    int width = 0;
    for (int row = m_model.rowCount() - 1; row >= 0; row -= 1 + m_model.rowCount() / 100)
        width = std::max(width, m_table->sizeHintForIndex(m_model.index(row, 0)).width() + 2);
    return std::min(width, 22 * fontMetrics().horizontalAdvance(u'0'));
}

/// A column that the user has resized keeps its width until the columns change.
void BodiesPanel::fitColumns() {
    QHeaderView& header = *m_table->horizontalHeader();
    QStringList titles;
    for (int column = 0; column < m_model.columnCount(); ++column)
        titles << m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    if (titles != m_titles)
        m_chosenWidths.clear();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const PropertyInfo& info = m_model.fieldAt(column).info;
        const char* widest = column == 0                          ? "Mercury 1234"
                             : info.isMoment                      ? "2000-01-01 00:00:00 TDB"
                             : info.dimension == dimension::angle ? "0.00012"
                                                                  : "-0.0001234";
        m_fittedWidths[column] =
            std::max({fontMetrics().horizontalAdvance(widest) + 14,
                      fontMetrics().horizontalAdvance(titles[column]) + 14, column == 0 ? widthOfNames() : 0});
        header.resizeSection(column, m_chosenWidths.value(column, m_fittedWidths[column]));
    }
    m_titles = titles;
    const QSignalBlocker quiet(header);
    header.setSortIndicator(m_model.sortColumn(), header.sortIndicatorOrder());
}

void BodiesPanel::filter() {
    m_search->setModified(false);
    if (!m_problem->attempt([&] { m_model.setFilter(m_search->text()); }) || m_document.selection().ids().size() < 2)
        return;
    std::vector<BodyId> listed; // so that no command reaches a crowd that cannot be seen
    for (const int row : selectedRows())
        listed.push_back(m_model.idAt(row));
    m_document.selection().set(std::move(listed));
}

void BodiesPanel::search() {
    m_search->setFocus();
    m_search->selectAll();
}

std::vector<int> BodiesPanel::selectedRows() const {
    std::vector<int> rows;
    for (const BodyId id : m_document.selection().ids())
        if (const int row = m_model.tableRow(m_document.selection().rowOf(id)); row >= 0)
            rows.push_back(row);
    std::ranges::sort(rows);
    return rows;
}

/// Bodies that are selected elsewhere are tinted, and no cells are selected, as thousands of ranges would be slow.
void BodiesPanel::showSelection() {
    m_model.markSelected();
    m_table->repaintCells();
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const std::vector<int> rows = selectedRows();
    const int column = std::max(0, m_table->currentIndex().column());
    m_table->selectionModel()->setCurrentIndex(rows.empty() ? QModelIndex() : m_model.index(rows[0], column),
                                               QItemSelectionModel::Clear);
    m_table->clearSelection();
}

void BodiesPanel::takeSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<BodyId> ids;
    std::vector<bool> taken(m_model.rowCount(), false);
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(), last = range.bottom(); row <= last; taken[row++] = true)
            if (!taken[row])
                ids.push_back(m_model.idAt(row));
    m_document.selection().set(std::move(ids));
}

Cells BodiesPanel::chosenCells() const {
    Cells cells = m_table->selectedCells();
    if (const std::vector<int> rows = cells.empty() ? selectedRows() : std::vector<int>(); !rows.empty())
        cells[std::max(0, m_table->currentIndex().column())] = rows;
    if (cells.empty())
        throw Error(Ui::tr("Select some cells first.").toStdString());
    return cells;
}

bool BodiesPanel::change(const std::function<std::vector<FieldChange>()>& changes) {
    return m_problem->attempt([&] {
        if (m_document.kind().hasBodies())
            changeBodies(m_document, changes());
    });
}

/// In whole rows, only the column that was typed in is meant.
bool BodiesPanel::enter(const QModelIndex& cell, const QString& text) {
    Cells cells = m_table->cellsBeingTyped();
    if (cells.empty())
        cells[cell.column()] = selectedRows();
    if (areWholeRows(cells))
        cells = {{cell.column(), cells[cell.column()]}};
    if (!std::ranges::binary_search(cells[cell.column()], cell.row()))
        cells = {{cell.column(), {cell.row()}}};
    return change([&] { return typedInto(m_model, cells, text); });
}

void BodiesPanel::addBody() {
    m_problem->attempt([&] { orrery::addBody(m_document, newOuterBody(m_document)); });
}

void BodiesPanel::copy() {
    refresh();
    const Cells cells = m_table->selectedCells();
    if (!isWorkedIn() || cells.empty() || areWholeRows(cells))
        return copyBodies();
    m_problem->attempt([&] { QGuiApplication::clipboard()->setText(textOfCells(m_model, cells)); });
}

void BodiesPanel::copyBodies() {
    refresh();
    std::vector<int> listed = selectedRows();
    if (listed.empty()) {
        listed.resize(m_model.rowCount());
        std::iota(listed.begin(), listed.end(), 0);
    }
    std::vector<Index> rows;
    rows.reserve(listed.size());
    for (const int row : listed)
        rows.push_back(m_model.bodyRow(row));
    orrery::copyBodies(m_document, m_model, rows);
    emit m_document.notice(Ui::tr("Bodies copied: %1.").arg(rows.size()));
}

void BodiesPanel::cut() {
    const Cells cells = m_table->selectedCells();
    const bool ofBodies = !isWorkedIn() || cells.empty() || areWholeRows(cells);
    m_problem->report({});
    if (ofBodies && selectedRows().empty())
        return;
    copy();
    if (ofBodies) {
        std::vector<BodyId> copied;
        for (const int row : selectedRows())
            copied.push_back(m_model.idAt(row));
        m_document.selection().set(std::move(copied));
        m_problem->attempt([&] { deleteSelection(m_document); });
    } else if (m_problem->isHidden()) {
        clearCells();
    }
}

void BodiesPanel::paste() {
    if (const std::shared_ptr<const Table> bodies = copiedBodies())
        return openImportTable(m_document, this, Ui::tr("Clipboard"), bodies);
    const QString text = QGuiApplication::clipboard()->text();
    m_problem->attempt([&] {
        const bool inCells = isWorkedIn() && !selectedRows().empty();
        const CellTexts texts = inCells ? cellsOfText(text) : CellTexts();
        const Cells cells = inCells ? chosenCells() : Cells();
        // Lines of commas or blanks in the names' column are a table of some other format.
        const auto isRecord = [](const QStringList& row) {
            return row.size() == 1 && (row[0].count(u',') + row[0].count(u';') > 1 || row[0].count(u' ') > 5);
        };
        if (!inCells || hasHeaderOfBodies(texts) || (cells.begin()->first == 0 && std::ranges::any_of(texts, isRecord)))
            return openImportDialog(m_document, this, Ui::tr("Clipboard"),
                                    [whole = text.toStdString()] { return whole; });
        changeBodies(m_document, pastedInto(m_model, cells, texts));
    });
}

void BodiesPanel::clearCells() {
    change([&] { return cleared(m_model, chosenCells()); });
}

void BodiesPanel::fillDown() {
    refresh();
    change([&] { return filledDown(m_model, chosenCells()); });
}

void BodiesPanel::fillSeries() {
    m_problem->attempt([&] {
        m_document.playback().setPlaying(false); // or the rows could change under the dialog
        refresh();
        const Cells cells = chosenCells();
        const auto& [column, rows] = *cells.begin();
        if (cells.size() > 1 || rows.size() < 2 ||
            !std::holds_alternative<double>(m_model.fieldAt(column).info.standard))
            throw Error(Ui::tr("Select two or more cells in one column of numbers.").toStdString());
        const auto values = std::make_shared<std::array<Value, 3>>(
            std::array{m_model.valueAt(rows.front(), column), m_model.valueAt(rows.back(), column), Value(false)});
        std::array infos{m_model.fieldAt(column).info, m_model.fieldAt(column).info, PropertyInfo{.kind = Kind::flag}};
        auto* form = new PropertyForm([this]() -> const Scenario& { return m_document.settings(); });
        for (int k = 0;
             const auto& [key, label] :
             {std::pair{"first", Ui::tr("First")}, {"last", Ui::tr("Last")}, {"ratios", Ui::tr("In equal ratios")}}) {
            std::tie(infos[k].key, infos[k].label) = std::pair(key, label.toStdString());
            form->add({.info = infos[k],
                       .get = [=] { return (*values)[k]; },
                       .set = [=](const Value& value) { (*values)[k] = value; },
                       .unit = m_model.unitAt(cells.begin()->first)});
            ++k;
        }
        form->refresh();
        form->setMinimumWidth(320);
        openDialog(this, Ui::tr("Fill a series: %1").arg(qs(m_model.fieldAt(column).info.label)), form,
                   [=, this, count = m_model.rowCount()] {
                       const auto& [first, last, ratios] = *values;
                       if (count != m_model.rowCount() || std::isnan(std::get<double>(first) + std::get<double>(last)))
                           throw Error(Ui::tr("Select two or more cells in one column of numbers.").toStdString());
                       changeBodies(m_document, filledSeries(m_model, cells, std::get<double>(first),
                                                             std::get<double>(last), std::get<bool>(ratios)));
                   });
    });
}

} // namespace orrery
