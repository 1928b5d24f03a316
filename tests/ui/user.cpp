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
    waitFor([this] { return document.playback().isSettled() && document.jobs().running().empty(); });
    QApplication::processEvents(); // new pages are shown a turn later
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

void User::clickCell(int row, int column) {
    activate();
    const QModelIndex cell = table().model()->index(row, column);
    table().scrollTo(cell);
    table().setFocus();
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, table().visualRect(cell).center());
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
    QTest::qWait(600);
    view.drawNow();
    window.screen()->grabWindow().save(qEnvironmentVariable("ORRERY_TEST_PICTURES") + u'/' + name + ".png");
}

QImage User::picture() {
    view.scene(); // asks for the maps
    settle();
    return view.picture(view.size());
}

} // namespace orrery
