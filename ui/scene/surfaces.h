#pragma once

#include "ui/scene/scene.h"

namespace orrery {

/// `look.surface`, with "auto" settled from the body's mass and size.
std::string surfaceKind(const Body& body, const Units& units);
QColor colourOf(const Body& body, const Units& units);

/// The user's own map, or an installed photographic one for a body of that name, or else a seeded pattern. It takes a
/// tenth of a second. Throws if the user's map cannot be read.
Surface makeSurface(const Body& body, const Units& units);

/// Throws the reason if the file is no picture. A large one is scaled down.
QImage readPicture(const std::string& path);
QImage flagDesign();
/// Colour and opacity across a ring system, from its inner edge to its outer.
const QImage& ringProfile();

} // namespace orrery
