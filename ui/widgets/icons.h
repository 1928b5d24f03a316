#pragma once

#include <QIcon>

namespace orrery {

/// The line drawing :/icons/NAME.svg, in the colour of the theme's text. Null if there is none.
QIcon iconNamed(const QString& name);

} // namespace orrery
