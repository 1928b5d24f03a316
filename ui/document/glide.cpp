#include "ui/document/glide.h"

namespace orrery {

void Glide::add(const SnapshotPtr& before, const SnapshotPtr& sample, double seconds) {
    constexpr double jerky = 0.045, stalled = 1;
    const double span = sample->time - before->time;
    if (seconds < stalled)
        m_interval = std::lerp(m_interval, seconds, 0.3);
    if (m_interval < jerky || seconds >= stalled || sample->cloth || sample->state.size() != before->state.size())
        return stop();
    if (span == 0)
        return;
    if (!isUnderWay() || span * m_speed < 0) {
        m_samples = {before};
        m_time = before->time;
    }
    m_samples.push_back(sample);
    m_speed = (sample->time - m_time) / (1.5 * m_interval); // with time to spare, as samples come unevenly
}

bool Glide::advance(double seconds) {
    if (!isUnderWay())
        return false;
    m_time += m_speed * seconds;
    while (isUnderWay() && (m_time - to().time) * m_speed >= 0)
        m_samples.pop_front();
    return true;
}

} // namespace orrery
