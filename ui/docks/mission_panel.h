#pragma once

#include "ui/document/mission.h"
#include "ui/widgets/property_form.h"

#include <QTabWidget>

class QListWidget;

namespace orrery {

/// The burns, an editor for the current one, and what they come to; and on a second page, the map of transfers.
class MissionPanel : public QTabWidget {
public:
    MissionPanel(Document& document, Mission& mission);

private:
    void addEditors();
    void refresh();
    void showFittingPage();
    QString outlook() const;

    Document& m_document;
    Mission& m_mission;
    QListWidget* m_list;
    QPushButton* m_remove;
    ProblemLabel* m_problem;
    PropertyForm *m_burn, *m_aim;
    QLabel* m_outlook;
};

} // namespace orrery
