#pragma once

#include "core/studies/chaos.h"

#include <span>

namespace orrery {

/// One number that is taken from each run of a scan.
struct Measure {
    enum class Kind { megno, lyapunovTime, energyError, survival, collisions, escapes, closest, endValue };

    std::string name;
    Kind kind = Kind::endValue;
    /// The one body that it is about, if any.
    std::string body;
    Dimension dimension;

    bool isOfChaos() const { return kind == Kind::megno || kind == Kind::lyapunovTime; }
};

/// Throws if there is no such measure, or this scenario cannot give it.
Measure measureNamed(const std::string& name, const Scenario& scenario);
/// Why the measure will be the same for every run of this scenario; empty if it need not be.
std::string whyConstant(const Measure& measure, const Scenario& scenario);

struct Measurement {
    /// Not a number where the run gave none.
    std::vector<double> values;
    /// Why the run stopped; empty if it did not.
    std::string failure;
    /// As a run of it would report them.
    double accuracy = NAN;
    std::string warning;
};

struct RunToMeasure {
    Scenario scenario;
    double until;
};

/// Whether runs like this one are quicker in groups.
bool canShareLanes(const RunToMeasure& run);

/// A result does not depend on the other runs. With `lanes`, runs have their steps computed side by side where they
/// can. And if only chaos is measured, one run gives both that and the accuracy, which may then differ from a plain
/// run's in the last bits.
std::vector<Measurement> measureRuns(std::span<const RunToMeasure> runs, const std::vector<Measure>& measures,
                                     bool lanes, const Progress& progress);

} // namespace orrery
