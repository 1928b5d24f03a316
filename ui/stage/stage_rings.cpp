#include "ui/stage/stage_rings.h"

#include <algorithm>
#include <cmath>

namespace orrery {

StageRings::StageRings(const StageSignal& signal, double travel)
    : phase(float(travel / spacing - std::floor(travel / spacing))) {
    constexpr float bandsPerRing = 5, ringOfLowestBand = 1;
    const float lastBand = float(signal.size() - 1);
    for (std::size_t ring = 0; ring < levels.size(); ++ring) {
        // Beyond the highest tone the spectrum runs back, so that a ring's level never jumps as it spreads.
        const float place = std::max(0.0f, float(ring) + phase - ringOfLowestBand) * bandsPerRing;
        const float centre = std::abs(std::remainder(place, 2 * lastBand));
        for (std::size_t band = 0; band < signal.size(); ++band) {
            // Wide enough that some ring always shows each band in full.
            const float weight = std::clamp(2 - 2 * std::abs(float(band) - centre) / bandsPerRing, 0.0f, 1.0f);
            levels[ring] = std::max(levels[ring], weight * std::min(signal[band], 1.0f));
        }
    }
}

} // namespace orrery
