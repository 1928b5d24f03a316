#pragma once

#include "core/run/megno.h"
#include "core/run/run.h"

namespace orrery {

/// Of the whole system, in which the most chaotic part prevails.
struct Chaos : ChaosIndicators {
    /// The end of the time that was measured.
    double until = 0;
    /// By row. A test particle has its own, and the bodies with mass share one.
    std::vector<ChaosIndicators> bodies;
    /// The running mean, at a thousand times or fewer.
    std::vector<double> times, history;
};

std::string describeChaos(const Chaos& chaos, const Units& units);
/// For a measurement that a collision has cut short.
std::string describeChaosEnd(const Chaos& chaos, const Scenario& scenario);

/// Throws the reason if chaos cannot be measured in this scenario.
void requireVariations(const Scenario& scenario);

/// A run that follows the growth of small variations, by the tangent map of its own method.
Run chaosRun(const Scenario& scenario, Estimate estimate);
/// What a snapshot of such a run, with diagnostics, shows. It has no history.
Chaos chaosIn(const Snapshot& snapshot);

/// To `until`, or to the first collision.
Chaos measureChaos(const Scenario& scenario, double until, const Progress& progress = {});

} // namespace orrery
