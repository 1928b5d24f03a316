#pragma once

#include "ui/docks/live_plot.h"

class QComboBox;
class QGridLayout;
class QToolButton;

namespace orrery {

/// The plots of the run. The controls above them are for the one that was last clicked.
class PlotPanel : public QWidget {
public:
    explicit PlotPanel(Document& document);

    LivePlot& chart() { return *m_plots[m_current]; }
    /// Up to date, whether they are in view or not.
    std::vector<ChartFigure> figures();
    void addPlot();
    void closePlot();
    void askAndSaveAll();
    void setBold(bool bold);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listQuantities();
    void listOthers();
    void followPlots();
    void arrange();
    void setCurrent(std::size_t plot);
    void showControls();
    void fillQuantities(QMenu& menu);
    void extendMenu(QMenu& menu);
    void refresh();

    Document& m_document;
    QComboBox *m_quantity, *m_against, *m_other;
    QToolButton* m_more;
    QCheckBox* m_across;
    ChartTools* m_tools;
    QGridLayout* m_grid;
    std::vector<LivePlot*> m_plots;
    std::size_t m_current = 0;
    std::pair<int, Index> m_listed{-1, 0}; // the revision, and the number of bodies
    bool m_bold = false;
};

} // namespace orrery
