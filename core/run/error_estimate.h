#pragma once

#include "core/run/nbody_simulation.h"

namespace orrery {

/// Measures the error of a run by a shadow: a second run of the same scenario whose method is several times less
/// accurate. Whatever magnifies the run's errors, be it shear, chaos, a fly-by or a bounce, magnifies the shadow's
/// alike, so the distance between the two is a measure of them. docs/methods.md gives its calibration.
class ErrorEstimate {
public:
    /// `start` is what `run` was made from. With `saved`, both carry on from there.
    ErrorEstimate(const NBodySimulation& run, const Scenario& start, const std::optional<Archive>& saved);

    /// Takes the shadow to a sample of the run, and keeps what that shows. Samples come in order.
    void compare(const Snapshot& sample, bool isGlance);
    /// For the shadow's steps up to the next sample.
    void requestLanes(double time, std::vector<LaneRequest>& requests) {
        if (m_shadow)
            m_shadow->requestLanes(time, 4 * NBodySimulation::stepsInLanes, requests);
    }
    /// Fills in a snapshot from the last sample.
    void describe(Snapshot& snapshot) const;
    /// The same for the snapshot's own moment, which lies within the step that starts at `lastStep`.
    void describeExactly(Snapshot& snapshot, double lastStep);
    void save(const Archive& archive, const NBodySimulation& run);

private:
    /// What one comparison has shown.
    struct Finding {
        std::shared_ptr<const PastErrors> errors;
        double time = 0, accuracy = 0;
        std::string worstBody;
        /// How many bodies are past the limit of trust, and whether all that orbit another are lost for good.
        Index untrusted = 0;
        bool allLost = false;
    };

    /// Drops the shadow if it cannot get there.
    void advanceShadow(double time, std::int64_t runSteps);
    Finding measure(const Snapshot& run, const Snapshot* shadow) const;
    void transferProgress(const Archive& archive);

    std::optional<NBodySimulation> m_shadow;
    Finding m_last;
    double m_startTime;
    std::int64_t m_lastSteps = 0;
};

} // namespace orrery
