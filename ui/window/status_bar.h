#pragma once

#include "ui/document/document.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace orrery {

/// The date, the speed asked for beside the speed reached, the method, and the progress of long work.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(Document& document);
    void refresh();
    void cancelWork();

private:
    Document& m_document;
    QLabel *m_date, *m_speed, *m_method;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QString m_notice;
    QTimer m_noticeTime;
};

} // namespace orrery
