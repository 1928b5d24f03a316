#pragma once

#include "core/run/run.h"
#include "core/studies/megno.h"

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

/// Throws the reason if the scenario has no variational equations.
void requireVariations(const Scenario& scenario);

/// When the first collision after `start` came, or else `until`. Point masses say nothing of what follows one.
double firstCollision(const EventList& events, double start, double until);

/// Integrates the variational equations to `until`, or to the first collision. Under `wh` and `saba` they are the
/// tangent map of the method at its own step, and otherwise they are integrated adaptively. `events` are those of a
/// run over the same time; without them, a scenario with collisions is run first.
Chaos measureChaos(const Scenario& scenario, double until, const Progress& progress = {},
                   const EventList* events = nullptr);

} // namespace orrery
