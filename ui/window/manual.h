#pragma once

class QWidget;

namespace orrery {

/// The pages of docs/, in a window of their own.
void showManual(QWidget* parent);

} // namespace orrery
