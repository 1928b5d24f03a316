#pragma once

#include <array>

namespace orrery {

/// What the rings follow: levels from 0 to 1, low tones first.
using StageSignal = std::array<float, 16>;

} // namespace orrery
