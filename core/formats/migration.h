#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// The layout of a saved run's working state. Files of release 0.1 do not state theirs, which is 1.
inline constexpr int resumeLayout = 3;

/// The fingerprint that release 0.1 gave this scenario.
std::uint64_t firstFingerprint(const Scenario& scenario);
/// Brings a saved run of an earlier layout up to date. Its working state is dropped if the scenario was edited after it
/// was saved, or if the layout is not known.
void upgradeSavedRun(Scenario& scenario, double layout);

} // namespace orrery
