#pragma once

#include "ui/document/document.h"

// These are for the selected body if it has a covariance, and otherwise for the last one that has.

namespace orrery {

void addClonesOfOrbit(Document& document, QWidget* parent);
void askForRisk(Document& document, QWidget* parent);

} // namespace orrery
