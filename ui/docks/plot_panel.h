#pragma once

#include "core/analysis/quantities.h"
#include "core/analysis/series.h"
#include "ui/document/document.h"
#include "ui/widgets/chart.h"

class QComboBox;

namespace orrery {

/// A time axis in the unit that suits its span.
struct TimeAxis {
    TimeAxis(const Scenario& scenario, double farthest);
    /// Shades what lies beyond the trust horizon, up to `end`.
    void shadeUntrusted(ChartData& data, const Trust* trust, double end) const;

    QString label;
    double factor;
};

/// The live plots.
class PlotPanel : public QWidget {
public:
    explicit PlotPanel(Document& document);
    Chart& chart() { return *m_chart; }

private:
    const Quantity* chosen() const;
    void listQuantities();
    void listOthers();
    void choose();
    void record(const Quantity& quantity, const Snapshot& sample);
    void draw();
    ChartData timeChart(const Quantity& quantity);

    Document& m_document;
    QComboBox *m_quantity, *m_other;
    Chart* m_chart;
    Subject m_subject;
    /// The system's own quantities are always recorded; a body's are worked out from the history when chosen.
    std::map<const Quantity*, std::vector<PeakSeries>> m_series;
    bool m_stale = true;
};

} // namespace orrery
