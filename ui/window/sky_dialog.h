#pragma once

#include "ui/document/document.h"

class QWidget;

namespace orrery {

/// Asks for a kind of event, finds the next one with the almanac, and shows it from where it is seen.
void askAlignment(Document& document, QWidget* parent);
/// Asks for a town, an observatory or coordinates, and stands there.
void askPlace(Document& document, QWidget* parent);
/// Shows or hides about a year of the selected body's path against the stars.
void toggleSkyPath(Document& document);

} // namespace orrery
