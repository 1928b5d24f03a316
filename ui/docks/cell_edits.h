#pragma once

#include "ui/docks/bodies_model.h"
#include "ui/widgets/sheet_view.h"

// The changes that a spreadsheet's commands ask for. Each throws, naming the cell, if one is refused.

namespace orrery {

using CellTexts = std::vector<QStringList>;

/// As a spreadsheet puts them on the clipboard. Empty rows and cells keep their places.
CellTexts cellsOfText(const QString& text);
/// The same, of cells that form a block.
QString textOfCells(const BodiesModel& model, const Cells& cells);

/// One text, which may be a change such as "*1.1", for every cell.
std::vector<FieldChange> typedInto(const BodiesModel& model, const Cells& cells, const QString& text);
/// From a single cell on, or else repeated over the selected ones. An empty text leaves its cell as it is.
std::vector<FieldChange> pastedInto(const BodiesModel& model, const Cells& cells, const CellTexts& texts);
std::vector<FieldChange> cleared(const BodiesModel& model, const Cells& cells);
/// With the value of each column's first cell; a single cell takes that above it. Names count up.
std::vector<FieldChange> filledDown(const BodiesModel& model, const Cells& cells);
/// Down one column of numbers, in equal steps or, if `geometric`, in equal ratios.
std::vector<FieldChange> filledSeries(const BodiesModel& model, const Cells& cells, double first, double last,
                                      bool geometric);

} // namespace orrery
