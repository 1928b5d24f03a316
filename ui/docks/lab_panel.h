#pragma once

#include "ui/docks/lab_views.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/property_form.h"
#include "ui/widgets/results_table.h"

class QComboBox;
class QTreeWidget;

namespace orrery {

/// Races methods on the scenario's starting conditions, and measures how far to trust them.
class LabPanel : public QWidget {
public:
    explicit LabPanel(Document& document);

    void compare();
    void sweep();
    void measureTrust();
    void exportTable();
    Chart& chart() { return *m_chart; }

private:
    QWidget* makeSetup();
    QWidget* makePlot();
    void listMethods();
    void takeMethods();
    template <class Work, class Done>
    void launch(const QString& title, Work work, Done done);
    LabPlot plot() const;
    void showResults(std::optional<LabPlot> wanted = {});

    Document& m_document;
    QTreeWidget* m_methods;
    PropertyForm* m_form;
    ProblemLabel* m_problem;
    QComboBox* m_plot;
    Chart* m_chart;
    ResultsTable* m_results;
    QCheckBox* m_earlier;
    QLabel* m_old;
    LabTable m_table;
    Jobs::Handle m_job;
};

} // namespace orrery
