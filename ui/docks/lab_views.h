#pragma once

#include "ui/document/document.h"
#include "ui/widgets/figure.h"

// The lab's results as plots and tables.

namespace orrery {

enum class LabPlot { worstPosition, selectedPosition, energy, angularMomentum, workPrecision, trust };
/// As `PlotSettings::of` names them.
inline constexpr std::array<const char*, 6> labPlotIds{"position-error",         "body-error",     "energy-error",
                                                       "angular-momentum-error", "work-precision", "trust"};

/// What the screen shows. A file gets the same, with every digit and with the units in the header.
struct LabTable {
    struct Column {
        QString title;
        std::string unit = {};
    };
    struct Cell {
        QString text;
        /// In the column's unit.
        std::optional<double> number = {};
    };

    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;
    QList<QColor> colours;

    std::string csv() const;
};

struct LabView {
    ChartData chart;
    LabTable table = {};
    /// Whether it is of an earlier version of the scenario; and whether there is a still earlier one to lay under it.
    bool isOld = false, hasEarlier = false;
};

LabView labView(const Document& document, LabPlot plot, bool withEarlier);

} // namespace orrery
