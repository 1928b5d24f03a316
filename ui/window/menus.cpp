#include "ui/window/main_window.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/properties_panel.h"
#include "ui/window/app_dialogs.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>

namespace orrery {

QAction* MainWindow::command(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& act, Suits suits) {
    QAction* action = menu->addAction(text, keys, this, [this, act] { reporting(this, act); });
    action->setObjectName(name);
    if (!keys.isEmpty())
        action->setToolTip(action->iconText() + " (" + keys.toString(QKeySequence::NativeText) + u')');
    if (suits != Suits::any)
        m_suited.emplace_back(action, suits);
    return action;
}

QAction* MainWindow::toggle(QMenu* menu, const char* key, const QKeySequence& keys, Suits suits) {
    const auto& property = propertyNamed(scenarioProperties(), key);
    QAction* action = command(
        menu, key, qs(property.label), keys,
        [this, &property] { m_document.setValue(property, !std::get<bool>(m_document.value(property))); }, suits);
    action->setCheckable(true);
    action->setToolTip(qs(property.help));
    for (const auto signal : {&Document::viewChanged, &Document::revised})
        connect(&m_document, signal, action,
                [this, action, &property] { action->setChecked(std::get<bool>(m_document.value(property))); });
    return action;
}

void MainWindow::choices(QMenu* menu, const char* key, Suits suits) {
    const auto& property = propertyNamed(scenarioProperties(), key);
    QMenu* options = menu->addMenu(qs(property.label));
    if (suits != Suits::any)
        m_suited.emplace_back(options->menuAction(), suits);
    auto* group = new QActionGroup(options);
    for (const Choice& choice : property.choices) {
        QAction* action = group->addAction(command(options, (property.key + "." + choice.id).c_str(), qs(choice.label),
                                                   {}, [this, &property, &choice] {
                                                       if (property.key == "view.frame")
                                                           setFrame(choice.id);
                                                       else
                                                           m_document.setValue(property, choice.id);
                                                   }));
        action->setCheckable(true);
        connect(options, &QMenu::aboutToShow, action, [this, action, &property, &choice] {
            action->setChecked(m_document.value(property) == Value(choice.id));
        });
    }
}

/// A frame is centred on the selected body, or turns with the two selected, or with one and its host.
void MainWindow::setFrame(const std::string& frame) {
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    const Index row = m_document.selectedRow();
    const Index other = m_document.selection().size() > 1 ? m_document.rowOf(m_document.selection()[1])
                        : row < 0                         ? -1
                                                          : hostOf(bodies, row);
    if ((frame == "body" && row < 0) || (frame == "rotating" && (row < 0 || other < 0)))
        throw Error(Ui::tr("Select a body that orbits another").toStdString());
    m_document.changeView([&](ViewSettings& view) {
        view.frame = frame;
        view.follow.clear();
        view.target.setZero();
        view.frameBody = frame == "body" ? bodies[row].name : frame == "rotating" ? bodies[other].name : "";
        view.framePartner = frame == "rotating" ? bodies[row].name : "";
    });
}

void MainWindow::addWindowAndHelpMenus() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Window"));
    command(menu, "focusView", Ui::tr("3D view"), {"Ctrl+0"}, [this] { m_viewport->setFocus(); });
    for (int number = 0; QDockWidget * dock : findChildren<QDockWidget*>()) {
        command(
            menu, qPrintable("show-" + dock->objectName()), dock->windowTitle(), {"Ctrl+" + QString::number(++number)},
            [this, dock] {
                raiseDock(dock->widget());
                auto* table = dock->findChild<QAbstractItemView*>("bodies");
                (table ? table : dock->widget())->setFocus();
            },
            dock->widget() == m_catalog || dock->widget() == m_events ? Suits::gravity : Suits::any);
    }
    menu->addSeparator();
    command(menu, "present", Ui::tr("Only the view"), {"F11"}, [this] {
        showOnlyView(m_layoutBehindView.isEmpty());
    })->setCheckable(true);
    command(menu, "resetLayout", Ui::tr("Reset the layout"), {"Ctrl+Alt+0"}, [this] { arrangeDocks(); });

    menu = menuBar()->addMenu(Ui::tr("&Help"));
    command(menu, "describe", Ui::tr("About this scenario"), {"F3"}, [this] {
        raiseDock(m_properties);
        m_properties->focusOn("description");
    });
    command(menu, "shortcuts", Ui::tr("Shortcuts"), {"Ctrl+/"}, [this] { showShortcuts(this, *menuBar()); });
    command(menu, "about", Ui::tr("About Orrery"), {"Shift+F1"}, [this] { showAbout(this); });
}

} // namespace orrery
