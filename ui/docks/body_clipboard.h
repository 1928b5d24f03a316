#pragma once

#include "core/formats/tables/table.h"
#include "ui/docks/bodies_model.h"

namespace orrery {

/// Other programs get these rows of the snapshot as a table with a header. Another window gets the bodies whole.
void copyBodies(const Document& document, const BodiesModel& model, const std::vector<Index>& rows);
/// Null unless that is what the clipboard holds.
std::shared_ptr<const Table> copiedBodies();

} // namespace orrery
