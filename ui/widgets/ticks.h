#pragma once

#include <QStringList>

namespace orrery {

/// The labels of one axis, all in one style: plain decimals of one length, or else powers of ten, written as "2.5e-7".
QStringList tickLabels(const QList<double>& ticks, bool logarithmic);

} // namespace orrery
