#pragma once

#include <QTableView>

#include <map>

namespace orrery {

/// For each column, its rows in rising order.
using Cells = std::map<int, std::vector<int>>;

/// A table with a spreadsheet's habits: ranges of cells, Enter and Tab that move on, and a first column that stays.
class SheetView : public QTableView {
public:
    /// The role `roundedRole + n` asks the model for a cell's number with n digits, to fit a narrow column.
    static constexpr int roundedRole = Qt::UserRole;

    explicit SheetView(QAbstractItemModel& cells);

    Cells selectedCells() const;
    /// Those that were selected when the typing in a cell began; none at other times.
    const Cells& cellsBeingTyped() const { return m_beingTyped; }
    bool isTyping() const { return state() == EditingState; }
    void repaintCells();
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    using QTableView::edit;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void placeFrozen();
    void moveBy(int rows, int columns);

    /// A second view of the first column, laid over the others while they are scrolled.
    QTableView* m_frozen = nullptr;
    Cells m_beingTyped;
    /// Enter returns to the column in which a run of Tabs began.
    int m_tabbedFrom = -1;
    bool m_refused = false, m_changingCell = false;
};

} // namespace orrery
