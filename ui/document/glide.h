#pragma once

#include "core/run/snapshot.h"

#include <deque>

namespace orrery {

/// For a run that is too slow to sample for every frame: the view lags by about one sample, and interpolates.
class Glide {
public:
    /// `sample` has come so many `seconds` after `before`.
    void add(const SnapshotPtr& before, const SnapshotPtr& sample, double seconds);
    /// Moves on by this much wall time. False if no glide was under way.
    bool advance(double seconds);
    void stop() { m_samples.clear(); }

    bool isUnderWay() const { return m_samples.size() > 1; }
    // These three hold only while it is under way.
    double time() const { return m_time; }
    const Snapshot& from() const { return *m_samples[0]; }
    const Snapshot& to() const { return *m_samples[1]; }

private:
    std::deque<SnapshotPtr> m_samples;
    double m_time = 0, m_speed = 0;
    double m_interval = 0; // the usual seconds between samples
};

} // namespace orrery
