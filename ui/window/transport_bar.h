#pragma once

#include "ui/document/mission.h"

#include <QToolBar>

class QLabel;
class QSlider;

namespace orrery {

/// Under the view: the buttons that run the clock, the timeline, the date, the speed and the stopwatch.
class TransportBar : public QToolBar {
public:
    TransportBar(Document& document, Mission& mission);

    /// They go before the timeline.
    void addRunActions(const QList<QAction*>& actions);
    /// They are shown with the stopwatch.
    void addStopwatchActions(const QList<QAction*>& actions);
    void startOrStop();
    void zeroStopwatch();
    void setLarge(bool large);

private:
    QWidget* makeSpeedSlider();
    double stopwatchTime() const;
    void refresh();

    Document& m_document;
    QLabel *m_date, *m_speed, *m_stopwatch;
    QAction* m_timeline;
    QList<QAction*> m_stopwatchParts;
    /// The stopwatch shows what it held when it last stopped, and the simulated time since it was started again.
    double m_held = 0;
    std::optional<double> m_startedAt;
};

} // namespace orrery
