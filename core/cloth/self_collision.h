#pragma once

#include "core/cloth/repulsion.h"

#include <functional>

namespace orrery {

/// Takes the step again with these contacts, if the method can.
using Retake = std::function<bool(const Repulsion&)>;

/// Corrects a move from `start`, where the sheet did not cross itself, so that it still does not. As in Bridson,
/// Fedkiw and Anderson 2002: repulsion with friction, and then rigid zones for whatever would still cross.
void resolveSelfCollisions(const ClothModel& model, const Vectors& start, double step, Sheet& sheet,
                           const Retake& retake);

} // namespace orrery
