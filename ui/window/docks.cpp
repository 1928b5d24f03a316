#include "ui/window/docks.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/prompts.h"

#include <QMainWindow>
#include <QSettings>

namespace orrery {
namespace {

/// A layout that was saved with other docks is not restored.
constexpr int layoutVersion = 3;
constexpr int sideWidth = 372, resultsHeight = 235;
constexpr std::array allPlaces{Docks::Place::lesson, Docks::Place::table, Docks::Place::editors, Docks::Place::results};

/// A dock that does not suit the scenario has its menu entry switched off.
bool isSuited(const QDockWidget* dock) {
    return dock->toggleViewAction()->isEnabled();
}

/// What it does not take, such as a drag, goes to its dock.
class TitleBar : public QWidget {
public:
    std::function<void()> doubleClicked;

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { doubleClicked(); }
};

} // namespace

Docks::Docks(QMainWindow& window, Document& document, std::function<void()> changed)
    : m_window(window), m_document(document), m_changed(std::move(changed)) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    connect(&document, &Document::opened, this, &Docks::suitScenario);
}

void Docks::addDock(QWidget* panel, const char* name, const QString& title, Place place, Suits suits) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QString(name) + "Dock");
    dock->setWidget(panel);
    dock->setTitleBarWidget(makeTitleBar(dock));
    m_entries.push_back({dock, place, std::move(suits)});
}

QWidget* Docks::makeTitleBar(QDockWidget* dock) {
    auto* bar = new TitleBar;
    bar->doubleClicked = [=, this] { maximise(m_maximised == dock ? nullptr : dock); };
    const auto iconButton = [&](const char* name, const QString& tip, const std::function<void()>& act) {
        auto* press = described(new QToolButton, tip);
        press->setObjectName(name);
        press->setIcon(iconNamed(name));
        press->setIconSize({12, 12});
        press->setAutoRaise(true);
        press->setFocusPolicy(Qt::NoFocus);
        connect(press, &QToolButton::clicked, this, act);
        return press;
    };
    QLabel* title = plainLabel(dock->windowTitle());
    title->setWordWrap(false);
    QHBoxLayout* row = rowOf({title, iconButton("maximiseDock", Ui::tr("Maximise or restore"), bar->doubleClicked),
                              iconButton("closeDock", Ui::tr("Close"), [=, this] {
                                  maximise(nullptr);
                                  dock->close();
                              })});
    row->setStretch(0, 1);
    row->setSpacing(0);
    row->setContentsMargins(5, 0, 2, 0);
    bar->setLayout(row);
    return bar;
}

QList<QDockWidget*> Docks::all() const {
    QList<QDockWidget*> docks;
    for (const Entry& entry : m_entries)
        docks << entry.dock;
    return docks;
}

const Docks::Entry* Docks::named(const QString& name) const {
    const auto found =
        std::ranges::find(m_entries, name + "Dock", [](const Entry& entry) { return entry.dock->objectName(); });
    return found == m_entries.end() ? nullptr : &*found;
}

/// As the tabs of one group.
void Docks::gather(const std::vector<Place>& places, Qt::DockWidgetArea area) {
    QDockWidget* first = leader(places.front());
    m_window.addDockWidget(area, first, area == Qt::BottomDockWidgetArea ? Qt::Horizontal : Qt::Vertical);
    for (const Entry& entry : m_entries)
        if (entry.dock != first && std::ranges::count(places, entry.place) > 0)
            m_window.tabifyDockWidget(first, entry.dock);
}

void Docks::arrange() {
    using enum Place;
    maximise(nullptr);
    for (const Entry& entry : m_entries) {
        m_window.removeDockWidget(entry.dock);
        entry.dock->setFloating(false);
    }
    const Entry* tool = named(workspace().tool);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    if (!tool) {
        for (const Place place : allPlaces) {
            gather({place}, place == results ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
            show(place,
                 place == table || place == editors || (place == lesson && !m_document.settings().lesson.empty()));
        }
        m_window.resizeDocks({leader(table)}, {sideWidth}, Qt::Horizontal);
        return shareHeight();
    }
    // The tool is on the left, with the plots to come under it. The rest are tabs under the view.
    std::vector<Place> rest{table, editors, lesson};
    std::erase(rest, tool->place);
    gather({tool->place}, Qt::LeftDockWidgetArea);
    if (tool->place != results)
        gather({results}, Qt::LeftDockWidgetArea);
    gather(rest, Qt::BottomDockWidgetArea);
    for (const Place place : {editors, table, tool->place})
        show(place, true);
    leader(rest.front())->raise();
    tool->dock->raise();
    m_window.resizeDocks({tool->dock}, {m_window.width() - sideWidth - 8}, Qt::Horizontal);
    m_window.resizeDocks({leader(rest.front())}, {m_window.height() / 2}, Qt::Vertical);
}

void Docks::shareHeight() {
    if (!workspace().tool.isEmpty())
        return;
    m_sharedForBodies = m_document.kind().hasBodies();
    m_window.resizeDocks({leader(Place::table), leader(Place::editors)},
                         m_sharedForBodies ? QList{285, 375} : QList{170, 490}, Qt::Vertical);
}

Docks::Layout Docks::layout() const {
    Layout now{m_window.saveState(layoutVersion)};
    for (const Entry& entry : m_entries)
        if (!isSuited(entry.dock))
            now.unsuited << entry.dock->objectName();
    return now;
}

bool Docks::apply(const Layout& layout) {
    if (!m_window.restoreState(layout.state, layoutVersion))
        return false;
    for (const Entry& entry : m_entries)
        if (!isSuited(entry.dock) || layout.unsuited.contains(entry.dock->objectName()))
            entry.dock->setVisible(isSuited(entry.dock) && !leader(entry.place)->isHidden());
    return true;
}

void Docks::enter(const QString& name) {
    maximise(nullptr);
    if (name != workspace().name) {
        m_layouts[workspace().name] = layout();
        m_current = std::ranges::find(m_workspaces, name, &Workspace::name) - m_workspaces.begin();
        if (!apply(m_layouts[name]))
            arrange();
    }
    if (const Entry* tool = named(workspace().tool); tool && isSuited(tool->dock))
        raise(tool->dock->widget());
    m_changed();
}

void Docks::restore() {
    const QSettings settings;
    for (const Workspace& one : m_workspaces)
        m_layouts[one.name] = {settings.value("window/" + one.name + "/layout").toByteArray(),
                               settings.value("window/" + one.name + "/unsuited").toStringList()};
    arrange();
    if (apply(m_layouts[workspace().name]))
        m_sharedForBodies = !settings.value("window/cloth").toBool();
    m_changed();
}

void Docks::remember() {
    std::map<QString, Layout> layouts = m_layouts;
    layouts[workspace().name] = m_maximised ? m_behindMaximised : m_behindView.value_or(layout());
    if (m_behindLesson)
        layouts[m_workspaces.front().name] = *m_behindLesson;
    QSettings settings;
    for (const auto& [name, kept] : layouts) {
        settings.setValue("window/" + name + "/layout", kept.state);
        settings.setValue("window/" + name + "/unsuited", kept.unsuited);
    }
    settings.setValue("window/cloth", !m_sharedForBodies);
}

bool Docks::isShown(Place place) const {
    return std::ranges::any_of(m_entries,
                               [&](const Entry& entry) { return entry.place == place && !entry.dock->isHidden(); });
}

void Docks::show(Place place, bool shown) {
    maximise(nullptr);
    const bool appears = shown && !isShown(place);
    for (const Entry& entry : m_entries)
        if (entry.place == place)
            entry.dock->setVisible(shown && isSuited(entry.dock));
    if (!appears)
        return;
    leader(place)->raise();
    if (place != Place::results)
        return;
    if (m_window.dockWidgetArea(leader(place)) == Qt::BottomDockWidgetArea)
        m_window.resizeDocks({leader(place)}, {std::max(resultsHeight, m_window.height() * 3 / 8)}, Qt::Vertical);
    else if (const Entry* tool = named(workspace().tool); tool && tool->place != place)
        m_window.resizeDocks({tool->dock, leader(place)}, {m_window.height() / 2, m_window.height() / 2}, Qt::Vertical);
}

void Docks::raise(const QWidget* panel) {
    const Entry& entry = *std::ranges::find(m_entries, panel, [](const Entry& one) { return one.dock->widget(); });
    if (entry.dock == m_maximised)
        return;
    maximise(nullptr);
    if (!isShown(entry.place))
        show(entry.place, true);
    entry.dock->show();
    entry.dock->raise();
}

void Docks::maximise(QDockWidget* dock) {
    if (dock == m_maximised)
        return;
    if (std::exchange(m_maximised, nullptr)) {
        m_window.centralWidget()->show();
        apply(m_behindMaximised);
    }
    if (dock) {
        m_behindMaximised = layout();
        dock->setFloating(false);
        dock->show();
        for (const Entry& entry : m_entries)
            if (entry.dock != dock)
                entry.dock->hide();
        m_window.centralWidget()->hide();
        m_maximised = dock;
    }
    m_changed();
}

void Docks::showForLesson(const std::string& name) {
    enter(m_workspaces.front().name);
    if (!m_behindLesson)
        m_behindLesson = m_behindView.value_or(layout());
    const Entry* wanted = named(qs(name));
    const bool any = wanted && isSuited(wanted->dock);
    for (const Place place : allPlaces)
        show(place, place == Place::lesson || (any && place == wanted->place));
    m_window.resizeDocks({leader(Place::lesson)}, {sideWidth}, Qt::Horizontal);
    if (!any)
        return;
    wanted->dock->raise();
    if (wanted->place != Place::results)
        m_window.resizeDocks({leader(Place::lesson), wanted->dock}, {270, 390}, Qt::Vertical);
}

void Docks::endLesson() {
    const std::optional<Layout> behind = std::exchange(m_behindLesson, std::nullopt);
    if (!behind)
        return;
    if (m_current != 0) {
        m_layouts[m_workspaces.front().name] = *behind;
    } else if (isOnlyView()) {
        m_behindView = behind;
        for (const Entry& entry : m_entries)
            entry.dock->hide();
    } else {
        apply(*behind);
    }
}

void Docks::showOnlyView(bool only) {
    maximise(nullptr);
    if (const std::optional<Layout> behind = only ? std::nullopt : std::exchange(m_behindView, std::nullopt))
        apply(*behind);
    if (!only || isOnlyView())
        return;
    m_behindView = layout();
    for (const Entry& entry : m_entries)
        if (entry.place != Place::lesson)
            entry.dock->hide();
}

void Docks::suitScenario() {
    const Scenario& scenario = m_document.settings();
    maximise(nullptr);
    endLesson();
    leader(Place::lesson)->hide();
    for (const Entry& entry : m_entries) {
        const bool suits = !entry.suits || entry.suits(scenario);
        if (suits != isSuited(entry.dock) || !suits)
            entry.dock->setVisible(suits && !leader(entry.place)->isHidden());
        entry.dock->toggleViewAction()->setEnabled(suits);
    }
    if (m_sharedForBodies != m_document.kind().hasBodies())
        shareHeight();
}

} // namespace orrery
