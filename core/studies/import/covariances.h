#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// Gives the body in `row` the covariance of its elements at the scenario's date, from that of its record.
void carryCovariance(Scenario& scenario, Index row, const Record& record, const Progress& progress);

} // namespace orrery
