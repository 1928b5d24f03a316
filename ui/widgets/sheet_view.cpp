#include "ui/widgets/sheet_view.h"

#include "ui/widgets/results_table.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace orrery {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(QObject* parent, bool& refused) : QStyledItemDelegate(parent), m_refused(refused) {}

    /// While the run goes on, a cell's figure is out of date at once, so only one that was typed is written.
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        auto* edit = static_cast<QLineEdit*>(editor);
        if (!edit->isModified())
            return;
        edit->setModified(false);
        m_refused = !model->setData(index, edit->text());
    }

protected:
    /// A number that does not fit loses digits. Cutting off its end could hide its exponent.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const int room = option->rect.width() - 8;
        for (int digits = 4; digits > 0 && option->fontMetrics.horizontalAdvance(option->text) > room; --digits)
            if (const QString rounded = index.data(SheetView::roundedRole + digits).toString();
                !rounded.isEmpty() && rounded.size() < option->text.size())
                option->text = rounded;
    }

private:
    bool& m_refused;
};

} // namespace

SheetView::SheetView(QAbstractItemModel& cells) {
    auto* frozen = new QTableView(this);
    for (QTableView* view : {static_cast<QTableView*>(this), frozen}) {
        view->setModel(&cells);
        view->setIconSize({9, 9});
        makeCompact(*view);
        view->setVerticalScrollMode(ScrollPerItem);
        // A click on a header sorts, and so must not select its column too.
        disconnect(view->horizontalHeader(), &QHeaderView::sectionPressed, view, nullptr);
        disconnect(view->horizontalHeader(), &QHeaderView::sectionEntered, view, nullptr);
    }
    setItemDelegate(new CellDelegate(this, m_refused));
    setTabKeyNavigation(true);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    frozen->setSelectionModel(selectionModel());
    frozen->setEditTriggers(NoEditTriggers);
    frozen->setAutoScroll(false);
    frozen->setFocusProxy(this);
    frozen->setFrameShape(NoFrame);
    frozen->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    frozen->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    frozen->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    frozen->hide();
    m_frozen = frozen;
    connect(verticalScrollBar(), &QScrollBar::valueChanged, frozen->verticalScrollBar(), &QScrollBar::setValue);
    connect(frozen->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [=, this] { verticalScrollBar()->setValue(frozen->verticalScrollBar()->sliderPosition()); });
    connect(frozen, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) { edit(cell); });
    connect(frozen->horizontalHeader(), &QHeaderView::sectionClicked, this, [this] {
        const bool rising = horizontalHeader()->sortIndicatorSection() == 0 &&
                            horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        horizontalHeader()->setSortIndicator(0, rising ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(this, &QTableView::pressed, this, [this] { m_tabbedFrom = -1; });
}

Cells SheetView::selectedCells() const {
    Cells cells;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int column = range.left(); column <= range.right(); ++column)
            for (int row = range.top(), last = range.bottom(); row <= last; ++row)
                cells[column].push_back(row);
    for (auto& [column, rows] : cells) {
        if (!std::ranges::is_sorted(rows))
            std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    }
    return cells;
}

void SheetView::repaintCells() {
    viewport()->update();
    m_frozen->viewport()->update();
}

void SheetView::placeFrozen() {
    if (!m_frozen)
        return;
    m_frozen->setVisible(horizontalOffset() > 0);
    m_frozen->setColumnWidth(0, columnWidth(0));
    m_frozen->setGeometry(viewport()->x(), frameWidth(), columnWidth(0),
                          horizontalHeader()->height() + viewport()->height());
    m_frozen->horizontalHeader()->setFixedHeight(horizontalHeader()->height());
    m_frozen->verticalScrollBar()->setMaximum(verticalScrollBar()->maximum());
    m_frozen->verticalScrollBar()->setValue(verticalScrollBar()->value());
}

void SheetView::updateGeometries() {
    if (const bool wide = width() > 45 * fontMetrics().height(); m_frozen && verticalHeader()->isHidden() == wide)
        verticalHeader()->setVisible(wide); // the rows' numbers, where there is room
    QTableView::updateGeometries();
    placeFrozen();
}

void SheetView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    placeFrozen();
}

void SheetView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int scrolled = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.column() == 0)
        horizontalScrollBar()->setValue(scrolled);
    else if (const int covered = columnWidth(0) - columnViewportPosition(index.column());
             index.isValid() && covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

bool SheetView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool wasEditing = state() == EditingState, edits = QTableView::edit(index, trigger, event);
    if (wasEditing || state() != EditingState)
        return edits;
    m_beingTyped = selectedCells();
    m_refused = false;
    if (index.column() == 0)
        horizontalScrollBar()->setValue(0);
    return edits;
}

void SheetView::moveBy(int rows, int columns) {
    const QModelIndex from = currentIndex();
    int column = from.column() + columns;
    if (columns != 0 && m_tabbedFrom < 0)
        m_tabbedFrom = from.column();
    else if (rows != 0 && m_tabbedFrom >= 0)
        column = std::exchange(m_tabbedFrom, -1);
    if (const QModelIndex to = model()->index(from.row() + rows, column); to.isValid())
        selectionModel()->setCurrentIndex(to, QItemSelectionModel::ClearAndSelect);
}

/// A refused cell stays the current one, and so does a range that was typed into.
void SheetView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    using enum QAbstractItemDelegate::EndEditHint;
    const Cells typed = std::exchange(m_beingTyped, {});
    QTableView::closeEditor(editor, NoHint);
    if (m_refused || typed.size() > 1 || (typed.size() == 1 && typed.begin()->second.size() > 1))
        return;
    if (hint == SubmitModelCache && !m_changingCell)
        moveBy(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1, 0);
    else if (hint == EditNextItem || hint == EditPreviousItem)
        moveBy(0, hint == EditNextItem ? 1 : -1);
}

void SheetView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    const QScopedValueRollback changing(m_changingCell, true);
    QTableView::currentChanged(current, previous);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter,
               shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (enter && state() == EditingState) // it has passed through the editor, which is about to close
        return;
    if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        m_tabbedFrom = -1;
    if (enter)
        moveBy(shift ? -1 : 1, 0);
    else if (key == Qt::Key_Tab && currentIndex().isValid() && currentIndex().column() + 1 < model()->columnCount())
        moveBy(0, 1);
    else if (key == Qt::Key_Space && shift)
        selectionModel()->select(selectionModel()->selection(),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    else if (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier))
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Columns);
    else
        QTableView::keyPressEvent(event);
}

} // namespace orrery
