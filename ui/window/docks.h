#pragma once

#include "ui/document/document.h"

#include <QDockWidget>

class QMainWindow;

namespace orrery {

/// The window's docks: where they go, which of them suit the scenario, and what a lesson or F11 puts away.
class Docks : public QObject {
public:
    /// Those of one place are tabs of each other, and the first leads the rest.
    enum class Place { lesson, table, editors, results };
    using Suits = std::function<bool(const Scenario&)>;

    Docks(QMainWindow& window, Document& document);

    /// The dock is named NAMEDock. Without `suits`, it is for every scenario.
    template <class Panel>
    Panel* add(Panel* panel, const char* name, const QString& title, Place place, Suits suits = {}) {
        addDock(panel, name, title, place, std::move(suits));
        return panel;
    }
    QList<QDockWidget*> all() const;

    void arrange();
    /// The layout outlives the window, without what a lesson or F11 did to it.
    void restore();
    void remember();

    /// With the other tabs of its place.
    void raise(const QWidget* panel);
    bool isShown(Place place) const;
    void show(Place place, bool shown);
    /// Leaves only the lesson, and the dock of this name if there is one.
    void showForLesson(const std::string& name);
    bool isOnlyView() const { return !m_behindView.isEmpty(); }
    void showOnlyView(bool only);

private:
    struct Entry {
        QDockWidget* dock;
        Place place;
        Suits suits;
    };

    void addDock(QWidget* panel, const char* name, const QString& title, Place place, Suits suits);
    QDockWidget* leader(Place place) const { return std::ranges::find(m_entries, place, &Entry::place)->dock; }
    void suitScenario();
    void endLesson();
    void shareHeight();

    QMainWindow& m_window;
    Document& m_document;
    std::vector<Entry> m_entries;
    QByteArray m_behindView, m_behindLesson;
    bool m_sharedForBodies = true;
};

} // namespace orrery
