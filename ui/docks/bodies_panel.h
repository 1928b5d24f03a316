#pragma once

#include "ui/docks/cell_edits.h"
#include "ui/widgets/prompts.h"

class QLineEdit;
class QMenu;

namespace orrery {

/// The table of bodies. Each command is one undo step, and a refusal is shown under the table.
class BodiesPanel : public QWidget {
public:
    explicit BodiesPanel(Document& document);

    /// The window fills these with its own commands.
    QMenu& addMenu() { return *m_addMenu; }
    QMenu& contextMenu() { return *m_contextMenu; }
    bool isWorkedIn() const { return m_table->hasFocus(); }

    void addBody();
    void search();
    /// The selected cells; or the bodies, where whole rows are selected or the user is at work elsewhere.
    void copy();
    /// The selected ones, or else all that are listed.
    void copyBodies();
    void cut();
    /// Bodies, and a table with a header, are added through the import preview; bare cells go into the selected ones.
    void paste();
    void clearCells();
    void fillDown();
    void fillSeries();

private:
    QWidget* makeControls();
    void fillColumnsMenu(QMenu& menu);
    void addUnitsMenu(QMenu& menu);
    void refresh();
    int widthOfNames() const;
    void fitColumns();
    void filter();
    void showSelection();
    void takeSelection();
    bool enter(const QModelIndex& cell, const QString& text);
    std::vector<int> selectedRows() const;
    bool areWholeRows(const Cells& cells) const { return std::ssize(cells) == m_model.columnCount(); }
    /// Where the bodies were selected elsewhere, their cells in the current column.
    Cells chosenCells() const;
    bool change(const std::function<std::vector<FieldChange>()>& changes);

    Document& m_document;
    ProblemLabel* m_problem;
    QLabel* m_count;
    QLineEdit* m_search;
    BodiesModel m_model;
    SheetView* m_table;
    QMenu *m_addMenu = nullptr, *m_contextMenu;
    QStringList m_titles;
    QMap<int, int> m_fittedWidths, m_chosenWidths;
    bool m_syncing = false;
};

} // namespace orrery
