#pragma once

#include "core/formats/tables/table.h"

// Fits a table's names to a scenario's. What the user should know goes to the table's notes.

namespace orrery {

/// A parent or a central body may be typed in another case, as "sun".
void respellNames(const Scenario& scenario, Table& table);

/// Drops or marks the rows of real bodies that the scenario has already. Its bodies from `firstLent` on were added only
/// as a setting for the table, and give way to it.
void matchExisting(const Scenario& scenario, Index firstLent, Table& table);

/// Names must be unique in the file. One that the scenario has already gets a number.
void settleNames(const Scenario& scenario, Table& table);

} // namespace orrery
