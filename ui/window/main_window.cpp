#include "ui/window/main_window.h"

#include "core/base/dates.h"
#include "ui/docks/bodies_panel.h"
#include "ui/docks/catalog_panel.h"
#include "ui/docks/events_panel.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/plot_panel.h"
#include "ui/docks/properties_panel.h"
#include "ui/docks/scan_panel.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/key_claims.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace orrery {
namespace {

QDockWidget* dockOf(QWidget* panel) {
    return static_cast<QDockWidget*>(panel->parentWidget());
}

} // namespace

MainWindow::MainWindow(bool software)
    : m_files(m_document, this), m_viewport(new Viewport(m_document, software)), m_status(new StatusBar(m_document)) {
    setWindowIcon(QIcon(":/icons/orrery.svg"));
    setCentralWidget(m_viewport);
    setStatusBar(m_status);
    setAcceptDrops(true);
    new KeyClaims(this);
    addDocks();
    QToolBar& bar = *addToolBar(Ui::tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    addFileMenu();
    addEditMenu();
    addRunMenu(bar);
    addViewMenu(bar);
    addToolsMenu(bar);
    addWindowAndHelpMenus();

    resize(QSize(1366, 740).boundedTo(screen()->availableSize()));
    arrangeDocks();
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray());
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->toggleViewAction()->setEnabled(
            !QSettings().value("window/unsuited").toStringList().contains(dock->objectName()));
    m_arrangedForCloth = QSettings().value("window/cloth").toBool();

    const auto complain = [this](const QString& message) { showMessage(this, message); };
    connect(&m_document, &Document::failed, this, complain);
    connect(&m_document.jobs(), &Jobs::failed, this, complain);
    connect(&m_document, &Document::opened, this, &MainWindow::suitScenario);
    for (const auto signal : {&Document::revised, &Document::pathChanged})
        connect(&m_document, signal, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(m_viewport, &Viewport::creationWanted, this,
            [this](const Vec3& position) { askNewBody(m_document, this, position); });
    m_files.newScenario(Units::astronomical());
    m_viewport->setFocus();
    if (m_viewport->isSoftware() && !software)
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
    const auto dock = [this](auto* panel, const char* name, const QString& title) {
        auto* holder = new QDockWidget(title, this);
        holder->setObjectName(name);
        holder->setWidget(panel);
        return panel;
    };
    m_bodies = dock(new BodiesPanel(m_document), "bodiesDock", Ui::tr("Bodies"));
    m_properties = dock(new PropertiesPanel(m_document), "propertiesDock", Ui::tr("Properties"));
    m_plots = dock(new PlotPanel(m_document), "plotsDock", Ui::tr("Plots"));
    m_lab = dock(new LabPanel(m_document), "labDock", Ui::tr("Integrator lab"));
    m_catalog = dock(new CatalogPanel(m_document), "catalogDock", Ui::tr("Catalogue"));
    m_events = dock(new EventsPanel(m_document), "eventsDock", Ui::tr("Events"));
    m_scan = dock(new ScanPanel(m_document), "scanDock", Ui::tr("Scan"));
    // These need more room than their neighbours.
    for (QWidget* panel : std::initializer_list<QWidget*>{m_lab, m_scan})
        connect(
            dockOf(panel), &QDockWidget::visibilityChanged, this,
            [this, panel] {
                if (const int wanted = height() / 2 - 20;
                    !panel->visibleRegion().isEmpty() && dockOf(panel)->height() < wanted)
                    resizeDocks({dockOf(panel)}, {wanted}, Qt::Vertical);
            },
            Qt::QueuedConnection);
}

void MainWindow::arrangeDocks() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    addDockWidget(Qt::RightDockWidgetArea, dockOf(m_bodies));
    addDockWidget(Qt::RightDockWidgetArea, dockOf(m_properties));
    addDockWidget(Qt::BottomDockWidgetArea, dockOf(m_plots));
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::South);
    for (QWidget* panel : std::initializer_list<QWidget*>{m_lab, m_catalog, m_events, m_scan})
        tabifyDockWidget(dockOf(m_plots), dockOf(panel));
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->show();
    dockOf(m_plots)->raise();
    resizeDocks({dockOf(m_bodies)}, {420}, Qt::Horizontal);
    resizeDocks({dockOf(m_bodies), dockOf(m_properties), dockOf(m_plots)}, {335, 320, 225}, Qt::Vertical);
}

void MainWindow::showOnlyView(bool only) {
    if (only == !m_layoutBehindView.isEmpty())
        return;
    findChild<QAction*>("present")->setChecked(only);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, only));
    if (!only) {
        restoreState(std::exchange(m_layoutBehindView, {}));
        return;
    }
    m_layoutBehindView = saveState();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->hide();
}

void MainWindow::raiseDock(QWidget* panel) {
    dockOf(panel)->show();
    dockOf(panel)->raise();
}

void MainWindow::suitScenario() {
    const Suits kind = m_document.settings().isCloth() ? Suits::cloth : Suits::gravity;
    for (const auto& [action, suits] : m_suited)
        action->setVisible(suits == kind);
    for (const auto& [panel, suits] :
         {std::pair<QWidget*, bool>{m_catalog,
                                    kind == Suits::gravity && !m_document.settings().units.isDimensionless()},
          {m_events, kind == Suits::gravity}}) {
        QAction* shown = dockOf(panel)->toggleViewAction();
        if (suits != shown->isEnabled())
            dockOf(panel)->setVisible(suits);
        shown->setEnabled(suits);
    }
    if (const bool cloth = kind == Suits::cloth; cloth != std::exchange(m_arrangedForCloth, cloth))
        resizeDocks({dockOf(m_bodies), dockOf(m_properties)}, cloth ? QList{170, 490} : QList{335, 320}, Qt::Vertical);
}

void MainWindow::showTitle() {
    QString name = !m_document.path().isEmpty()         ? QFileInfo(m_document.path()).fileName()
                   : m_document.settings().name.empty() ? Ui::tr("Untitled")
                                                        : qs(excerpt(m_document.settings().name));
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] — Orrery");
    setWindowModified(!m_document.undoStack().isClean());
}

void MainWindow::greet() {
    m_files.open("solar-system", [this] {
        m_document.setPlaying(true);
        m_document.seek(m_document.settings().timeAt(today()));
        const bool first = !QSettings().contains("greeted");
        QSettings().setValue("greeted", true);
        if (!m_files.offerRecovery() && first)
            showGallery(this, [this](const QString& id) {
                if (id != u"solar-system")
                    m_files.open(id);
            });
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    showOnlyView(false);
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
    QStringList unsuited; // hidden by the scenario, and not by the user
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        if (!dock->toggleViewAction()->isEnabled())
            unsuited << dock->objectName();
    settings.setValue("window/unsuited", unsuited);
    settings.setValue("window/cloth", m_arrangedForCloth);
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
    m_files.openOrImport(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace orrery
