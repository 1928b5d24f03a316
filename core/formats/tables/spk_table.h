#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

/// An SPK kernel as an ephemeris, like a table of Horizons. Nothing for a file of another kind.
std::optional<Table> readSpkKernel(std::string_view bytes, const TableOptions& options);

} // namespace orrery
