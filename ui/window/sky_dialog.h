#pragma once

#include "ui/document/document.h"

class QWidget;

namespace orrery {

/// Asks for three bodies, finds when two of them next line up in the sky of the third, and shows it from there.
void askAlignment(Document& document, QWidget* parent);

} // namespace orrery
