#pragma once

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

private:
    void showAccuracy(const MethodReport& report);

    Document& m_document;
    QLabel *m_method, *m_accuracy, *m_speed;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QString m_notice;
    QTimer m_noticeTime;
    int m_lagged = 0; // refreshes in a row
};

} // namespace orrery
