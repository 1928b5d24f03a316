#pragma once

#include "core/run/tried_step.h"
#include "core/run/warnings.h"

// A fixed step that the user has chosen can miss a close pass altogether. The shadow run would miss it too, so the run
// looks for such passes itself.

namespace orrery {

bool needsPassScreen(const OrderedBodies& bodies, const Plan& plan, const WarningList& warnings);
/// A time in which no pass can be too quick for the step.
double timeToQuickPass(const Outlook& outlook);
/// Warns of a pass that the step from `start` is too long for.
void screenStep(const OrderedBodies& bodies, const Plan& plan, const State& start, double time, double span,
                WarningList& warnings);

} // namespace orrery
