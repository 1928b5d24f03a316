#include "ui/docks/events_panel.h"

namespace orrery {

EventsPanel::EventsPanel(Document& document) : m_document(document) {
    setObjectName("events");
    setAccessibleName(Ui::tr("Events"));
    setToolTip(Ui::tr(
        "Turn on collisions, close approaches or escapes under Properties > Scenario. Click an event to go to it."));
    setUniformItemSizes(true);
    connect(&document, &Document::advanced, this, &EventsPanel::refresh);
    connect(&document, &Document::rewound, this, [this](double from, double to) {
        for (int row = count() - 1; row >= 0; --row) {
            if (m_events[row].time > from && m_events[row].time <= to)
                continue;
            m_events.erase(m_events.begin() + row);
            delete takeItem(row);
        }
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](QListWidgetItem* item) { goTo(row(item)); });
}

/// An event stays listed when the run goes back before it, as the run will meet it again.
void EventsPanel::refresh() {
    const Snapshot& snapshot = *m_document.snapshot();
    const auto known = [&](const Event& event) {
        return std::any_of(m_events.rbegin(), m_events.rend(), [&](const Event& old) {
            return old.time == event.time && old.kind == event.kind && old.a == event.a && old.b == event.b;
        });
    };
    const EventList& events = *snapshot.events;
    Index fresh = events.size();
    while (fresh > 0 && !known(events[fresh - 1]))
        --fresh;
    for (; fresh < events.size(); ++fresh) {
        m_events.push_back(events[fresh]);
        addItem(qs(describeTime(events[fresh].time, *snapshot.scenario) + "   " +
                   describeEvent(events[fresh], snapshot.scenario->units)));
    }
}

void EventsPanel::goTo(int row) {
    m_document.setPlaying(false);
    m_document.seek(m_events[row].time);
    if (m_events[row].body != 0)
        m_document.select({m_events[row].body});
}

} // namespace orrery
