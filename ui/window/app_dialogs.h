#pragma once

class QMenuBar;
class QWidget;

namespace orrery {

void showSettings(QWidget* parent);
void showShortcuts(QWidget* parent, const QMenuBar& menus);
void showAbout(QWidget* parent);

/// Applies the light or dark theme of the settings, or leaves the system's.
void applyTheme();

} // namespace orrery
