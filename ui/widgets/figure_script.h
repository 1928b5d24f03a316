#pragma once

#include "ui/widgets/figure.h"

// A figure's points, for another program to draw.

namespace orrery {

/// CSV with the name of the curve, and a column for each axis. Each figure has a header of its own.
std::string pointsTable(const std::vector<ChartFigure>& figures);
/// CSV with plot,curve,name,x,y,value, where plots and curves are counted from 0, and only a map has values.
std::string scriptTable(const std::vector<ChartFigure>& figures);
/// It reads `scriptTable` from the file of this name beside itself, and saves a PDF.
std::string matplotlibScript(const std::vector<ChartFigure>& figures, const QString& table);

} // namespace orrery
