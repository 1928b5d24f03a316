#pragma once

#include "ui/docks/scan_form.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/prompts.h"

#include <QTimer>

#include <mutex>

class QTabWidget;

namespace orrery {

/// Scans the starting conditions over one or two properties, and opens the run of a cell. It also plots MEGNO over
/// time.
class ScanPanel : public QWidget {
public:
    explicit ScanPanel(Document& document);
    ~ScanPanel() override;

    void scan();
    void plotMegno();
    void cancel();
    /// The table as CSV, or else the figure, by the path's ending.
    void save(const QString& path);
    void askAndSave();

    bool isBusy() const { return m_job != nullptr; }
    const std::vector<ScanRow>& rows() const { return m_rows; }
    ScanPlot& plot() { return *m_plot; }
    /// The one that is in view.
    Chart& chart();
    const Chart& megnoChart() const { return *m_chart; }

private:
    /// What the job has done, and the window has not yet shown.
    struct Inbox {
        std::mutex mutex;
        std::shared_ptr<const Scan> scan;
        std::vector<ScanRow> rows;
    };

    template <class Work, class Done>
    void launch(const QString& title, Work work, Done done);
    void setJob(Jobs::Handle job);
    void collect();
    void describe(int cell);
    void openRun(int cell);
    void showMegno(const Chaos& chaos, const Scenario& start, double until);

    Document& m_document;
    ScanForm* m_form;
    ProblemLabel* m_problem;
    QLabel* m_readout;
    QPushButton *m_cancel, *m_export;
    ScanPlot* m_plot;
    Chart* m_chart;
    QTabWidget* m_pages;
    QTimer m_poll;
    Jobs::Handle m_job;
    int m_launches = 0;
    bool m_scansOpenScenario = false;
    std::shared_ptr<Inbox> m_inbox;
    std::shared_ptr<const Scan> m_scan;
    std::vector<ScanRow> m_rows;
};

} // namespace orrery
