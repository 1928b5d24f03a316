#pragma once

#include "core/formats/examples.h"
#include "core/formats/scenario_file.h"
#include "tests/core/systems.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"
#include "ui/docks/lab_panel.h"
#include "ui/docks/plot_panel.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTableView>
#include <QTest>

namespace orrery {

/// Someone at the real window, with a mouse and a keyboard.
class User {
public:
    explicit User(const QString& source = {}, std::optional<Graphics> graphics = {});

    void open(const QString& source);
    void open(const Scenario& scenario);
    /// Fails the test if the condition does not come true within a time that no working machine needs.
    static void waitFor(const std::function<bool()>& condition);
    /// Waits until the worker and every job are done.
    void settle();

    /// Presses a key or a shortcut, such as "Ctrl+Z", wherever the focus is.
    void press(const char* keys);
    static void type(QLineEdit& field, const QString& text);
    /// One key after another, wherever the focus is then.
    void write(const QString& text);
    /// Opens the menus of these names in turn, and clicks the entry of the last.
    static void pick(QMenu& menu, const QStringList& path);
    /// The menu that a right click there opens.
    static QMenu& menuAt(QWidget& widget, QPoint pixel);
    static void choose(QComboBox& box, const QString& text);
    void click(QPointF pixel, Qt::MouseButton button = Qt::LeftButton);
    void push(const char* button);
    /// Opens the section of Properties that holds this field.
    void unfold(const char* key);
    void clickCell(int row, int column, Qt::KeyboardModifiers held = {});
    void selectCells(int top, int left, int bottom, int right);
    QString cell(int row, int column) { return table().model()->index(row, column).data().toString(); }
    /// The refusal that is shown, if one is.
    std::string problem();
    void typeInCell(int row, int column, const QString& text);
    /// Holds the button down at the end; `letGo` releases it.
    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(QPointF pixel, Qt::MouseButtons held = {});
    void letGo(Qt::MouseButton button = Qt::LeftButton);
    void goTo(const QString& moment);

    /// The dialog that is open, once there is one.
    QDialog& dialog();
    void answer(QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok);
    /// Closes the message that lists what an import assumed, if there is one. No other dialog may be open.
    void dismissNotes();
    /// Does `act`, and types `path` into the file dialog that it opens.
    void withFile(const QString& path, const std::function<void()>& act);

    template <class Widget>
    Widget& find(const char* name, QWidget* within = nullptr) {
        for (QWidget* widget : (within ? within : &window)->findChildren<QWidget*>(name))
            if (auto* wanted = dynamic_cast<Widget*>(widget); wanted && widget->isVisible())
                return *wanted;
        throw std::runtime_error(std::string("no visible widget is named ") + name);
    }
    QLineEdit& field(const char* key) { return find<QLineEdit>(key); }
    bool hasFile(const char* name) const { return QFile::exists(folder.filePath(name)); }
    std::string pathOf(const char* name) const { return folder.filePath(name).toStdString(); }
    QTableView& table() { return find<QTableView>("bodies"); }

    const Snapshot& now() { return *document.snapshot(); }
    Index rowOf(const std::string& name) { return now().scenario->bodies.find(name); }
    const Body& body(const std::string& name) { return now().scenario->bodies[rowOf(name)]; }
    Camera camera() { return view.director().camera(view.size()); }
    QPointF pixelOf(Index row) { return camera().project(view.director().layout().position(row)).value(); }
    QPointF pixelOf(const std::string& name) { return pixelOf(rowOf(name)); }
    /// The view as it is drawn, once its maps have loaded.
    QImage picture();
    /// Saves the screen in the folder that ORRERY_TEST_PICTURES names, if it is set, for a person to look at.
    void photograph(const QString& name);

    QTemporaryDir folder;
    MainWindow window;
    Document& document = window.document();
    Viewport& view = window.viewport();

    /// Gives the keyboard to the open dialog, or else to the window.
    void activate();

private:
    void mouse(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held);

    QPointF m_pointer;
};

/// A star and its planets, "Rock 1" at 1 au and on, all given by their elements. Only the first nine have mass.
std::string rocksText(int count);

} // namespace orrery
