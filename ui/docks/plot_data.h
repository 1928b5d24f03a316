#pragma once

#include "core/analysis/quantities.h"
#include "core/analysis/series.h"
#include "ui/document/document.h"
#include "ui/widgets/chart.h"

namespace orrery {

/// A time axis in the unit that suits its span.
struct TimeAxis {
    TimeAxis(const Scenario& scenario, double farthest);
    /// Shades what lies beyond the trust horizon, up to `end`.
    void shadeUntrusted(ChartData& data, const Trust* trust, double end) const;

    QString label;
    double factor;
};

ChartData chartOverTime(const Document& document, const Quantity& quantity, const Subject& subject,
                        const std::vector<PeakSeries>& curves);
/// One quantity of the subject against another, as the run has gone.
ChartData chartAgainst(const Document& document, const Quantity& y, const Quantity& x, const Subject& subject);
/// The same as things stand, with a point for each body that has the selected one's host.
ChartData chartAcrossBodies(const Document& document, const Quantity& y, const Quantity& x);
ChartData histogramChart(const Document& document);

} // namespace orrery
