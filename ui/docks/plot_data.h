#pragma once

#include "ui/document/document.h"
#include "ui/widgets/figure.h"

namespace orrery {

/// A time axis in the unit that suits its span.
struct TimeAxis {
    TimeAxis(const Scenario& scenario, double farthest);
    /// Shades what lies beyond the trust horizon, up to `end`.
    void shadeUntrusted(ChartData& data, const Trust* trust, double end) const;

    QString label;
    AxisUnit unit;
    double factor;
};

/// A quantity of one subject; of the whole system, the subject is empty.
struct Trace {
    const Quantity* quantity;
    Subject subject;
    std::vector<PeakSeries> curves = {};
};

/// Whether one plot can hold these quantities, with its two y axes.
bool fitOnePlot(const std::vector<const Quantity*>& quantities);

// In each of these, the quantities that have the first one's dimension share the left axis.
ChartData chartOverTime(const Document& document, const std::vector<const Quantity*>& quantities,
                        const std::vector<Trace>& traces);
/// Each trace against another quantity of its subject, as the run has gone.
ChartData chartAgainst(const Document& document, const std::vector<const Quantity*>& quantities,
                       const std::vector<Trace>& traces, const Quantity& x);
/// The same as things stand, with a point for each body that has the selected one's host, or an even sample of them.
ChartData chartAcrossBodies(const Document& document, const std::vector<const Quantity*>& quantities,
                            const Quantity& x);
/// All of those bodies that lie in a box of that plot, whether they are drawn or not.
std::vector<BodyId> bodiesInBox(const Document& document, const Quantity& y, const Quantity& x, const QRectF& box);
ChartData histogramChart(const Document& document);

} // namespace orrery
