#include "tests/ui/user.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace orrery {

User::User(const QString& source, std::optional<Graphics> graphics) : window(graphics) {
    window.show();
    REQUIRE(QTest::qWaitForWindowExposed(&window));
    if (!source.isEmpty())
        open(source);
    settle();
}

void User::open(const QString& source) {
    window.files().open(source, [] {});
    settle();
}

void User::open(const Scenario& scenario) {
    document.open(scenario);
    settle();
}

void User::waitFor(const std::function<bool()>& condition) {
    REQUIRE(QTest::qWaitFor(condition, 300'000));
}

void User::settle() {
    const auto isIdle = [this] { return document.playback().isSettled() && document.jobs().running().empty(); };
    do {
        waitFor(isIdle);
        QApplication::processEvents(); // new pages are shown a turn later, and what waited for an edit begins
    } while (!isIdle());
}

void User::activate() {
    QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    waitFor([front] {
        front->activateWindow();
        return QApplication::activeWindow() == front;
    });
}

void User::press(const char* keys) {
    activate();
    QTest::keySequence(QApplication::focusWidget() ? QApplication::focusWidget() : &window, QKeySequence(keys));
}

void User::type(QLineEdit& field, const QString& text) {
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Enter);
    QApplication::processEvents();
}

void User::write(const QString& text) {
    activate();
    for (const QChar sign : text) {
        if (sign == u'\n' || sign == u'\t')
            QTest::keyClick(QApplication::focusWidget(), sign == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
        else
            QTest::keyClick(QApplication::focusWidget(), sign.toLatin1());
        if (!sign.isPrint())
            settle();
    }
}

void User::pick(QMenu& menu, const QStringList& path) {
    const QList<QAction*> entries = menu.actions();
    const auto entry = std::ranges::find(entries, path[0], &QAction::text);
    REQUIRE(entry != entries.end());
    REQUIRE((*entry)->isEnabled());
    if (path.size() > 1) {
        menu.setActiveAction(*entry);
        waitFor([&] { return (*entry)->menu()->isVisible(); });
        return pick(*(*entry)->menu(), path.mid(1));
    }
    // Qt 6.8 ignores a click on a menu until the pointer has moved over it several times.
    const QPoint pixel = menu.actionGeometry(*entry).center();
    for (int k = 0; k < 8; ++k) {
        QMouseEvent move(QEvent::MouseMove, pixel, menu.mapToGlobal(pixel), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, pixel);
    while (QWidget* open = QApplication::activePopupWidget())
        open->close();
}

QMenu& User::menuAt(QWidget& widget, QPoint pixel) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, pixel, widget.mapToGlobal(pixel));
    QApplication::sendEvent(&widget, &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu != nullptr);
    return *menu;
}

void User::choose(QComboBox& box, const QString& text) {
    const int wanted = box.findText(text);
    REQUIRE(wanted >= 0);
    while (box.currentIndex() != wanted)
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void User::mouse(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held) {
    QMouseEvent event(type, m_pointer, view.mapToGlobal(m_pointer), button, held, {});
    QApplication::sendEvent(&view, &event);
}

void User::click(QPointF pixel, Qt::MouseButton button) {
    drag(pixel, pixel, button);
    letGo(button);
}

void User::drag(QPointF from, QPointF to, Qt::MouseButton button) {
    activate();
    moveTo(from);
    mouse(QEvent::MouseButtonPress, button, button);
    for (int k = 1; k <= 8; ++k)
        moveTo(from + (to - from) * k / 8, button);
}

void User::moveTo(QPointF pixel, Qt::MouseButtons held) {
    m_pointer = pixel;
    mouse(QEvent::MouseMove, Qt::NoButton, held);
}

void User::letGo(Qt::MouseButton button) {
    mouse(QEvent::MouseButtonRelease, button, {});
}

void User::push(const char* button) {
    activate();
    QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void User::unfold(const char* key) {
    const auto* editor = window.findChild<QWidget*>("propertiesDock")->findChild<QWidget*>(key);
    if (auto* heading = editor->parentWidget()->property("heading").value<QToolButton*>();
        heading && !editor->isVisible())
        QTest::mouseClick(heading, Qt::LeftButton);
}

void User::clickCell(int row, int column, Qt::KeyboardModifiers held) {
    activate();
    const QModelIndex cell = table().model()->index(row, column);
    table().scrollTo(cell);
    table().setFocus();
    QTest::mouseClick(table().viewport(), Qt::LeftButton, held, table().visualRect(cell).center());
}

void User::selectCells(int top, int left, int bottom, int right) {
    clickCell(top, left);
    clickCell(bottom, right, Qt::ShiftModifier);
}

std::string User::problem() {
    for (const QLabel* label : window.findChildren<QLabel*>("problem"))
        if (label->isVisible())
            return label->text().toStdString();
    return {};
}

void User::typeInCell(int row, int column, const QString& text) {
    clickCell(row, column);
    QTest::keyClick(&table(), text[0].toLatin1());
    type(find<QLineEdit>("", &table()), text);
    settle();
}

void User::goTo(const QString& moment) {
    press("Ctrl+G");
    type(*dialog().findChild<QLineEdit*>(), moment);
    settle();
}

QDialog& User::dialog() {
    waitFor([] { return qobject_cast<QDialog*>(QApplication::activeModalWidget()) != nullptr; });
    return *static_cast<QDialog*>(QApplication::activeModalWidget());
}

void User::answer(QDialogButtonBox::StandardButton button) {
    QTest::mouseClick(dialog().findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
    QApplication::processEvents();
    settle();
}

void User::dismissNotes() {
    if (qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
        answer();
    if (QApplication::activeModalWidget())
        FAIL(find<QLabel>("problem").text().toStdString());
}

void User::withFile(const QString& path, const std::function<void()>& act) {
    bool asked = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            watch.stop();
            asked = true;
            files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(files)->accept();
        }
    });
    watch.start(10);
    act();
    waitFor([&] { return asked; });
    settle();
}

void User::photograph(const QString& name) {
    if (!qEnvironmentVariableIsSet("ORRERY_TEST_PICTURES"))
        return;
    picture();
    QTest::qWait(600); // no check waits for this: it lets the panels catch up for the picture
    view.drawNow();
    window.screen()
        ->grabWindow(0, window.x(), window.y(), 1366, 768)
        .save(qEnvironmentVariable("ORRERY_TEST_PICTURES") + u'/' + name + ".png");
}

QImage User::picture() {
    view.scene(); // asks for the maps
    settle();
    return view.picture(view.size());
}

std::string rocksText(int count) {
    std::string text =
        R"({"format": "orrery-scenario", "version": 1, "units": {"length": "au", "time": "d", "mass": "Msun"},
        "comparison": {"duration": 400}, "bodies": [{"name": "Star", "mass": 1, "radius": 0.004})";
    for (int k = 1; k < count; ++k)
        text += Text(R"(, {"name": "Rock %1", "parent": "Star", "mass": %2, "orbit": {"a": %3, "e": %4, "M": %5}})")
                    .arg(k, k < 10 ? "1e-6" : "0", formatNumber(k < 10 ? k : 10 + k / 1000.0),
                         formatNumber(k * 7 % 20 / 100.0), k * 137 % 360);
    return text + "]}";
}

} // namespace orrery
