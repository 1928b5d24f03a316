#pragma once

#include "core/formats/json_output.h"
#include "core/run/snapshot.h"

namespace orrery {

// What `run` prints of its end.
Json summaryJson(const Snapshot& end, double seconds);
std::string summaryText(const Snapshot& end, double seconds);

} // namespace orrery
