#pragma once

#include "core/run/run.h"

namespace orrery {

/// One method's run, sampled at the same times as every other in its comparison.
struct Trial {
    IntegratorSettings settings;
    std::vector<Snapshot> samples;
    double seconds = 0;
    /// Why it did not reach the end; empty if it did.
    std::string failure;

    bool reachedEnd() const { return failure.empty(); }
    MethodReport report() const { return samples.empty() ? MethodReport() : samples.front().report; }
};

struct PositionError {
    /// NaN if only one of the two runs still has `body`.
    double distance = 0;
    std::string body;
};

/// How far one body is from its place in the reference. NaN if only one of the two still has it.
double positionError(const Snapshot& trial, const Snapshot& reference, Index row);
PositionError worstPositionError(const Snapshot& trial, const Snapshot& reference);

/// Runs to `until`, sampling `intervals` times after the start. A failure is recorded, and not thrown.
Trial runTrial(const Scenario& scenario, const IntegratorSettings& settings, double until, int intervals,
               const Progress& progress, Estimate estimate = Estimate::off);

/// As many samples as memory allows for, up to 400.
int samplingIntervals(const Scenario& scenario);
/// The scenario's own duration for comparisons, or one that suits it, as the time at which they end.
double comparisonEnd(const Scenario& scenario);

struct Comparison {
    Trial reference;
    std::vector<Trial> trials;

    /// The largest estimated error of the reference itself at the end; NaN where that is not known.
    double referenceError() const;
    /// At the end of a trial that reached it.
    PositionError finalError(const Trial& trial) const {
        return worstPositionError(trial.samples.back(), reference.samples.back());
    }
};

/// The reference is IAS15, in extended precision where a method comes near its round-off. For a cloth or a crowd, it is
/// the automatic method at an eighth of the shortest step.
Comparison compare(const Scenario& scenario, const std::vector<IntegratorSettings>& methods, double until,
                   int intervals, const Progress& progress = {});

struct WorkPoint {
    IntegratorSettings settings;
    double steps, evaluations, seconds, error;
};

struct WorkPrecision {
    std::string method;
    std::vector<WorkPoint> points;
    /// The slope of log error against log steps, between saturation and round-off. NaN if that leaves too little.
    double order;
};

/// Sweeps each method's step or tolerance around its setting.
std::vector<WorkPrecision> sweepWorkPrecision(const Scenario& scenario, const std::vector<IntegratorSettings>& methods,
                                              double until, const Progress& progress = {});

/// The least-squares slope of y against x; NaN for fewer than two points.
double fittedSlope(const std::vector<double>& x, const std::vector<double>& y);
/// The root mean square distance of the bodies or particles from their mean.
double extentOf(const State& state);

} // namespace orrery
