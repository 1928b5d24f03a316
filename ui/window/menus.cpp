#include "ui/window/main_window.h"

#include "core/analysis/quantities.h"
#include "core/io/examples.h"
#include "core/model/dates.h"
#include "core/model/properties.h"
#include "ui/docks/bodies_panel.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/plot_panel.h"
#include "ui/docks/properties_panel.h"
#include "ui/viewport/hands.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/exports.h"
#include "ui/window/status_bar.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>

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

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&File"));
    const auto open = [this](const QString& source) { m_files.whenSafe([=, this] { m_files.open(source); }); };
    command(menu, "new", Ui::tr("New"), QKeySequence::New,
            [this] { m_files.whenSafe([this] { m_files.newScenario(Units::astronomical()); }); });
    command(menu, "newNbody", Ui::tr("New, without units (G = 1)"), {"Ctrl+Shift+N"},
            [this] { m_files.whenSafe([this] { m_files.newScenario(Units::nbody()); }); });
    command(menu, "open", Ui::tr("Open…"), QKeySequence::Open, [=, this] {
        if (const QString path = askOpenPath(this, Ui::tr("Open…"), Ui::tr("Scenarios") + " (*.json *.orrery)");
            !path.isEmpty())
            open(path);
    });
    QMenu* recent = menu->addMenu(Ui::tr("Open recent"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& path : FileKeeper::recent())
            recent->addAction(QString(path).replace(u'&', "&&"), this, [=] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* list = menu->addMenu(Ui::tr("Examples"));
    command(list, "gallery", Ui::tr("Gallery…"), {"Ctrl+E"}, [=, this] { showGallery(this, open); });
    list->addSeparator();
    for (const Example& example : examples())
        command(list, example.id.c_str(), qs(example.title), {}, [open, &example] { open(qs(example.id)); });
    menu->addSeparator();
    command(menu, "save", Ui::tr("Save"), QKeySequence::Save, [this] { m_files.save(); });
    command(menu, "saveStart", Ui::tr("Save the starting conditions as…"), {"Ctrl+Shift+S"},
            [this] { m_files.saveAs(FileKeeper::Content::start); });
    command(menu, "saveRun", Ui::tr("Save the run as it stands…"), {"Ctrl+Alt+S"},
            [this] { m_files.saveAs(FileKeeper::Content::run); });
    menu->addSeparator();
    command(
        menu, "import", Ui::tr("Import a table…"), {"Ctrl+I"},
        [this] { m_files.importFile(askOpenPath(this, Ui::tr("Import a table…"))); }, Suits::gravity);
    QMenu* exports = menu->addMenu(Ui::tr("Export"));
    command(exports, "exportBodies", Ui::tr("Bodies as CSV…"), {"Ctrl+Shift+B"},
            [this] { exportBodies(m_document, this); });
    command(exports, "exportTrajectories", Ui::tr("Trajectories as CSV…"), {"Ctrl+Shift+T"},
            [this] { exportTrajectories(m_document, this); });
    command(
        exports, "exportCloth", Ui::tr("Cloth as OBJ…"), {"Ctrl+Shift+O"},
        [this] { exportClothMesh(m_document, this); }, Suits::cloth);
    command(exports, "exportPlot", Ui::tr("Plot…"), {"Ctrl+Shift+E"},
            [this] { (m_lab->visibleRegion().isEmpty() ? m_plots->chart() : m_lab->chart()).askAndSave(); });
    command(exports, "exportResults", Ui::tr("The lab's table…"), {"Ctrl+Shift+L"}, [this] { m_lab->exportTable(); });
    command(exports, "exportPicture", Ui::tr("Picture of the view…"), {"Ctrl+P"},
            [this] { exportPicture(*m_viewport); });
    command(exports, "exportVectors", Ui::tr("View as SVG or PDF…"), {"Ctrl+Shift+P"},
            [this] { exportVectors(*m_viewport); });
    command(exports, "exportFrames", Ui::tr("Numbered frames…"), {"Ctrl+Shift+R"},
            [this] { exportFrames(m_document, *m_viewport); });
    menu->addSeparator();
    command(menu, "settings", Ui::tr("Settings…"), {"Ctrl+,"}, [this] { showSettings(this); });
    command(menu, "quit", Ui::tr("Quit"), {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(this),
            *redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu->addActions({undo, redo});
    menu->addSeparator();
    command(menu, "copy", Ui::tr("Copy"), QKeySequence::Copy, [this] { m_bodies->copy(); });
    command(
        menu, "paste", Ui::tr("Paste"), QKeySequence::Paste,
        [this] {
            raiseDock(m_bodies);
            m_bodies->paste();
        },
        Suits::gravity);
    command(
        menu, "addBody", Ui::tr("Add a body"), {"Ctrl+B"}, [this] { m_bodies->addBody(); }, Suits::gravity);
    command(
        menu, "duplicate", Ui::tr("Duplicate"), {"Ctrl+D"}, [this] { duplicateSelection(m_document); }, Suits::gravity);
    command(
        menu, "delete", Ui::tr("Delete"), QKeySequence::Delete, [this] { deleteSelection(m_document); },
        Suits::gravity);
    command(menu, "deselect", Ui::tr("Select nothing"), {"Ctrl+Shift+A"}, [this] { m_document.select({}); });
    menu->addSeparator();
    command(
        menu, "generate", Ui::tr("Generate a ring, belt, cluster or galaxy…"), {"Ctrl+Shift+G"},
        [this] { askGenerator(m_document, this); }, Suits::gravity);
    command(
        menu, "planets", Ui::tr("Add planets by name…"), {"Ctrl+Alt+P"}, [this] { askPlanetsByName(m_document, this); },
        Suits::gravity);
    command(
        menu, "horizons", Ui::tr("Add from JPL Horizons…"), {"Ctrl+H"}, [this] { askHorizonsBody(m_document, this); },
        Suits::gravity);
    command(
        menu, "refresh", Ui::tr("Refresh from Horizons"), {"Ctrl+Shift+H"},
        [this] { refreshFromHorizons(m_document, this); }, Suits::gravity);
    command(
        menu, "fetchCatalog", Ui::tr("Fetch the catalogue"), {"Ctrl+Shift+F"},
        [this] {
            raiseDock(m_catalog);
            m_catalog->fetch();
        },
        Suits::gravity);
    command(
        menu, "addFromCatalog", Ui::tr("Add from the catalogue"), {"Ctrl+Alt+A"},
        [this] {
            raiseDock(m_catalog);
            m_catalog->addSelected();
        },
        Suits::gravity);
}

void MainWindow::addRunMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Run"));
    const auto scaleSpeed = [this](double factor) {
        m_document.changeView([=](ViewSettings& view) { view.speed *= factor; });
    };
    QAction* play =
        command(menu, "play", Ui::tr("Play"), {"Space"}, [this] { m_document.setPlaying(!m_document.isPlaying()); });
    QAction* step = command(menu, "step", Ui::tr("Step"), {"."}, [this] { m_document.stepOnce(); });
    QAction* reverse = command(menu, "reverse", Ui::tr("Reverse"), {"R"},
                               [this] { m_document.setReversed(!m_document.isReversed()); });
    QAction* slower = command(menu, "slower", Ui::tr("Slower"), {"F1"}, [=] { scaleSpeed(0.5); });
    QAction* faster = command(menu, "faster", Ui::tr("Faster"), {"F2"}, [=] { scaleSpeed(2); });
    QAction* reset = command(menu, "reset", Ui::tr("Reset"), {"F5"}, [this] { m_document.reset(); });
    QAction* goTo = command(menu, "goTo", Ui::tr("Go to…"), {"Ctrl+G"}, [this] { askMoment(m_document, this); });
    reverse->setCheckable(true);
    connect(&m_document, &Document::transportChanged, this, [=, this] {
        play->setText(m_document.isPlaying() ? Ui::tr("Pause") : Ui::tr("Play"));
        reverse->setChecked(m_document.isReversed());
    });
    bar.addActions({play, step, reverse, slower, faster, reset, goTo});
    bar.widgetForAction(play)->setMinimumWidth(fontMetrics().horizontalAdvance(Ui::tr("Pause") + Ui::tr("Play")));
    menu->addSeparator();
    for (const auto& [name, text, keys, act] :
         {std::tuple{"compare", Ui::tr("Compare methods"), "F6", &LabPanel::compare},
          {"sweep", Ui::tr("Work and precision"), "F7", &LabPanel::sweep},
          {"trust", Ui::tr("Trust horizon"), "F8", &LabPanel::measureTrust}}) {
        command(menu, name, text, {keys}, [this, start = act] {
            raiseDock(m_lab);
            (m_lab->*start)();
        });
    }
    command(menu, "cancel", Ui::tr("Cancel the work in progress"), {"Ctrl+."}, [this] { m_status->cancelWork(); });
}

void MainWindow::addViewMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&View"));
    const auto selected = [this] {
        if (m_document.selectedRow() < 0)
            throw Error(Ui::tr("Select a body").toStdString());
        return m_document.selectedRow();
    };
    bar.addSeparator();
    bar.addAction(command(menu, "fit", Ui::tr("Fit all"), {"0"}, [this] { m_viewport->director().fitAll(); }));
    bar.addAction(command(
        menu, "closeIn", Ui::tr("Look closely"), {"Z"}, [=, this] { m_viewport->director().closeIn(selected()); },
        Suits::gravity));
    command(
        menu, "follow", Ui::tr("Follow the selected body"), {"F"},
        [=, this] {
            const std::string name = m_document.snapshot()->nameAt(selected());
            m_document.changeView([&](ViewSettings& view) {
                view.follow = name;
                view.target.setZero();
            });
        },
        Suits::gravity);
    choices(menu, "view.frame", Suits::gravity);
    toggle(menu, "view.top_down", {"2"});
    menu->addSeparator();
    bar.addAction(toggle(menu, "view.enlarged", {"E"}, Suits::gravity));
    QAction* compressed = toggle(menu, "view.compressed", {"C"}, Suits::gravity);
    connect(compressed, &QAction::triggered, this, [this] { m_viewport->director().fitAll(); });
    bar.addAction(compressed);
    choices(menu, "view.labels", Suits::gravity);
    command(
        menu, "nextLabels", Ui::tr("Switch between planets, moons and both"), {"M"},
        [this] {
            m_document.changeView([](ViewSettings& view) {
                view.labels = view.labels == "planets" ? "moons" : view.labels == "moons" ? "both" : "planets";
            });
        },
        Suits::gravity);
    for (const auto& [key, keys] : {std::pair{"view.trails", "T"},
                                    {"view.orbits", "O"},
                                    {"view.velocities", "V"},
                                    {"view.forces", "A"},
                                    {"view.stars", "B"}})
        toggle(menu, key, {keys}, Suits::gravity);
    choices(menu, "view.cloth_colour", Suits::cloth);
    for (const auto& [key, keys] : {std::pair{"view.cloth_surface", "4"},
                                    {"view.cloth_structural", "5"},
                                    {"view.cloth_shear", "6"},
                                    {"view.cloth_bend", "7"}})
        toggle(menu, key, {keys}, Suits::cloth);
    menu->addSeparator();
    QMenu* meshes = menu->addMenu(Ui::tr("Meshes"));
    m_suited.emplace_back(meshes->menuAction(), Suits::gravity);
    choices(meshes, "view.mesh_shading");
    toggle(meshes, "view.mesh_normals", {"N"});
    toggle(meshes, "view.mesh_culling", {"K"});
    command(meshes, "voxels", Ui::tr("Voxels"), {"Shift+V"},
            [this] { m_document.changeView([](ViewSettings& view) { view.voxels = view.voxels > 0 ? 0 : 24; }); });
    toggle(menu, "stage.enabled", {"S"});
    command(menu, "music", Ui::tr("Music for the stage…"), {"Ctrl+M"}, [this] {
        const std::string path = askOpenPath(this, Ui::tr("Music for the stage…")).toStdString();
        if (path.empty())
            return;
        m_document.edit(Ui::tr("Music"), Effect::display, [&](Scenario& scenario) {
            std::tie(scenario.stage.enabled, scenario.stage.signal, scenario.stage.music) =
                std::tuple(true, "music", path);
        });
    });
    choices(menu, "view.stereo");
}

void MainWindow::addToolsMenu(QToolBar& bar) {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Tools"));
    Hands& hands = m_viewport->hands();
    bar.addSeparator();
    QAction* pointer = command(
        menu, "pointer", Ui::tr("Gravitating pointer"), {"G"}, [&hands] { hands.togglePointerMass(); }, Suits::gravity);
    pointer->setCheckable(true);
    connect(&m_document, &Document::transportChanged, this,
            [=, this] { pointer->setChecked(m_document.hand().has_value()); });
    QAction* cut = command(
        menu, "cut", Ui::tr("Cut the cloth"), {"X"},
        [this, &hands] {
            hands.cutting = !hands.cutting;
            m_viewport->setCursor(hands.cutting ? Qt::CrossCursor : Qt::ArrowCursor);
        },
        Suits::cloth);
    cut->setCheckable(true);
    connect(&m_document, &Document::opened, this, [cut] {
        if (cut->isChecked())
            cut->trigger();
    });
    bar.addActions({pointer, cut,
                    command(
                        menu, "pin", Ui::tr("Pin or unpin"), {"P"},
                        [this, &hands] { hands.togglePin(m_document.selectedRow()); }, Suits::cloth)});

    auto* mass = new PropertyForm([this]() -> const Scenario& { return m_document.settings(); });
    mass->add({{.key = "pointerMass",
                .label = Ui::tr("Mass").toStdString(),
                .help = Ui::tr("Of the gravitating pointer.").toStdString(),
                .dimension = dimension::mass,
                .least = 0},
               [&hands] { return hands.effectivePointerMass(); },
               [&hands](const Value& value) { hands.pointerMass = std::get<double>(value); }});
    mass->layout()->setContentsMargins(4, 2, 0, 0);
    mass->setMaximumWidth(220);
    connect(&m_document, &Document::revised, mass, &PropertyForm::refresh);
    m_suited.emplace_back(bar.addWidget(mass), Suits::gravity);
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
    command(menu, "present", Ui::tr("Only the view"), {"F11"}, [this, layout = std::make_shared<QByteArray>()] {
        if (!layout->isEmpty()) {
            setWindowState(windowState() & ~Qt::WindowFullScreen);
            restoreState(std::exchange(*layout, {}));
            return;
        }
        *layout = saveState();
        for (QDockWidget* dock : findChildren<QDockWidget*>())
            dock->hide();
        setWindowState(windowState() | Qt::WindowFullScreen);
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
