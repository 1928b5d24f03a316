#pragma once

#include "ui/viewport/viewport.h"
#include "ui/window/docks.h"
#include "ui/window/files.h"

#include <QMainWindow>

namespace orrery {

class BodiesPanel;
class CatalogPanel;
class Chart;
class LabPanel;
class LessonPanel;
class MissionPanel;
class PlotPanel;
class PropertiesPanel;
class ScanPanel;
class FitPanel;
class StatusBar;
class TransportBar;

class MainWindow : public QMainWindow {
public:
    /// By default, with the best graphics that this machine has.
    explicit MainWindow(std::optional<Graphics> graphics = {});
    ~MainWindow() override;

    /// Opens the solar system at today's date, moving, and offers recovery or else the start page.
    void greet();

    /// One more window, for another scenario. It deletes itself when it is closed.
    MainWindow& openAnother();
    static QList<MainWindow*> all();

    Document& document() { return m_document; }
    Mission& mission() { return m_mission; }
    FileKeeper& files() { return m_files; }
    Viewport& viewport() { return *m_viewport; }
    PlotPanel& plots() { return *m_plots; }
    LabPanel& lab() { return *m_lab; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Suits { any, gravity, cloth };

    void addDocks();
    void enterWorkspace(const QString& name);
    /// It is brought into view first.
    FitPanel& fitPanel();
    void showWorkspace();
    /// The one that the user is at, or else one that is in view.
    Chart& activeChart();
    /// Once what is being typed has been entered, and not if that is refused. It shows what `act` throws.
    void perform(const std::function<void()>& act);
    void showOnlyView(bool only);
    void setProjector(bool on);
    void suitScenario();
    void showTitle();

    // In the *menus.cpp files.
    QAction* command(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& act, Suits suits = Suits::any);
    QAction* toggle(QMenu* menu, const char* key, const QKeySequence& keys = {}, Suits suits = Suits::any);
    void choices(QMenu* menu, const char* key, Suits suits = Suits::any);
    QAction* actionNamed(const QString& name) const { return findChild<QAction*>(name); }
    void addFileMenu();
    void addEditMenu();
    void addCellCommands(QMenu* menu);
    void addPlotMenu();
    void addRunMenu();
    void addViewMenu();
    void addMeasureMenu();
    void addToolsMenu();
    void addWindowMenu();
    void addHelpMenu();
    void addToolbar();
    void setFrame(const std::string& frame);
    void standOnSelected();
    void switchDevice();

    Document m_document;
    Mission m_mission{m_document};
    FileKeeper m_files;
    Docks m_docks{*this, m_document, [this] { showWorkspace(); }};
    Viewport* m_viewport;
    TransportBar* m_transport;
    StatusBar* m_status;
    BodiesPanel* m_bodies = nullptr;
    PropertiesPanel* m_properties = nullptr;
    PlotPanel* m_plots = nullptr;
    LabPanel* m_lab = nullptr;
    CatalogPanel* m_catalog = nullptr;
    ScanPanel* m_scan = nullptr;
    FitPanel* m_fit = nullptr;
    MissionPanel* m_burns = nullptr;
    LessonPanel* m_lesson = nullptr;
    std::vector<std::pair<QAction*, Suits>> m_suited;
    bool m_mayClose = false;
};

} // namespace orrery
