#pragma once

#include "ui/stage/stage_signal.h"

namespace orrery {

/// The rings that spread from the centre. Ring i has the radius (i + phase) * spacing.
struct StageRings {
    static constexpr double spacing = 1.25;

    /// `travel` is how far the rings have spread since the start.
    StageRings(const StageSignal& signal, double travel);

    float phase;
    /// Inner rings follow low tones, and outer rings high ones.
    std::array<float, 32> levels{};
};

} // namespace orrery
