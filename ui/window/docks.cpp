#include "ui/window/docks.h"

#include <QMainWindow>
#include <QSettings>

namespace orrery {
namespace {

/// A layout that was saved with other docks is not restored.
constexpr int layoutVersion = 1;
constexpr int sideWidth = 372, resultsHeight = 235;

/// A dock that does not suit the scenario has its menu entry switched off.
bool isSuited(const QDockWidget* dock) {
    return dock->toggleViewAction()->isEnabled();
}

} // namespace

Docks::Docks(QMainWindow& window, Document& document) : m_window(window), m_document(document) {
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    connect(&document, &Document::opened, this, &Docks::suitScenario);
}

void Docks::addDock(QWidget* panel, const char* name, const QString& title, Place place, Suits suits) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QString(name) + "Dock");
    dock->setWidget(panel);
    m_entries.push_back({dock, place, std::move(suits)});
}

QList<QDockWidget*> Docks::all() const {
    QList<QDockWidget*> docks;
    for (const Entry& entry : m_entries)
        docks << entry.dock;
    return docks;
}

void Docks::arrange() {
    for (const Entry& entry : m_entries) {
        m_window.removeDockWidget(entry.dock);
        entry.dock->setFloating(false);
    }
    for (const Place place : {Place::lesson, Place::table, Place::editors, Place::results}) {
        m_window.addDockWidget(place == Place::results ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea,
                               leader(place));
        for (const Entry& entry : m_entries)
            if (entry.place == place && entry.dock != leader(place))
                m_window.tabifyDockWidget(leader(place), entry.dock);
        show(place, place == Place::table || place == Place::editors ||
                        (place == Place::lesson && !m_document.settings().lesson.empty()));
    }
    m_window.resizeDocks({leader(Place::table)}, {sideWidth}, Qt::Horizontal);
    shareHeight();
}

void Docks::shareHeight() {
    m_sharedForBodies = m_document.kind().hasBodies();
    m_window.resizeDocks({leader(Place::table), leader(Place::editors)},
                         m_sharedForBodies ? QList{285, 375} : QList{170, 490}, Qt::Vertical);
}

void Docks::restore() {
    const QSettings settings;
    arrange();
    if (!m_window.restoreState(settings.value("window/layout").toByteArray(), layoutVersion))
        return;
    for (const Entry& entry : m_entries)
        entry.dock->toggleViewAction()->setEnabled(
            !settings.value("window/unsuited").toStringList().contains(entry.dock->objectName()));
    m_sharedForBodies = !settings.value("window/cloth").toBool();
}

void Docks::remember() {
    QStringList unsuited;
    for (const Entry& entry : m_entries)
        if (!isSuited(entry.dock))
            unsuited << entry.dock->objectName();
    QSettings settings;
    settings.setValue("window/layout", !m_behindLesson.isEmpty() ? m_behindLesson
                                       : isOnlyView()            ? m_behindView
                                                                 : m_window.saveState(layoutVersion));
    settings.setValue("window/unsuited", unsuited);
    settings.setValue("window/cloth", !m_sharedForBodies);
}

bool Docks::isShown(Place place) const {
    return std::ranges::any_of(m_entries,
                               [&](const Entry& entry) { return entry.place == place && !entry.dock->isHidden(); });
}

void Docks::show(Place place, bool shown) {
    const bool appears = shown && !isShown(place);
    for (const Entry& entry : m_entries)
        if (entry.place == place)
            entry.dock->setVisible(shown && isSuited(entry.dock));
    if (!appears)
        return;
    leader(place)->raise();
    if (place == Place::results)
        m_window.resizeDocks({leader(place)}, {resultsHeight}, Qt::Vertical);
}

void Docks::raise(const QWidget* panel) {
    const Entry& entry = *std::ranges::find(m_entries, panel, [](const Entry& one) { return one.dock->widget(); });
    if (!isShown(entry.place))
        show(entry.place, true);
    entry.dock->show();
    entry.dock->raise();
}

void Docks::showForLesson(const std::string& name) {
    if (m_behindLesson.isEmpty())
        m_behindLesson = isOnlyView() ? m_behindView : m_window.saveState(layoutVersion);
    const auto wanted =
        std::ranges::find(m_entries, qs(name + "Dock"), [](const Entry& entry) { return entry.dock->objectName(); });
    const bool any = wanted != m_entries.end() && isSuited(wanted->dock);
    for (const Place place : {Place::lesson, Place::table, Place::editors, Place::results})
        show(place, place == Place::lesson || (any && place == wanted->place));
    m_window.resizeDocks({leader(Place::lesson)}, {sideWidth}, Qt::Horizontal);
    if (!any)
        return;
    wanted->dock->raise();
    if (wanted->place != Place::results)
        m_window.resizeDocks({leader(Place::lesson), wanted->dock}, {270, 390}, Qt::Vertical);
}

void Docks::endLesson() {
    if (m_behindLesson.isEmpty())
        return;
    if (isOnlyView()) {
        m_behindView = std::exchange(m_behindLesson, {});
        for (const Entry& entry : m_entries)
            entry.dock->hide();
    } else {
        m_window.restoreState(std::exchange(m_behindLesson, {}), layoutVersion);
    }
}

void Docks::showOnlyView(bool only) {
    if (only == isOnlyView())
        return;
    if (!only) {
        m_window.restoreState(std::exchange(m_behindView, {}), layoutVersion);
        return;
    }
    m_behindView = m_window.saveState(layoutVersion);
    for (const Entry& entry : m_entries)
        if (entry.place != Place::lesson)
            entry.dock->hide();
}

void Docks::suitScenario() {
    const Scenario& scenario = m_document.settings();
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
