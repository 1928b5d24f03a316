#pragma once

#include "core/model/body.h"

namespace orrery {

/// The V magnitude of a body with an H, or else of the Sun, the Moon or a planet by its name. NaN for any other. The
/// offsets are in au, and the phase angle in degrees.
double magnitudeOf(const Body& body, const Vec3& fromSun, const Vec3& fromObserver, double phase);

} // namespace orrery
