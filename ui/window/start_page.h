#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace orrery {

/// The lessons and the examples, as pictures. `open` is given the id of the one that is chosen.
void showStartPage(QWidget* parent, const std::function<void(const QString&)>& open);
bool showsStartPage();

} // namespace orrery
