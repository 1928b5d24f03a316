#pragma once

#include "ui/docks/plot_data.h"
#include "ui/widgets/chart.h"

namespace orrery {

/// More curves than this cannot be told apart.
inline constexpr std::size_t mostPlottedBodies = 12;

/// One plot of the run. The system's own quantities are always recorded; a body's are worked out from the history when
/// they are chosen, and recorded from then on.
class LivePlot : public Chart {
public:
    /// `number` says which of the document's plots of the run this is.
    LivePlot(Document& document, int number);

    /// The plot's settings. If they name no quantities, those of the view are filled in.
    PlotSettings content() const;
    /// The first plot's quantities belong to the view, so that a lesson can choose them.
    void changeContent(const std::function<void(PlotSettings&)>& change);
    /// Those that suit the scenario. None stands for the histogram.
    std::vector<const Quantity*> plotted() const;
    /// Null for time.
    const Quantity* against() const;
    /// Brings the data up to date, if it is not.
    void refresh();

private:
    const Quantity* named(const std::string& id) const;
    std::vector<BodyId> bodies() const;
    void retrace();
    void catchUp(Trace& trace) const;
    void selectBox(const QRectF& box, bool adding);

    std::vector<Trace> m_traces;
    bool m_stale = true;
};

} // namespace orrery
