#include "ui/window/main_window.h"

#include "core/formats/examples.h"
#include "ui/docks/bodies_panel.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/plot_panel.h"
#include "ui/docks/scan_panel.h"
#include "ui/widgets/icons.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/exports.h"
#include "ui/window/start_page.h"

#include <QMenuBar>

namespace orrery {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&File"));
    const auto open = [this](const QString& source) { m_files.whenSafe([=, this] { m_files.open(source); }); };
    command(menu, "new", Ui::tr("New"), QKeySequence::New,
            [this] { m_files.whenSafe([this] { m_files.newScenario(Units::astronomical()); }); });
    command(menu, "newNbody", Ui::tr("New, without units (G = 1)"), {"Ctrl+Shift+N"},
            [this] { m_files.whenSafe([this] { m_files.newScenario(Units::nbody()); }); });
    const auto askScenario = [this] {
        return askOpenPath(this, Ui::tr("Open…"), Ui::tr("Scenarios") + " (*.json *.orrery)");
    };
    command(menu, "open", Ui::tr("Open…"), QKeySequence::Open, [=, this] {
        if (const QString path = askScenario(); !path.isEmpty())
            open(path);
    });
    command(menu, "newWindow", Ui::tr("New window"), {"Ctrl+Alt+N"}, [this] { openAnother(); });
    command(menu, "openInWindow", Ui::tr("Open in a new window…"), {"Ctrl+Alt+O"}, [=, this] {
        if (const QString path = askScenario(); !path.isEmpty())
            openAnother().files().open(path);
    });
    QMenu* recent = menu->addMenu(Ui::tr("Open recent"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& path : FileKeeper::recent())
            recent->addAction(menuText(path), this, [=, this] { perform([=] { open(path); }); });
        recent->setEnabled(!recent->isEmpty());
    });
    command(menu, "gallery", Ui::tr("Start page…"), {"Ctrl+E"}, [=, this] { showStartPage(this, open); });
    for (const auto& [title, entries] : {std::pair{Ui::tr("Lessons"), &lessons()}, {Ui::tr("Examples"), &examples()}}) {
        QMenu* list = menu->addMenu(title);
        for (const Example& example : *entries)
            command(list, example.id.c_str(), qs(example.title), {}, [open, &example] { open(qs(example.id)); });
    }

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
    command(exports, "exportPlot", Ui::tr("Plot…"), {"Ctrl+Shift+E"}, [this] { activeChart().askAndSave(); });
    command(exports, "exportResults", Ui::tr("The lab's table…"), {"Ctrl+Shift+L"}, [this] { m_lab->exportTable(); });
    command(exports, "exportScan", Ui::tr("Scan…"), {"Shift+F8"}, [this] { m_scan->askAndSave(); });
    command(exports, "exportPicture", Ui::tr("Picture of the view…"), {"Ctrl+P"},
            [this] { exportPicture(m_document, *m_viewport); });
    command(exports, "exportVectors", Ui::tr("View as SVG or PDF…"), {"Ctrl+Shift+P"},
            [this] { exportVectors(*m_viewport); });
    command(exports, "exportVideo", Ui::tr("Video as MP4 or GIF…"), {"Ctrl+Shift+V"},
            [this] { exportVideo(m_document, *m_viewport); });
    command(exports, "exportFrames", Ui::tr("Numbered frames…"), {"Ctrl+Shift+R"},
            [this] { exportFrames(m_document, *m_viewport); });
    menu->addSeparator();
    command(menu, "settings", Ui::tr("Settings…"), {"Ctrl+,"}, [this] { showSettings(this); });
    command(menu, "closeWindow", Ui::tr("Close"), {"Ctrl+W"}, [this] { close(); });
    command(menu, "quit", Ui::tr("Quit"), {"Ctrl+Q"}, [] {
        for (MainWindow* window : all())
            window->close();
    });
}

void MainWindow::addCellCommands(QMenu* menu) {
    const auto inTable = [&](const char* name, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& act) {
        return command(
            menu, name, text, keys,
            [this, act] {
                m_docks.raise(m_bodies);
                act();
            },
            Suits::gravity);
    };
    const auto clear = [this] { // in the view, there are no cells but only bodies
        if (m_viewport->hasFocus())
            deleteSelection(m_document);
        else if (m_bodies->isWorkedIn())
            m_bodies->clearCells();
    };
    m_bodies->contextMenu().addActions(
        {command(
             menu, "cutCells", Ui::tr("Cut"), {"Ctrl+X"}, [this] { m_bodies->cut(); }, Suits::gravity),
         command(menu, "copy", Ui::tr("Copy"), QKeySequence::Copy, [this] { m_bodies->copy(); }),
         inTable("paste", Ui::tr("Paste"), QKeySequence::Paste, [this] { m_bodies->paste(); }),
         command(menu, "clearCells", Ui::tr("Clear the cells"), {"Del"}, clear, Suits::gravity),
         inTable("fillDown", Ui::tr("Fill down"), {"Ctrl+D"}, [this] { m_bodies->fillDown(); }),
         inTable("fillSeries", Ui::tr("Fill a series…"), {"Ctrl+Alt+D"}, [this] { m_bodies->fillSeries(); })});
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(this),
            *redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    for (const auto& [action, name] : {std::pair{undo, "undo"}, {redo, "redo"}}) {
        action->setObjectName(name);
        action->setIcon(iconNamed(name));
        menu->addAction(action);
        disconnect(action, &QAction::triggered, &m_document.undoStack(), nullptr);
        connect(action, &QAction::triggered, this, [this, back = action == undo] {
            perform([=, this] { back ? m_document.undoStack().undo() : m_document.undoStack().redo(); });
        });
    }
    menu->addSeparator();
    addCellCommands(menu);
    menu->addSeparator();
    QMenu* add = menu->addMenu(iconNamed("add"), Ui::tr("Add"));
    add->menuAction()->setObjectName("add");
    m_suited.emplace_back(add->menuAction(), Suits::gravity);
    command(
        add, "addBody", Ui::tr("A star or planet"), {"Ctrl+B"}, [this] { m_bodies->addBody(); }, Suits::gravity);
    const auto companion = [&](const char* name, const QString& text, const char* keys, Companion kind) {
        command(
            add, name, text, {keys}, [this, kind] { addCompanion(m_document, kind); }, Suits::gravity);
    };
    companion("addMoon", Ui::tr("A moon of the selected body"), "Ctrl+Alt+M", Companion::moon);
    companion("addSpacecraft", Ui::tr("A spacecraft about the selected body"), "Ctrl+Alt+B", Companion::spacecraft);
    companion("addComet", Ui::tr("A comet"), "Ctrl+Alt+C", Companion::comet);
    m_bodies->addMenu().addActions(add->actions());
    m_bodies->contextMenu().addSeparator();
    m_bodies->contextMenu().addActions(
        {command(menu, "copyBodies", Ui::tr("Copy the bodies"), {"Ctrl+Shift+C"}, [this] { m_bodies->copyBodies(); }),
         command(
             menu, "duplicate", Ui::tr("Duplicate"), {"Ctrl+Shift+D"}, [this] { duplicateSelection(m_document); },
             Suits::gravity),
         command(
             menu, "delete", Ui::tr("Remove the bodies"), {"Ctrl+Del"}, [this] { deleteSelection(m_document); },
             Suits::gravity),
         add->menuAction()});
    command(menu, "searchBodies", Ui::tr("Search or filter the table"), {"Ctrl+L"}, [this] {
        m_docks.raise(m_bodies);
        m_bodies->search();
    });
    command(menu, "deselect", Ui::tr("Select nothing"), {"Ctrl+Shift+A"}, [this] { m_document.selection().set({}); });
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
        menu, "smallBody", Ui::tr("Add an asteroid or a comet from JPL…"), {"Ctrl+Alt+J"},
        [this] { askSmallBody(m_document, this); }, Suits::gravity);
    command(
        menu, "refresh", Ui::tr("Refresh from Horizons"), {"Ctrl+Shift+H"},
        [this] { refreshFromHorizons(m_document, this); }, Suits::gravity);
    command(
        menu, "fetchCatalog", Ui::tr("Fetch the catalogue"), {"Ctrl+Shift+F"},
        [this] {
            m_docks.raise(m_catalog);
            m_catalog->fetch();
        },
        Suits::gravity);
    command(
        menu, "addFromCatalog", Ui::tr("Add from the catalogue"), {"Ctrl+Alt+A"},
        [this] {
            m_docks.raise(m_catalog);
            m_catalog->addSelected();
        },
        Suits::gravity);
}

} // namespace orrery
