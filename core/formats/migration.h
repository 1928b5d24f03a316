#pragma once

#include "core/formats/json.h"

// All that Orrery knows about the files of earlier releases.

namespace orrery {

/// The layout of a saved run's working state. Files of release 0.1 do not state theirs, which is 1.
inline constexpr int resumeLayout = 3;

/// Brings a scenario that has just been read from `file` up to date. It runs before overrides and generators apply.
void migrate(Scenario& scenario, const JsonValue& file);

/// The fingerprints that this release and each earlier one would give the scenario, newest first.
std::vector<std::uint64_t> fingerprintsInAllReleases(const Scenario& scenario);

} // namespace orrery
