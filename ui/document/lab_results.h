#pragma once

#include "core/studies/trust.h"

namespace orrery {

/// What the lab shows and saves of one method's run.
struct MethodResult {
    /// With the step that was used, where that is fixed.
    IntegratorSettings settings;
    /// Over time: the worst body's error, and the relative errors.
    std::vector<double> times, position, energy, angularMomentum;
    double steps = 0, evaluations = 0, seconds = 0;
    std::string worstBody, remark, failure;
};

/// Results outlive edits. Each has the `Document::version()` of the starting conditions that it is of.
struct LabResults {
    struct Race {
        int version = 0;
        std::vector<MethodResult> methods;
        /// For the ghosts, and the error of single bodies. A file does not hold them.
        std::shared_ptr<const Comparison> runs;
    };
    struct Sweep {
        int version = 0;
        std::vector<WorkPrecision> methods;
    };

    Race race, earlierRace;
    Sweep sweep, earlierSweep;
    std::shared_ptr<const Trust> trust;
    int trustVersion = 0;

    bool empty() const { return race.methods.empty() && sweep.methods.empty() && !trust; }
    /// The last result of another version is kept, to be laid under the new one.
    void add(Race result);
    void add(Sweep result);
};

LabResults::Race raceOf(Comparison comparison, int version);

} // namespace orrery
