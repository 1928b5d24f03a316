#include "ui/window/main_window.h"

#include "ui/docks/lab_panel.h"
#include "ui/docks/scan_panel.h"
#include "ui/viewport/mouse_tools.h"
#include "ui/widgets/property_form.h"
#include "ui/window/dialogs.h"
#include "ui/window/status_bar.h"

#include <QMenuBar>
#include <QToolBar>

// Run, View and Tools: the menus whose main actions are on the toolbar too.
namespace orrery {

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
    const auto lab = [this] {
        raiseDock(m_lab);
        return m_lab;
    };
    command(menu, "compare", Ui::tr("Compare methods"), {"F6"}, [=] { lab()->compare(); });
    command(menu, "sweep", Ui::tr("Work and precision"), {"F7"}, [=] { lab()->sweep(); });
    command(menu, "trust", Ui::tr("Trust horizon"), {"F8"}, [=] { lab()->measureTrust(); });
    const auto scan = [this] {
        raiseDock(m_scan);
        return m_scan;
    };
    command(menu, "scan", Ui::tr("Scan"), {"Shift+F6"}, [=] { scan()->scan(); });
    command(menu, "megno", Ui::tr("MEGNO over time"), {"Shift+F7"}, [=] { scan()->plotMegno(); }, Suits::gravity);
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
    MouseTools& hands = m_viewport->hands();
    bar.addSeparator();
    QAction* pointer = command(
        menu, "pointer", Ui::tr("Gravitating pointer"), {"G"}, [&hands] { hands.togglePointerMass(); }, Suits::gravity);
    pointer->setCheckable(true);
    connect(&m_document, &Document::transportChanged, this,
            [=, this] { pointer->setChecked(m_document.pointer().has_value()); });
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

} // namespace orrery
