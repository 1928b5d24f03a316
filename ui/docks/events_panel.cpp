#include "ui/docks/events_panel.h"

#include "ui/widgets/results_table.h"

#include <QHeaderView>

namespace orrery {

class EventsPanel::Model : public QAbstractTableModel {
public:
    Model(const Document& document, QObject* parent)
        : QAbstractTableModel(parent), m_document(document), m_events(document.playback().events()) {}

    const Event& at(int row) const { return (*m_events)[row]; }

    void refresh() {
        const auto& now = m_document.playback().events();
        if (now == m_events)
            return;
        const int count = rowCount();
        const bool grown = count > 0 && now->size() > count && (*now)[count - 1].time == at(count - 1).time;
        if (grown)
            beginInsertRows({}, count, static_cast<int>(now->size()) - 1);
        else
            beginResetModel();
        m_events = now;
        if (grown)
            endInsertRows();
        else
            endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_events->size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const Scenario& scenario = m_document.settings();
        return index.column() == 0 ? shownTime(at(index.row()).time, scenario, scenario.epoch.has_value())
                                   : qs(describeEvent(at(index.row()), scenario.units));
    }

private:
    const Document& m_document;
    std::shared_ptr<const EventList> m_events;
};

EventsPanel::EventsPanel(Document& document) : m_document(document), m_model(new Model(document, this)) {
    setObjectName("events");
    setAccessibleName(Ui::tr("Events"));
    setToolTip(Ui::tr("Choose which events to list under Properties > Scenario. Click an event to go to it."));
    setModel(m_model);
    makeCompact(*this);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00000-00-00 00:00:00 TDB__"));
    horizontalHeader()->setStretchLastSection(true);
    document.playback().keepFresh(this, 200, [this] {
        if (isVisible())
            m_model->refresh();
    });
    connect(&document, &Document::revised, viewport(), qOverload<>(&QWidget::update));
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(this, signal, this, [this](const QModelIndex& cell) { goTo(m_model->at(cell.row())); });
}

/// An event from a file has no id, and its body is found by name.
void EventsPanel::goTo(const Event& event) {
    m_document.playback().setPlaying(false);
    m_document.playback().seek(event.time);
    const BodyList& bodies = m_document.settings().bodies;
    if (const Index row = event.body != 0 ? bodies.find(event.body) : bodies.find(event.a); row >= 0)
        m_document.selection().set({bodies[row].id});
}

} // namespace orrery
