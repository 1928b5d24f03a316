#include "ui/window/main_window.h"
#include "ui/window/orbit_uncertainty.h"

#include "core/model/properties.h"
#include "ui/docks/fit_panel.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/scan_panel.h"
#include "ui/headset/headset.h"
#include "ui/viewport/mouse_tools.h"
#include "ui/widgets/icons.h"
#include "ui/window/dialogs.h"
#include "ui/window/sky_dialog.h"
#include "ui/window/status_bar.h"
#include "ui/window/transport_bar.h"

#include <QMenuBar>

namespace orrery {

void MainWindow::addRunMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Run"));
    const auto scaleSpeed = [this](double factor) {
        m_document.changeView([=](ViewSettings& view) { view.speed *= factor; });
    };
    QAction* play = command(menu, "play", Ui::tr("Play"), {"Space"},
                            [this] { m_document.playback().setPlaying(!m_document.playback().isPlaying()); });
    QAction* step = command(menu, "step", Ui::tr("Step"), {"."}, [this] { m_document.playback().stepOnce(); });
    QAction* reverse = command(menu, "reverse", Ui::tr("Reverse"), {"R"},
                               [this] { m_document.playback().setReversed(!m_document.playback().isReversed()); });
    command(menu, "slower", Ui::tr("Slower"), {"F1"}, [=] { scaleSpeed(0.5); });
    command(menu, "faster", Ui::tr("Faster"), {"F2"}, [=] { scaleSpeed(2); });
    QAction* reset = command(menu, "reset", Ui::tr("Reset"), {"F5"}, [this] { m_document.reset(); });
    QAction* goTo = command(menu, "goTo", Ui::tr("Go to…"), {"Ctrl+G"}, [this] { askMoment(m_document, this); });
    QAction* utc = command(menu, "utc", Ui::tr("Dates in UTC"), {"Ctrl+U"}, [this] {
        setShowsUtc(!showsUtc());
        emit m_document.revised();
    });
    utc->setCheckable(true);
    utc->setChecked(showsUtc());
    reverse->setCheckable(true);
    connect(&m_document.playback(), &Playback::transportChanged, this, [=, this] {
        const bool playing = m_document.playback().isPlaying();
        play->setText(playing ? Ui::tr("Pause") : Ui::tr("Play"));
        play->setIcon(iconNamed(playing ? "pause" : "play"));
        reverse->setChecked(m_document.playback().isReversed());
    });
    m_transport->addRunActions({reset, reverse, play, step, goTo});
    QAction* gpu = command(menu, "gpu", Ui::tr("Compute on the GPU"), {"Ctrl+Alt+G"}, [this] { switchDevice(); });
    gpu->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, gpu, [=, this] { gpu->setChecked(m_document.settings().compute.onGpu()); });
    m_status->setGpuAction(gpu);

    menu->addSeparator();
    const auto lab = [this] {
        if (m_lab->visibleRegion().isEmpty() && !m_docks.isInLesson() && !m_docks.isOnlyView())
            enterWorkspace("compare");
        m_docks.raise(m_lab);
        return m_lab;
    };
    command(menu, "compare", Ui::tr("Compare methods"), {"F6"}, [=] { lab()->compare(); });
    command(menu, "sweep", Ui::tr("Work and precision"), {"F7"}, [=] { lab()->sweep(); });
    command(menu, "trust", Ui::tr("Trust horizon"), {"F8"}, [=] { lab()->measureTrust(); });
    const auto scan = [this] {
        m_docks.raise(m_scan);
        return m_scan;
    };
    command(menu, "scan", Ui::tr("Scan"), {"Shift+F6"}, [=] { scan()->scan(); });
    command(
        menu, "megno", Ui::tr("MEGNO over time"), {"Shift+F7"}, [=] { scan()->plotMegno(); }, Suits::gravity);
    menu->addSeparator();
    command(
        menu, "addObservations", Ui::tr("Add observations…"), {"Ctrl+F6"}, [this] { fitPanel().askForFile(); },
        Suits::gravity);
    command(
        menu, "fitObservations", Ui::tr("Fit observations"), {"Ctrl+F7"}, [this] { fitPanel().fit(); }, Suits::gravity);
    command(
        menu, "applyFit", Ui::tr("Apply the fit"), {"Ctrl+F8"}, [this] { fitPanel().apply(); }, Suits::gravity);
    command(
        menu, "clones", Ui::tr("Add clones of the orbit"), {"Ctrl+F9"}, [this] { addClonesOfOrbit(m_document, this); },
        Suits::gravity);
    command(
        menu, "risk", Ui::tr("Impact risk…"), {"Ctrl+F10"}, [this] { askForRisk(m_document, this); }, Suits::gravity);
    menu->addSeparator();
    // It must not wait for an edit, as that may be the work.
    menu->addAction(Ui::tr("Cancel the work in progress"), QKeySequence("Ctrl+."), this,
                    [this] { m_status->cancelWork(); })
        ->setObjectName("cancel");
}

/// A GPU that cannot be opened is refused here, so that the run goes on as it was.
void MainWindow::switchDevice() {
    const auto& device = propertyNamed(scenarioProperties(), "compute.device");
    if (m_document.settings().compute.onGpu())
        return m_document.setValue(device, std::string("cpu"));
    m_document.jobs().run(
        Ui::tr("Opening the GPU"), this,
        [number = m_document.settings().compute.gpu](const Progress& progress) {
            Gpu::numbered(number);
            reportProgress(progress, 1);
            return true;
        },
        [this, &device](bool) { m_document.setValue(device, std::string("gpu")); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&View"));
    const auto selected = [this] {
        if (m_document.selection().row() < 0)
            throw Error(Ui::tr("Select a body").toStdString());
        return m_document.selection().row();
    };
    command(menu, "fit", Ui::tr("Fit all"), {"0"}, [this] { m_viewport->director().fitAll(); });
    command(
        menu, "closeIn", Ui::tr("Look closely"), {"Z"}, [=, this] { m_viewport->director().closeIn(selected()); },
        Suits::gravity);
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
    command(
        menu, "standOn", Ui::tr("Stand on the selected body, or leave it"), {"U"}, [this] { standOnSelected(); },
        Suits::gravity);
    QMenu* sky = menu->addMenu(Ui::tr("Sky"));
    m_suited.emplace_back(sky->menuAction(), Suits::gravity);
    command(
        sky, "place", Ui::tr("Stand at a place…"), {"Shift+U"}, [this] { askPlace(m_document, this); }, Suits::gravity);
    command(
        sky, "skyPath", Ui::tr("Path against the stars"), {"Shift+T"}, [this] { toggleSkyPath(m_document); },
        Suits::gravity);
    for (const auto& [key, keys] : {std::pair{"view.horizon", "Shift+H"},
                                    {"view.daylight", "Shift+Y"},
                                    {"view.star_names", "Shift+N"},
                                    {"view.constellations", "Shift+C"},
                                    {"view.ecliptic", "Shift+E"},
                                    {"view.eclipse_track", "Shift+K"}})
        toggle(sky, key, {keys}, Suits::gravity);
    choices(sky, "view.grid");
    choices(menu, "view.frame", Suits::gravity);
    toggle(menu, "view.top_down", {"2"});
    menu->addSeparator();
    toggle(menu, "view.enlarged", {"E"}, Suits::gravity);
    QAction* compressed = toggle(menu, "view.compressed", {"C"}, Suits::gravity);
    connect(compressed, &QAction::triggered, this, [this] { m_viewport->director().fitAll(); });

    choices(menu, "view.labels", Suits::gravity);
    command(
        menu, "nextLabels", Ui::tr("Switch between planets, moons and both"), {"M"},
        [this] {
            m_document.changeView([](ViewSettings& view) {
                view.labels = view.labels == "planets" ? "moons" : view.labels == "moons" ? "both" : "planets";
            });
        },
        Suits::gravity);
    toggle(menu, "view.trails", {"T"}, Suits::gravity);
    toggle(menu, "view.stars", {"B"}, Suits::gravity);
    toggle(menu, "view.date", {"Shift+D"});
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
    auto* headset = new Headset(m_document, m_viewport->director(), this);
    command(menu, "headset", Ui::tr("Show in a headset"), {"Ctrl+Alt+V"}, [=, this] {
        headset->toggle(actionNamed("headset"));
    })->setCheckable(true);
}

void MainWindow::standOnSelected() {
    const Index row = m_document.selection().row();
    if (!m_document.view().standOn.empty())
        return m_viewport->director().fitAll();
    if (row < 0)
        throw Error(Ui::tr("Select a body").toStdString());
    const BodyList& bodies = m_document.snapshot()->scenario->bodies;
    m_document.changeView([&](ViewSettings& view) {
        view.standOn = bodies[row].name;
        view.follow.clear();
        view.elevation = 12;
        view.zoom = 0.5;
        if (const double day = std::abs(bodies[row].figure().spinPeriod); day > 0)
            view.speed = day / 48;
    });
}

void MainWindow::addMeasureMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Measure"));
    const auto toggles = [&](std::initializer_list<std::pair<const char*, const char*>> entries) {
        for (const auto& [key, keys] : entries)
            toggle(menu, key, {keys}, Suits::gravity);
        menu->addSeparator();
    };
    toggles({{"view.orbits", "O"},
             {"view.ellipse", "Shift+O"},
             {"view.areas", "Shift+A"},
             {"view.velocities", "V"},
             {"view.forces", "A"}});
    toggles({{"view.lagrange_points", "L"},
             {"view.potential", "Shift+L"},
             {"view.zero_velocity", "Shift+Z"},
             {"view.hill_spheres", "H"},
             {"view.halos", "Shift+X"}});
    toggle(menu, "view.ruler", {"D"});
    toggle(menu, "view.stopwatch", {"Shift+W"});
    QAction* start = command(menu, "startStopwatch", Ui::tr("Start or stop the stopwatch"), {"W"},
                             [this] { m_transport->startOrStop(); });
    QAction* zero = command(menu, "zeroStopwatch", Ui::tr("Set the stopwatch to zero"), {"Q"},
                            [this] { m_transport->zeroStopwatch(); });
    start->setIconText(Ui::tr("Start/stop"));
    zero->setIconText(Ui::tr("Zero"));
    m_transport->addStopwatchActions({start, zero});
    menu->addSeparator();
    command(
        menu, "alignment", Ui::tr("Next event in the sky…"), {"Ctrl+F"}, [this] { askAlignment(m_document, this); },
        Suits::gravity);
}

void MainWindow::addToolsMenu() {
    QMenu* menu = menuBar()->addMenu(Ui::tr("&Tools"));
    MouseTools& tools = m_viewport->mouseTools();
    toggle(menu, "view.prediction", {"Shift+P"}, Suits::gravity);
    command(
        menu, "burn", Ui::tr("Add a burn"), {"Shift+B"}, [this] { m_mission.addBurn(m_document.playback().time()); },
        Suits::gravity);
    menu->addSeparator();

    QAction* pointer = command(
        menu, "pointer", Ui::tr("Gravitating pointer"), {"G"}, [&tools] { tools.togglePointerMass(); }, Suits::gravity);
    pointer->setCheckable(true);
    connect(&m_document.playback(), &Playback::transportChanged, this,
            [=, this] { pointer->setChecked(m_document.playback().pointer().has_value()); });
    command(
        menu, "pointerMass", Ui::tr("Mass of the pointer…"), {"Shift+G"},
        [this, &tools] {
            askPointerMass(m_document, this, tools.effectivePointerMass(),
                           [&tools](double mass) { tools.pointerMass = mass; });
        },
        Suits::gravity);

    QAction* cut = command(
        menu, "cut", Ui::tr("Cut the cloth"), {"X"},
        [this, &tools] {
            tools.cutting = !tools.cutting;
            m_viewport->setCursor(tools.cutting ? Qt::CrossCursor : Qt::ArrowCursor);
        },
        Suits::cloth);
    cut->setCheckable(true);
    connect(&m_document, &Document::opened, this, [cut] {
        if (cut->isChecked())
            cut->trigger();
    });
    command(
        menu, "pin", Ui::tr("Pin or unpin"), {"P"}, [this, &tools] { tools.togglePin(m_document.selection().row()); },
        Suits::cloth);
}

} // namespace orrery
