#include "ui/window/key_claims.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace orrery {
namespace {

bool isOnCell(const QObject* control) {
    const auto* view = qobject_cast<const QAbstractItemView*>(control);
    return view && view->editTriggers().testFlag(QAbstractItemView::AnyKeyPressed) &&
           view->currentIndex().flags().testFlag(Qt::ItemIsEditable);
}

bool needs(const QObject* control, QChar typed) {
    const auto* view = qobject_cast<const QAbstractItemView*>(control);
    if (!view)
        return typed == u' ' && qobject_cast<const QAbstractButton*>(control) != nullptr;
    if (typed == u' ')
        return view->currentIndex().data(Qt::CheckStateRole).isValid();
    return typed.isPrint() && isOnCell(control);
}

} // namespace

KeyClaims::KeyClaims(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now)
            now->installEventFilter(this);
    });
}

bool KeyClaims::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    // A field keeps undo only for typing that has not yet been entered.
    if (const auto* field = qobject_cast<QLineEdit*>(watched);
        field && !field->isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    const bool wanted =
        key.key() == Qt::Key_F2 ? isOnCell(watched) : key.text().size() == 1 && needs(watched, key.text()[0]);
    if (!wanted || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        static_cast<QWidget*>(watched)->visibleRegion().isEmpty())
        return false;
    event->accept();
    return true;
}

} // namespace orrery
