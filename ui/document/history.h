#pragma once

#include "core/run/snapshot.h"

#include <deque>

namespace orrery {

/// A bounded, evenly thinned record of the run, from which any quantity can be plotted afterwards.
class History {
public:
    void add(const SnapshotPtr& sample) {
        const auto capacity = static_cast<std::size_t>(
            std::clamp<Index>(1'000'000 / (sample->state.size() * (sample->cloth ? 10 : 1) + 1), 4, 4096));
        if (m_samples.empty() || sample->time > m_samples.back()->time + m_gap)
            m_samples.push_back(sample);
        else if (sample->time < m_samples.front()->time - m_gap)
            m_samples.push_front(sample);
        if (m_samples.size() <= capacity)
            return;
        m_gap = 1.5 * (m_samples.back()->time - m_samples.front()->time) / static_cast<double>(capacity);
        std::deque<SnapshotPtr> kept;
        for (const SnapshotPtr& old : m_samples)
            if (kept.empty() || old->time >= kept.back()->time + m_gap)
                kept.push_back(old);
        m_samples = std::move(kept);
    }

    /// Drops what lies outside these times.
    void keep(double from, double to) {
        std::erase_if(m_samples, [&](const SnapshotPtr& sample) { return sample->time < from || sample->time > to; });

        if (m_samples.size() < 2)
            m_gap = 0;
    }

    const std::deque<SnapshotPtr>& samples() const { return m_samples; }

private:
    std::deque<SnapshotPtr> m_samples;
    double m_gap = 0;
};

} // namespace orrery
