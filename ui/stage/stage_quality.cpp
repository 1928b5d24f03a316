#include "ui/stage/stage_quality.h"

#include <algorithm>
#include <cmath>

namespace orrery {

bool StageQuality::timesNextFrame() {
    if (m_framesToSkip == 0)
        return true;
    --m_framesToSkip;
    return false;
}

void StageQuality::record(double seconds) {
    // The fastest of a few frames, because compiling a shader or another program may have delayed one.
    constexpr int samplesPerChoice = 3;
    m_fastest = m_samples == 0 ? seconds : std::min(m_fastest, seconds);
    if (++m_samples < samplesPerChoice)
        return;
    m_samples = 0;

    // Time goes with area. The gap between the two thresholds keeps the picture from pulsing.
    constexpr double coarsest = 0.3, slack = 0.65, aim = 0.88;
    const double load = m_fastest / budgetSeconds;
    if (load > 1 || load < slack)
        m_scale = std::clamp(m_scale * std::sqrt(aim / std::max(load, 0.01)), coarsest, m_finest);
    if (load < slack && m_scale == m_finest)
        m_framesToSkip = 30;
}

} // namespace orrery
