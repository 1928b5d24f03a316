#pragma once

#include "core/formats/tables/table.h"

// What could be read, but probably not as it was meant. Each throws a question that says how to answer it.

namespace orrery {

/// Marks the unused columns that may hold something which the table lacks, and which would otherwise be 0.
void questionUnusedColumns(Table& table);

/// Asks for the units of states that make no physical sense in SI, by themselves or beside the bodies of `onto`.
void questionScale(const Table& table, const Scenario* onto);

} // namespace orrery
