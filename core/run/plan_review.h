#pragma once

#include "core/nbody/planning/automatic.h"
#include "core/run/ordered_bodies.h"
#include "core/run/warnings.h"

namespace orrery {

/// Checks now and then that a run's plan still suits it. It counts in steps, so that it too depends on the scenario
/// alone.
class PlanReview {
public:
    /// The run as it stands.
    struct Subject {
        const OrderedBodies& bodies;
        const Plan& plan;
        const State& state;
        double time;
        std::int64_t steps;
        /// How much longer its steps are than the plan's.
        double coarsening;
        /// The plan's error, if that has just been measured from this state.
        std::optional<ErrorRate> error = {};
    };

    std::int64_t stepsToReview(std::int64_t steps) const { return m_nextReview - steps; }
    /// False if the plan is `auto`'s and should be made again; it is then to be reviewed as a `fresh` one.
    bool review(const Subject& run, bool fresh, WarningList& warnings);
    /// The bodies or forces have changed at a stroke, so the next review comes after this step at the latest.
    void bringForward(std::int64_t step);
    void transfer(const Archive& archive);

private:
    /// False if the measured error asks for another plan.
    bool measure(const Subject& run, bool fresh, WarningList& warnings);

    std::int64_t m_nextReview = 0, m_interval = leastReviewInterval, m_nextProbe = 0;
    double m_lastTimescale = 0;
};

} // namespace orrery
