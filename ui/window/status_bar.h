#pragma once

#include "core/compute/gpu.h"
#include "ui/document/document.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace orrery {

/// The method and its believed error, the speed reached if the clock lags, and the progress of long work.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Document& document);
    void refresh();
    void cancelWork();
    /// Its button is shown while a run would gain from one of the devices.
    void setGpuAction(QAction* action);
    /// They are looked for once a run would gain, as that loads their drivers.
    void setDevices(const std::vector<DeviceInfo>& devices);

private:
    void showAccuracy(const MethodReport& report);
    void showProgress(bool starting);
    void suggestGpu(const Snapshot& snapshot);

    Document& m_document;
    QLabel *m_method, *m_accuracy, *m_speed;
    QProgressBar* m_progress;
    QToolButton *m_cancel, *m_gpu;
    std::optional<QString> m_gpuSuggestion;
    QString m_notice;
    QTimer m_noticeTime;
    int m_lagged = 0, m_awaited = 0; // refreshes in a row
};

} // namespace orrery
