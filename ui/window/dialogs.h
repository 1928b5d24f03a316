#pragma once

#include "ui/document/document.h"

class QWidget;

namespace orrery {

// None of these blocks.
void askNewBody(Document& document, QWidget* parent, const Vec3& position);
void askGenerator(Document& document, QWidget* parent);
void askPlanetsByName(Document& document, QWidget* parent);
void askMoment(Document& document, QWidget* parent);
void askPointerMass(Document& document, QWidget* parent, double mass, const std::function<void(double)>& accept);
void askHorizonsBody(Document& document, QWidget* parent);
/// Fetches an orbit from JPL, and shows it in the preview of an import.
void askSmallBody(Document& document, QWidget* parent);
/// The selected bodies, or all of them.
void refreshFromHorizons(Document& document, QWidget* parent);

} // namespace orrery
