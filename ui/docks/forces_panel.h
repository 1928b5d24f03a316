#pragma once

#include "ui/document/document.h"
#include "ui/widgets/property_form.h"

class QListWidget;

namespace orrery {

/// The forces besides Newton's: a list of the terms, and an editor for the current one.
class ForcesPanel : public QWidget {
public:
    explicit ForcesPanel(Document& document);

    /// Asks for the new term's values.
    void askNewTerm(const TermDescription& kind);

private:
    const std::vector<TermSettings>& terms() const;
    PropertyForm* newForm();
    void refresh();
    void showTerm();
    void change(const QString& title, int index, const std::function<void(std::vector<TermSettings>&)>& apply);

    Document& m_document;
    QListWidget* m_list;
    QPushButton* m_remove;
    ProblemLabel* m_problem;
    QScrollArea* m_editor;
    PropertyForm* m_form = nullptr;
    std::optional<std::pair<int, const TermDescription*>> m_edited;
    int m_listed = -1;
};

} // namespace orrery
