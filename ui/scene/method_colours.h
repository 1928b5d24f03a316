#pragma once

#include "ui/document/formatting.h"

#include <QColor>

namespace orrery {

/// The same wherever the method is shown, and whatever it is shown with.
QColor methodColour(std::string_view method);
/// Its proper name, such as "Wisdom-Holman".
QString methodName(const std::string& method, const Scenario& scenario);

} // namespace orrery
