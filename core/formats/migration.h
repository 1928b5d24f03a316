#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// The layout of a saved run's working state. Files of release 0.1 do not state theirs, which is 1.
inline constexpr int resumeLayout = 2;

/// The fingerprint that release 0.1 gave this scenario.
std::uint64_t firstFingerprint(const Scenario& scenario);
/// Brings working state of layout 1 up to date. It is dropped if the scenario was edited after it was saved.
void upgradeResume(Scenario& scenario);

} // namespace orrery
