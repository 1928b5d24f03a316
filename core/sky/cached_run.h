#pragma once

#include "core/run/run.h"

#include <filesystem>
#include <set>

namespace orrery {

/// A run that leaves milestones in the user's cache folder, so that a later question about the same scenario starts
/// from the nearest one. A saved run carries on to the bit, so the cache changes no result.
class CachedRun {
public:
    /// Milestones lie at multiples of `leg` from the scenario's start.
    CachedRun(Scenario start, double leg, Estimate estimate = Estimate::on);

    const Scenario& start() const { return m_start; }
    /// Throws if the run ends before this time. `host` hears the time reached, and may throw to cancel.
    Snapshot at(double time, const std::function<void(double)>& host);
    double timeReached() const { return m_run ? m_run->time() : m_start.time; }

private:
    std::int64_t milestoneBefore(double time) const;
    void openFolder();
    void startFrom(const Scenario& scenario);
    /// Returns the milestone up to which no integration is needed.
    std::int64_t startToward(std::int64_t milestone);
    bool resumeFrom(std::int64_t milestone);
    void save(std::int64_t milestone);
    std::filesystem::path fileOf(std::int64_t milestone) const;

    Scenario m_start;
    double m_leg;
    Estimate m_estimate;
    std::optional<Run> m_run;
    std::int64_t m_origin = 0;
    /// Empty if this run cannot be cached.
    std::filesystem::path m_folder;
    bool m_folderOpened = false;
    std::set<std::int64_t> m_saved;
    /// The steps times the bodies, at the last milestone that was saved or read.
    double m_savedWork = 0;
};

} // namespace orrery
