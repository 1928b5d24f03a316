#pragma once

#include "core/studies/comparison.h"

namespace orrery {

struct BodyTrust {

    std::string name;
    /// The last sampled time before either rerun strays by the limit; none if neither does.
    std::optional<double> horizon;
    /// The largest distances, over the run, of the tighter and of the nudged rerun.
    double methodError = 0, nudgeError = 0;
    /// None if the body shows no chaos in this run.
    std::optional<double> lyapunovTime;
};

struct Trust {
    double limit = 0;
    double start = 0, until = 0;
    std::vector<BodyTrust> bodies;
    std::vector<double> times, methodErrors, nudgeErrors; // of the worst body

    /// The horizon that comes first.
    std::optional<double> horizon() const;
};

/// Runs the scenario as it is, again with a much tighter step or tolerance, and again with every body nudged by 1e-11
/// of its distance from its host. A `limit` of 0 takes a thousandth of the system's size.
Trust measureTrust(const Scenario& scenario, double until, double limit, const Progress& progress = {});

} // namespace orrery
