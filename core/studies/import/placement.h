#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// Puts the records into the scenario as it stands, whatever their epochs, each on its orbit or at its offset from its
/// parent. A non-gravitational push becomes a force term. Returns their rows.
std::vector<Index> placeRecords(Scenario& scenario, std::span<Record* const> records);
/// The place in `forces.terms` of the non-gravitational term that this body alone feels, or -1.
Index nongravitationalTermOf(const Scenario& scenario, const std::string& name);

} // namespace orrery
