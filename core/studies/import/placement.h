#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// Puts the records into the scenario as it stands, whatever their epochs, each on its orbit or at its offset from its
/// parent. Returns their rows.
std::vector<Index> placeRecords(Scenario& scenario, std::span<Record* const> records);

} // namespace orrery
