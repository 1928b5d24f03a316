#pragma once

#include "ui/docks/fit_parameters.h"
#include "ui/docks/fit_plot.h"
#include "ui/widgets/prompts.h"

class QCheckBox;
class QComboBox;

namespace orrery {

/// Fits the scenario to files of observations. The files and what is free are part of the scenario; a result is not,
/// until it is applied.
class FitPanel : public QWidget {
public:
    explicit FitPanel(Document& document);
    ~FitPanel() override { cancel(); }

    static bool isObservations(const QString& path);
    void addFile(const QString& path);
    void askForFile();
    void fit() { launch(true); }
    void cancel();
    void apply();
    void askAndSave();

    bool isBusy() const { return m_job != nullptr; }
    const FitResult* result() const { return m_found.result.get(); }
    FitPlot& chart() { return *m_plot; }

private:
    struct Found {
        bool isAstrometry = false, isSolved = false;
        std::size_t observations = 0;
        std::shared_ptr<const FitResult> result = {};
    };

    void showEvent(QShowEvent* event) override;
    QWidget* makeSetup();
    void change(const QString& title, const std::function<void(FitSettings&)>& edit);
    void followDocument();
    void launch(bool solves);
    void setJob(Jobs::Handle job);
    void showFound(Found found);
    void showPlot();

    Document& m_document;
    QLabel *m_files, *m_summary;
    ProblemLabel* m_problem;
    FitParameters* m_parameters;
    QCheckBox* m_jitter;
    QComboBox* m_subject;
    FitPlot* m_plot;
    QPushButton *m_cancel = nullptr, *m_apply = nullptr;
    Jobs::Handle m_job;
    int m_launches = 0;
    /// What the last launch was made from.
    Names m_paths;
    std::string m_leftOut;
    int m_version = -1;
    Found m_found;
};

} // namespace orrery
