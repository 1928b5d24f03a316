#pragma once

namespace orrery {

class Chart;

/// Edits the chart's look, beside a picture of how it will be exported. Each change applies at once.
void openFigureDialog(Chart& chart);

} // namespace orrery
