#pragma once

#include "ui/viewport/viewport.h"
#include "ui/window/files.h"

#include <QMainWindow>

namespace orrery {

class BodiesPanel;
class CatalogPanel;
class LabPanel;
class PlotPanel;
class PropertiesPanel;
class ScanPanel;
class StatusBar;

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(bool software = false);
    ~MainWindow() override;

    /// Opens the solar system at today's date, moving, and offers recovery or, the first time, the gallery.
    void greet();

    Document& document() { return m_document; }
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
    void arrangeDocks();
    void showOnlyView(bool only);
    void raiseDock(QWidget* panel);
    void suitScenario();
    void showTitle();

    // In the *menus.cpp files.
    QAction* command(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& act, Suits suits = Suits::any);
    QAction* toggle(QMenu* menu, const char* key, const QKeySequence& keys = {}, Suits suits = Suits::any);
    void choices(QMenu* menu, const char* key, Suits suits = Suits::any);
    void addFileMenu();
    void addEditMenu();
    void addRunMenu(QToolBar& bar);
    void addViewMenu(QToolBar& bar);
    void addToolsMenu(QToolBar& bar);
    void addWindowAndHelpMenus();
    void setFrame(const std::string& frame);

    Document m_document;
    FileKeeper m_files;
    Viewport* m_viewport;
    StatusBar* m_status;
    BodiesPanel* m_bodies = nullptr;
    PropertiesPanel* m_properties = nullptr;
    PlotPanel* m_plots = nullptr;
    LabPanel* m_lab = nullptr;
    CatalogPanel* m_catalog = nullptr;
    QWidget* m_events = nullptr;
    ScanPanel* m_scan = nullptr;
    std::vector<std::pair<QAction*, Suits>> m_suited;
    QByteArray m_layoutBehindView;
    bool m_mayClose = false, m_arrangedForCloth = false;
};

} // namespace orrery
