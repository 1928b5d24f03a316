#include "ui/window/main_window.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"

#include "ui/docks/lesson_panel.h"

#include "ui/docks/plot_panel.h"
#include "ui/docks/properties_panel.h"
#include "ui/widgets/icons.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/manual.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace orrery {

QAction* MainWindow::command(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& act, Suits suits) {
    QAction* action = menu->addAction(text, keys, this, [this, act] { perform(act); });
    action->setObjectName(name);
    action->setIcon(iconNamed(name));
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
    action->setIconVisibleInMenu(false); // it would hide the tick
    action->setToolTip(plainTip(action->toolTip() + u'\n' + qs(property.help)));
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
    const Index row = m_document.selection().row();
    const Index other = m_document.selection().ids().size() > 1
                            ? m_document.selection().rowOf(m_document.selection().ids()[1])
                        : row < 0 ? -1
                                  : hostOf(*m_document.snapshot()->scenario, row);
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

void MainWindow::addWindowMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Window"));
    for (int number = 1; const Docks::Workspace& workspace : m_docks.workspaces()) {
        QAction* enter =
            command(menu, qPrintable("workspace-" + workspace.name), workspace.title, QString("Alt+%1").arg(number++),
                    [this, name = workspace.name] { enterWorkspace(name); });
        enter->setCheckable(true);
        enter->setToolTip(plainTip(enter->toolTip() + u'\n' + workspace.tip));
    }
    command(menu, "maximise", Ui::tr("Maximise the dock"), {"Ctrl+Shift+M"}, [this] {
        const QList<QDockWidget*> docks = m_docks.all();
        const auto held = std::ranges::find_if(
            docks, [](const QDockWidget* dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
        if (!m_docks.maximised() && held == docks.end())
            emit m_document.notice(Ui::tr("Click in a dock first, or double-click its title."));
        m_docks.maximise(m_docks.maximised() || held == docks.end() ? nullptr : *held);
        showWorkspace();
    })->setCheckable(true);
    command(menu, "nextWindow", Ui::tr("Next scenario"), {"Ctrl+`"}, [this] {
        const QList<MainWindow*> windows = all();
        MainWindow* next = windows[(windows.indexOf(this) + 1) % windows.size()];
        next->raise();
        next->activateWindow();
    });
    menu->addSeparator();
    command(menu, "focusView", Ui::tr("3D view"), {"Ctrl+0"}, [this] {
        m_docks.maximise(nullptr);
        m_viewport->setFocus();
    });
    for (int number = 1; QDockWidget * dock : m_docks.all()) {
        const QString keys = number < 10 ? QString("Ctrl+%1").arg(number) : QString("Ctrl+Alt+%1").arg(number - 9);
        QAction* show =
            command(menu, qPrintable("show-" + dock->objectName()), dock->windowTitle(), keys, [this, dock] {
                m_docks.raise(dock->widget());
                auto* table = dock->findChild<QAbstractItemView*>("bodies");
                (table ? table : dock->widget())->setFocus();
            });
        connect(dock->toggleViewAction(), &QAction::enabledChanged, show, &QAction::setVisible);
        ++number;
    }
    menu->addSeparator();
    command(menu, "plots", Ui::tr("Show or hide the plots"), {"F4"},
            [this] { m_docks.show(Docks::Place::results, !m_docks.isShown(Docks::Place::results)); });
    command(menu, "present", Ui::tr("Only the view"), {"F11"}, [this] {
        showOnlyView(!m_docks.isOnlyView());
    })->setCheckable(true);
    QAction* projector = command(menu, "projector", Ui::tr("Projector mode"), {"Shift+F11"},
                                 [this] { setProjector(actionNamed("projector")->isChecked()); });
    projector->setCheckable(true);
    command(menu, "resetLayout", Ui::tr("Reset the layout"), {"Ctrl+Alt+0"}, [this] { m_docks.arrange(); });
    menu->addSeparator();
    command(menu, "nextStep", Ui::tr("Next step of the lesson"), {"Ctrl+PgDown"},
            [this] { m_lesson->begin(m_lesson->step() + 1); });
    command(menu, "previousStep", Ui::tr("Previous step of the lesson"), {"Ctrl+PgUp"},
            [this] { m_lesson->begin(m_lesson->step() - 1); });
}

void MainWindow::addPlotMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Plot"));
    command(menu, "editFigure", Ui::tr("Edit the figure…"), {"Ctrl+Alt+E"}, [this] { activeChart().edit(); });
    command(menu, "fitPlot", Ui::tr("Undo the zoom"), {"Ctrl+Alt+Z"}, [this] { activeChart().fit(); });
    command(menu, "holdCurves", Ui::tr("Hold the curves, to compare"), {"Ctrl+Alt+H"},
            [this] { activeChart().toggleHeld(); });
    menu->addSeparator();
    command(menu, "addPlot", Ui::tr("Add a plot"), {"Ctrl+Alt+="}, [this] {
        m_docks.raise(m_plots);
        m_plots->addPlot();
    });
    command(menu, "closePlot", Ui::tr("Close this plot"), {"Ctrl+Alt+-"}, [this] { m_plots->closePlot(); });
    menu->addSeparator();
    command(menu, "copyFigure", Ui::tr("Copy the figure"), {"Ctrl+Alt+Shift+C"}, [this] { activeChart().copy(); });
    command(menu, "exportFigure", Ui::tr("Export…"), {}, [this] { activeChart().askAndSave(); });
    command(menu, "exportPlots", Ui::tr("Export all plots as one figure…"), {"Ctrl+Alt+Shift+E"},
            [this] { m_plots->askAndSaveAll(); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Help"));
    command(menu, "manual", Ui::tr("Manual"), {"Ctrl+F1"}, [this] { showManual(this); });
    command(menu, "describe", Ui::tr("About this scenario"), {"F3"}, [this] {
        m_docks.raise(m_properties);
        m_properties->focusOn("description");
    });
    command(menu, "shortcuts", Ui::tr("Shortcuts"), {"Ctrl+/"}, [this] { showShortcuts(this, *menuBar()); });
    command(menu, "about", Ui::tr("About Orrery"), {"Shift+F1"}, [this] { showAbout(this); });
}

void MainWindow::addToolbar() {
    QToolBar& bar = *addToolBar(Ui::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({22, 22});
    for (const Docks::Workspace& workspace : m_docks.workspaces())
        bar.addAction(actionNamed("workspace-" + workspace.name));
    for (const char* group :
         {"gallery open save", "undo redo add", "fit closeIn view.enlarged view.compressed",
          "view.orbits view.ellipse view.areas view.velocities view.forces",
          "view.lagrange_points view.ruler view.stopwatch", "view.prediction pointer cut pin", "plots projector"}) {
        if (!bar.actions().isEmpty())
            bar.addSeparator();
        for (const QString& name : QString(group).split(u' '))
            bar.addAction(actionNamed(name));
    }
    const auto buttonOf = [&](const char* name) {
        return static_cast<QToolButton*>(bar.widgetForAction(actionNamed(name)));
    };
    buttonOf("add")->setPopupMode(QToolButton::InstantPopup);
    actionNamed("gallery")->setIconText(Ui::tr("Lessons and examples"));
    actionNamed("plots")->setIconText(Ui::tr("Plots"));
    for (const char* name : {"gallery", "add", "plots"})
        buttonOf(name)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace orrery
