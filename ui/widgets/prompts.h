#pragma once

#include "ui/document/formatting.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

// Small parts that every dock and dialog is made of. None of them reads a user's text as rich text.

namespace orrery {

QLabel* plainLabel(const QString& text = {});
/// In bold, and larger by `scale`. A style sheet would keep its colour when the theme changes.
QLabel* headingLabel(const QString& text = {}, double scale = 1);
/// A label for refusals, which takes no room while it is empty.
class ProblemLabel : public QLabel {
public:
    ProblemLabel();
    void report(const QString& problem);
    /// Runs `work`, shows what it throws, and says whether it went through.
    bool attempt(const std::function<void()>& work);
};

/// Enters what is being typed, in whichever field. False if it is refused; then no action should follow.
bool commitTyping();

/// A click first enters what is being typed.
QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& onClick);
QPushButton* button(const char* name, const QString& text, const QString& tip, const std::function<void()>& onClick);
/// One that drops a menu of its own.
QToolButton* menuButton(const char* name, const QString& text, const QString& tip);
/// The text, made safe for a menu, which would otherwise take & for the mark of a shortcut.
QString menuText(QString text);
/// `content`, with scroll bars if it needs them.
QScrollArea* scrolling(QWidget* content);
QHBoxLayout* rowOf(const QList<QWidget*>& widgets);
/// Gives a control without a label of its own a name for screen readers, and a tooltip.
template <class Widget>
Widget* described(Widget* widget, const QString& name) {
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

/// Does not block.
void showMessage(QWidget* parent, const QString& text, const QString& details = {}, bool warning = true);
/// Runs `work`, and shows what it throws.
void reporting(QWidget* parent, const std::function<void()>& work);

/// Both remember the folder. A path to save gets the chosen ending if it has none, and is refused if it has
/// that of another format.
QString askSavePath(QWidget* parent, const QString& title, const QStringList& endings, const QString& name = {});
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter = {});

/// Shows `content` with OK and Cancel, without blocking. What `accept` throws is shown, and the dialog stays.
QDialog* openDialog(QWidget* parent, const QString& title, QWidget* content, const std::function<void()>& accept);

} // namespace orrery
