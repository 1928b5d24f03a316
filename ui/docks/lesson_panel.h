#pragma once

#include "ui/document/document.h"
#include "ui/widgets/property_form.h"

namespace orrery {

/// A scenario's lesson, a step at a time, and the editor in which a teacher writes one.
class LessonPanel : public QWidget {
public:
    /// `showPanel` is given each step's `panel`.
    LessonPanel(Document& document, std::function<void(const std::string&)> showPanel);

    /// Sets the view, the clock and the panels for a step. A number past either end does nothing.
    void begin(Index step);
    /// Begins a lesson that has just been opened. A saved run is left where it stands.
    void resume();
    Index step() const { return std::min(m_step, std::ssize(steps()) - 1); }
    /// After the current one, with the view as it is now.
    void addStep();
    void setLarge(bool large);

private:
    const std::vector<LessonStep>& steps() const { return m_document.settings().lesson; }
    QWidget* makeReader();
    QWidget* makeEditor();
    void change(const QString& title, const std::function<void(std::vector<LessonStep>&)>& apply);
    void refresh();

    Document& m_document;
    std::function<void(const std::string&)> m_showPanel;
    Index m_step = 0;
    QLabel *m_title, *m_text, *m_count;
    QPushButton *m_back, *m_next, *m_edit;
    PropertyForm* m_form;
    QWidget *m_reader, *m_editor;
};

} // namespace orrery
