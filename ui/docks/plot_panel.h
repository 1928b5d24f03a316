#pragma once

#include "ui/docks/plot_data.h"

class QComboBox;

namespace orrery {

/// The live plots. What is plotted is part of the view, so a file or a lesson can choose it.
class PlotPanel : public QWidget {
public:
    explicit PlotPanel(Document& document);
    Chart& chart() { return *m_chart; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Quantity* named(const std::string& id) const;
    const Quantity* chosen() const { return named(m_document.view().plot); }
    /// Null for time.
    const Quantity* against() const;
    void listQuantities();
    void listOthers();
    void followView();
    void choose();
    void record(const Quantity& quantity, const Snapshot& sample);
    void draw();

    Document& m_document;
    QComboBox *m_quantity, *m_against, *m_other;
    QCheckBox* m_across;
    Chart* m_chart;
    Subject m_subject;
    /// The system's own quantities are always recorded; a body's are worked out from the history when chosen.
    std::map<const Quantity*, std::vector<PeakSeries>> m_series;
    std::optional<std::tuple<std::string, std::string, bool>> m_shown;
    std::pair<int, Index> m_listed{-1, 0}; // the revision, and the number of bodies
    bool m_stale = true;
};

} // namespace orrery
