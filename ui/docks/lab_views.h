#pragma once

#include "ui/document/document.h"
#include "ui/widgets/chart.h"

// The lab's results as plots and tables.

namespace orrery {

enum class LabPlot { worstPosition, selectedPosition, energy, angularMomentum, workPrecision, trust };

struct LabTable {
    QStringList header;
    QList<QStringList> rows;
    QList<QColor> colours;
};

ChartData comparisonChart(const Document& document, const Comparison& comparison, LabPlot plot);
ChartData workPrecisionChart(const Document& document, const std::vector<WorkPrecision>& sweeps);
ChartData trustChart(const Document& document, const Trust& trust);

LabTable comparisonRows(const Document& document, const Comparison& comparison);
LabTable workPrecisionRows(const Document& document, const std::vector<WorkPrecision>& sweeps);
LabTable trustRows(const Document& document, const Trust& trust);

} // namespace orrery
