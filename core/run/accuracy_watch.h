#pragma once

#include "core/nbody/planning/automatic.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// Looks at a run now and then: how much error it has gathered, whether its plan still suits it, and for how long its
/// steps can go unexamined. It counts in steps, so that it too depends on the scenario alone.
class AccuracyWatch {
public:
    /// The run as it stands.
    struct Subject {
        const OrderedBodies& bodies;
        const Plan& plan;
        const State& state;
        double time;
        std::int64_t steps;
    };

    std::int64_t stepsToReview(std::int64_t steps) const { return m_nextReview - steps; }
    /// Whether each step until the next review has to be searched for events, or screened with `screenStep`.
    bool searchesSteps() const { return m_searches; }
    bool screensSteps() const { return m_screens; }

    /// False if the plan is `auto`'s and should be made again; it is then to be reviewed as a `fresh` one.
    bool review(const Subject& run, double direction, bool fresh);
    /// The bodies or forces have changed at a stroke, so the next review comes before the next step.
    void hurry(std::int64_t steps);
    /// Warns of a pass that the step from here is too long for.
    void screenStep(const Subject& run, double span);
    /// Of each `topic`, only the first few are kept.
    void warn(char topic, const std::string& message);
    void warn(const OrderedBodies& bodies, double time, const Doubt& doubt);

    /// The error so far of the worst body, as a share of its orbit; NaN if it is not known.
    double accuracyAt(double time) const;
    const std::string& worstBody() const { return m_worstBody; }
    std::string warningAt(double time, const Scenario& scenario) const;
    void transfer(const Archive& archive);

private:
    void judgeStep(const Subject& run, const Limit& limit);
    std::int64_t lookAhead(const Subject& run, double direction, std::int64_t steps);
    bool isFull(char topic) const;
    std::string lossWarning(double time, const Scenario& scenario) const;

    std::int64_t m_nextReview = 0, m_interval = leastReviewInterval, m_nextProbe = 0;
    bool m_searches = true, m_screens = false;
    double m_lastTimescale = 0;
    // The error at the last review, and how it grows from there.
    double m_time = NAN, m_error = 0, m_rate = NAN, m_drift = 0, m_growth = 0;
    std::string m_worstBody;
    std::string m_warnings; // a line each, which starts with its topic
};

} // namespace orrery
