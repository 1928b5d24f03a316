#pragma once

#include "ui/document/document.h"

#include <QDockWidget>

class QMainWindow;

namespace orrery {

/// The window's docks: where they go in each workspace, which of them suit the scenario, and what a lesson or F11 puts
/// away.
class Docks : public QObject {
public:
    /// Those of one place are tabs of each other, and the first leads the rest.
    enum class Place { lesson, table, editors, results };
    using Suits = std::function<bool(const Scenario&)>;

    /// A layout for one job, which keeps what the user makes of it.
    struct Workspace {
        QString name, title, tip;
        /// The dock that takes most of the window, beside a small view. Without one, the view does.
        QString tool = {};
    };

    /// `changed` hears of another workspace, and of a dock that is maximised or restored.
    Docks(QMainWindow& window, Document& document, std::function<void()> changed);

    /// The dock is named NAMEDock. Without `suits`, it is for every scenario.
    template <class Panel>
    Panel* add(Panel* panel, const char* name, const QString& title, Place place, Suits suits = {}) {
        addDock(panel, name, title, place, std::move(suits));
        return panel;
    }
    QList<QDockWidget*> all() const;

    /// The window opens in the first, and lessons are given there.
    void setWorkspaces(std::vector<Workspace> workspaces) { m_workspaces = std::move(workspaces); }
    const std::vector<Workspace>& workspaces() const { return m_workspaces; }
    const Workspace& workspace() const { return m_workspaces[m_current]; }
    void enter(const QString& name);
    /// The present workspace, as it first was.
    void arrange();
    /// The layouts outlive the window, without what a lesson or F11 did to them.
    void restore();
    void remember();

    /// With the other tabs of its place.
    void raise(const QWidget* panel);
    bool isShown(Place place) const;
    void show(Place place, bool shown);
    /// Gives a dock the whole window; null gives it back.
    void maximise(QDockWidget* dock);
    QDockWidget* maximised() const { return m_maximised; }

    /// Leaves only the lesson, and the dock of this name if there is one.
    void showForLesson(const std::string& name);
    bool isInLesson() const { return m_behindLesson.has_value(); }
    bool isOnlyView() const { return m_behindView.has_value(); }
    void showOnlyView(bool only);

private:
    struct Entry {
        QDockWidget* dock;
        Place place;
        Suits suits;
    };
    struct Layout {
        QByteArray state;
        /// The docks that were hidden only because they did not suit the scenario.
        QStringList unsuited;
    };

    void addDock(QWidget* panel, const char* name, const QString& title, Place place, Suits suits);
    QWidget* makeTitleBar(QDockWidget* dock);
    QDockWidget* leader(Place place) const { return std::ranges::find(m_entries, place, &Entry::place)->dock; }
    const Entry* named(const QString& name) const;
    void gather(const std::vector<Place>& places, Qt::DockWidgetArea area);
    Layout layout() const;
    bool apply(const Layout& layout);
    void suitScenario();
    void endLesson();
    void shareHeight();

    QMainWindow& m_window;
    Document& m_document;
    std::function<void()> m_changed;
    std::vector<Entry> m_entries;
    std::vector<Workspace> m_workspaces;
    std::size_t m_current = 0;
    std::map<QString, Layout> m_layouts;
    std::optional<Layout> m_behindView, m_behindLesson;
    Layout m_behindMaximised;
    QDockWidget* m_maximised = nullptr;
    bool m_sharedForBodies = true;
};

} // namespace orrery
