#include "ui/window/main_window.h"

#include "core/base/dates.h"
#include "ui/docks/bodies_panel.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/events_panel.h"
#include "ui/docks/fit_panel.h"
#include "ui/docks/forces_panel.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/lesson_panel.h"
#include "ui/docks/mission_panel.h"
#include "ui/docks/plot_panel.h"
#include "ui/docks/properties_panel.h"
#include "ui/docks/scan_panel.h"
#include "ui/window/dialogs.h"
#include "ui/window/key_claims.h"
#include "ui/window/start_page.h"
#include "ui/window/status_bar.h"
#include "ui/window/transport_bar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace orrery {

MainWindow::MainWindow(std::optional<Graphics> graphics)
    : m_files(m_document, this, [this] { showTitle(); }),
      m_viewport(new Viewport(m_document, m_mission, graphics ? *graphics : availableGraphics())),
      m_transport(new TransportBar(m_document, m_mission)), m_status(new StatusBar(m_document)) {
    setWindowIcon(QIcon(":/icons/orrery.svg"));
    setCentralWidget(m_viewport);
    m_transport->setObjectName("transport");
    m_transport->setMovable(false);
    m_transport->toggleViewAction()->setVisible(false);
    addToolBar(Qt::BottomToolBarArea, m_transport);
    setStatusBar(m_status);
    setAcceptDrops(true);
    new KeyClaims(this);
    addDocks();
    addFileMenu();
    addEditMenu();
    addRunMenu();
    addViewMenu();
    addMeasureMenu();
    addPlotMenu();
    addToolsMenu();
    addWindowMenu();
    addHelpMenu();
    addToolbar();

    resize(QSize(1366, 740).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    m_docks.restore();

    const auto complain = [this](const QString& message) { showMessage(this, message); };
    connect(&m_document, &Document::failed, this, complain);
    connect(&m_document.jobs(), &Jobs::failed, this, complain);
    connect(&m_document, &Document::opened, this, &MainWindow::suitScenario);
    connect(&m_document, &Document::revised, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_mission, &Mission::burnAdded, this, [this] {
        if (!m_docks.isOnlyView())
            m_docks.raise(m_burns);
    });
    connect(m_viewport, &Viewport::creationWanted, this,
            [this](const Vec3& position) { askNewBody(m_document, this, position); });
    m_files.newScenario(Units::astronomical());
    m_viewport->setFocus();
    if (m_viewport->graphics() == Graphics::painter && !graphics)
        emit m_document.notice(
            Ui::tr("OpenGL 3.3 is not available, so the view is drawn in software, without maps or the stage."));
}

/// The widgets refer to the document, which as a member would go before them.
MainWindow::~MainWindow() {
    m_document.undoStack().disconnect();
    m_document.disconnect();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::addDocks() {
    using enum Docks::Place;
    const auto hasBodies = [](const Scenario& scenario) { return scenarioKind(scenario).hasBodies(); };
    const auto showPanel = [this](const std::string& name) {
        m_docks.showForLesson(name);
        m_properties->showSubject();
    };
    // Their order gives their shortcuts.
    m_bodies = m_docks.add(new BodiesPanel(m_document), "bodies", Ui::tr("Bodies"), table);
    m_properties = m_docks.add(new PropertiesPanel(m_document), "properties", Ui::tr("Properties"), editors);
    m_plots = m_docks.add(new PlotPanel(m_document), "plots", Ui::tr("Plots"), results);
    m_lab = m_docks.add(new LabPanel(m_document), "lab", Ui::tr("Integrator lab"), results);
    m_catalog =
        m_docks.add(new CatalogPanel(m_document), "catalog", Ui::tr("Catalogue"), results,
                    [=](const Scenario& scenario) { return hasBodies(scenario) && !scenario.units.isDimensionless(); });
    m_docks.add(new EventsPanel(m_document), "events", Ui::tr("Events"), results, hasBodies);
    m_docks.add(new ForcesPanel(m_document), "forces", Ui::tr("Forces"), editors, hasBodies);
    m_burns = m_docks.add(new MissionPanel(m_document, m_mission), "mission", Ui::tr("Mission"), editors, hasBodies);
    m_lesson = m_docks.add(new LessonPanel(m_document, showPanel), "lesson", Ui::tr("Lesson"), lesson);

    m_scan = m_docks.add(new ScanPanel(m_document), "scan", Ui::tr("Scan"), results);
    m_fit = m_docks.add(new FitPanel(m_document), "fit", Ui::tr("Fit"), results, hasBodies);

    m_docks.setWorkspaces(
        {{"explore", Ui::tr("Explore"), Ui::tr("The view takes most of the window.")},
         {"edit", Ui::tr("Edit"), Ui::tr("The table of bodies takes most of the window."), "bodies"},
         {"compare", Ui::tr("Compare"), Ui::tr("The lab and the plots take most of the window."), "lab"},
         {"fit", Ui::tr("Fit"), Ui::tr("Observations and their fit take most of the window."), "fit"}});

    // These hold a plot and a table, so they need more room than their neighbours.
    for (QWidget* panel : std::initializer_list<QWidget*>{m_lab, m_scan, m_fit}) {
        auto* dock = static_cast<QDockWidget*>(panel->parentWidget());
        connect(
            dock, &QDockWidget::visibilityChanged, this,
            [=, this] {
                if (const int wanted = height() / 2 - 30; !panel->visibleRegion().isEmpty() && dock->height() < wanted)
                    resizeDocks({dock}, {wanted}, Qt::Vertical);
            },
            Qt::QueuedConnection);
    }
}

MainWindow& MainWindow::openAnother() {
    auto* other = new MainWindow(m_viewport->graphics());
    other->setAttribute(Qt::WA_DeleteOnClose);
    other->resize(size());
    other->move(pos() + QPoint(32, 32));
    other->show();
    return *other;
}

QList<MainWindow*> MainWindow::all() {
    QList<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = dynamic_cast<MainWindow*>(widget))
            windows << window;
    std::ranges::sort(windows); // for an order that holds
    return windows;
}

void MainWindow::perform(const std::function<void()>& act) {
    if (commitTyping())
        m_document.afterEdits([this, act] { reporting(this, act); });
}

void MainWindow::enterWorkspace(const QString& name) {
    if (m_docks.isOnlyView())
        showOnlyView(false);
    m_docks.enter(name);
}

FitPanel& MainWindow::fitPanel() {
    if (m_fit->visibleRegion().isEmpty())
        enterWorkspace("fit");
    return *m_fit;
}

void MainWindow::showWorkspace() {
    for (const Docks::Workspace& workspace : m_docks.workspaces())
        actionNamed("workspace-" + workspace.name)->setChecked(&workspace == &m_docks.workspace());
    actionNamed("maximise")->setChecked(m_docks.maximised() != nullptr);
}

Chart& MainWindow::activeChart() {
    const std::array<Chart*, 4> charts{&m_lab->chart(), &m_scan->chart(), &m_fit->chart(), &m_plots->chart()};
    const auto isInView = [](const Chart* chart) { return !chart->parentWidget()->visibleRegion().isEmpty(); };
    for (Chart* chart : charts)
        if (isInView(chart) && chart->isAncestorOf(focusWidget()))
            return *chart;
    if (const auto shown = std::ranges::find_if(charts, isInView); shown != charts.end())
        return **shown;
    m_docks.raise(m_plots);
    m_plots->chart().refresh();
    return m_plots->chart();
}

void MainWindow::showOnlyView(bool only) {
    m_viewport->setFocus(); // or the focus would pass from a dock that goes to some field that stays
    m_docks.showOnlyView(only);
    actionNamed("present")->setChecked(only);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, only));
}

void MainWindow::setProjector(bool on) {
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * (on ? 1.7 : 1));
    m_viewport->setFont(type);
    m_viewport->director().boldness = on ? 2.2F : 1;
    m_viewport->redraw();
    m_transport->setLarge(on);
    m_lesson->setLarge(on);
    m_plots->setBold(on);
    for (Chart* chart : std::initializer_list<Chart*>{&m_lab->chart(), &m_scan->plot(), &m_fit->chart()})
        chart->setBold(on);
}

void MainWindow::suitScenario() {
    const Suits kind = m_document.kind().hasBodies() ? Suits::gravity : Suits::cloth;
    for (const auto& [action, suits] : m_suited)
        action->setVisible(suits == kind);

    // Any scenario has an energy. One that asks for another plot is about that plot.
    if (!m_document.settings().lesson.empty())
        m_lesson->resume();
    else if (!m_docks.isOnlyView() && !m_document.settings().fit.files.empty())
        m_docks.raise(m_fit);
    else if (!m_docks.isOnlyView() &&
             ((m_document.kind().hasBodies() && !m_document.view().plot.starts_with("energy")) ||
              !m_document.startingConditions().plots.empty()))
        m_docks.raise(m_plots);
}

void MainWindow::showTitle() {
    QString name = !m_files.path().isEmpty()            ? QFileInfo(m_files.path()).fileName()
                   : m_document.settings().name.empty() ? Ui::tr("Untitled")
                                                        : qs(excerpt(m_document.settings().name));
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] — Orrery");
    setWindowModified(!m_document.undoStack().isClean());
}

void MainWindow::greet() {
    m_files.open("solar-system", [this] {
        m_document.playback().setPlaying(true);
        m_document.playback().seek(m_document.settings().timeAt(today()));
        if (!m_files.offerRecovery() && showsStartPage())
            showStartPage(this, [this](const QString& id) {
                if (id != u"solar-system")
                    m_files.open(id);
            });
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!commitTyping())
        return event->ignore();
    if (m_document.hasEditsUnderWay()) {
        m_document.afterEdits([this] { close(); });
        return event->ignore();
    }
    if (m_docks.isOnlyView())
        showOnlyView(false);
    QSettings().setValue("window/geometry", saveGeometry());
    m_docks.remember();

    event->setAccepted(!m_files.isSaving() && (m_mayClose || m_document.undoStack().isClean()));
    if (m_files.isSaving())
        return QTimer::singleShot(100, this, &QWidget::close);
    if (event->isAccepted())
        return;
    m_files.whenSafe([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
    perform([this, urls = event->mimeData()->urls()] {
        for (bool taken = false; const QUrl& url : urls) {
            if (!url.isLocalFile())
                continue;
            if (FileKeeper::isScenario(url.toLocalFile()) && std::exchange(taken, true))
                openAnother().files().open(url.toLocalFile());
            else if (!FileKeeper::isScenario(url.toLocalFile()) && m_document.kind().hasBodies() &&
                     FitPanel::isObservations(url.toLocalFile()))
                fitPanel().addFile(url.toLocalFile());
            else
                m_files.openOrImport(url.toLocalFile());
        }
    });
}

} // namespace orrery
