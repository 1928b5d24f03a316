#pragma once

#include "ui/document/document.h"

#include <QListWidget>

namespace orrery {

/// Collisions, close approaches and escapes. Choosing one goes to its moment.
class EventsPanel : public QListWidget {
public:
    explicit EventsPanel(Document& document);

private:
    void refresh();
    void goTo(int row);

    Document& m_document;
    std::vector<Event> m_events;
};

} // namespace orrery
