#pragma once

#include "ui/scene/scene.h"

namespace orrery {

/// The scene's specks as one transparent picture, premultiplied, with those behind a globe left out. Software OpenGL
/// takes ten times as long to draw them as points. `picture` is used again if it has the right size. Returns the part
/// of it that holds any.
QRect paintSpecks(const Scene& scene, const Camera& camera, QSize pixels, QImage& picture);
/// The specks as single dots, for when each needs its own depth or the output is a vector drawing.
std::vector<Dot> asDots(const Specks& specks);

} // namespace orrery
