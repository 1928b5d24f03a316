#pragma once

#include <QString>

#include <functional>

class QMenuBar;
class QWidget;

namespace orrery {

void showGallery(QWidget* parent, const std::function<void(const QString&)>& open);
void showSettings(QWidget* parent);
void showShortcuts(QWidget* parent, const QMenuBar& menus);
void showAbout(QWidget* parent);

/// Applies the light or dark theme of the settings, or leaves the system's.
void applyTheme();

} // namespace orrery
