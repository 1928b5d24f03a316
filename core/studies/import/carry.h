#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// The median of the rows' epochs, which makes the least integration; of two, the one nearer to J2000.
std::optional<double> medianEpoch(const std::vector<Record>& records);
bool needsCarrying(const Record& record, double date);

/// Integrates the records at other epochs to the scenario's date, under the forces and bodies that the scenario will
/// have, so that each is on its given orbit again when the scenario runs to its epoch. Returns how many there were.
Index carryRecords(const Scenario& scenario, std::vector<Record>& records, const Progress& progress);

} // namespace orrery
