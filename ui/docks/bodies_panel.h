#pragma once

#include "ui/docks/bodies_model.h"
#include "ui/widgets/prompts.h"

class QMenu;
class QTableView;

namespace orrery {

class BodiesPanel : public QWidget {
public:
    explicit BodiesPanel(Document& document);

    /// The window fills it with its own commands.
    QMenu& addMenu() { return *m_addMenu; }
    void addBody();
    void copy();
    /// A table with a header adds bodies, through the import preview; bare cells go in at the current one.
    void paste();

private:
    QWidget* makeControls();
    void refresh();
    void showSelection();
    void takeSelection();

    Document& m_document;
    ProblemLabel* m_problem;
    BodiesModel m_model;
    QTableView* m_table;
    QMenu* m_addMenu = nullptr;
    bool m_syncing = false;
};

} // namespace orrery
