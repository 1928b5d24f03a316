#pragma once

#include "ui/document/document.h"

#include <QTableView>

namespace orrery {

/// Collisions, close approaches, escapes, transits and burns. Choosing one goes to its moment. Only the rows in view
/// are ever put into words, so there may be any number.
class EventsPanel : public QTableView {
public:
    explicit EventsPanel(Document& document);

private:
    class Model;
    void goTo(const Event& event);

    Document& m_document;
    Model* m_model;
};

} // namespace orrery
