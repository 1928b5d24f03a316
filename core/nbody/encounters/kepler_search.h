#pragma once

#include "core/nbody/encounters/path_search.h"
#include "core/nbody/forces/force_model.h"

namespace orrery {

/// The step of a Kepler method can hold a whole swing around a star or planet, which no cubic follows. This follows
/// such passes with IAS15, on the side, and corrects `found`. It says whether it met a contact.
bool followClosePasses(const ForceModel& forces, const EncounterQuery& query, Encounters& found);

} // namespace orrery
