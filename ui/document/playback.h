#pragma once

#include "core/base/stopwatch.h"
#include "ui/document/glide.h"
#include "ui/document/history.h"
#include "ui/document/worker.h"

#include <QObject>
#include <QTimer>

namespace orrery {

/// The clock: it drives the worker along a course, and holds what has come back.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Stops, forgets the run, and stands at the beginning of the last leg. `past` is the record of the legs before it.
    void load(const Course& course, const std::vector<SnapshotPtr>& past = {});
    /// Changes to another course, at `time`. What is on record stays for as far as the two agree.
    void follow(const Course& course, double time);
    /// The same run, with changes that move nothing.
    void relabel(const Course& course);
    void forget() { rewind(INFINITY, INFINITY); }

    const Course& course() const { return m_course; }
    /// The leg that the present is in.
    const Leg& leg() const { return m_course.legs[m_leg]; }
    /// Never null.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    const Glide& glide() const { return m_glide; }
    /// Whether the snapshot is from before the last change of course.
    bool isAwaitingRun() const { return m_awaitingRun; }
    /// The present, or the moment that a change of course is making for.
    double time() const { return m_heading.value_or(m_snapshot->time); }
    /// Call the result on another thread: it waits for the worker, and gives the run as it stands now.
    std::function<Scenario()> runSaver();

    bool isPlaying() const { return m_playing; }
    bool isReversed() const { return m_reversed; }
    void setPlaying(bool playing);
    void setReversed(bool reversed);
    /// Simulated time per second.
    void setSpeed(double speed);
    void stepOnce();
    /// A seek to a time that has not been run is sampled on its way, for the plots and trails, unless that way is
    /// short.
    enum class Seek { sampled, inOneStride };
    void seek(double time, Seek how = Seek::sampled);
    /// Whether samples are arriving from a leap within what has run, so that nothing lies between them.
    bool isLeaping() const { return m_leaping; }
    double reachedSpeed() const { return m_reachedSpeed; }
    std::optional<double> seekProgress() const { return m_seekProgress; }
    /// Whether the snapshot reflects every order so far.
    bool isSettled() const { return m_settled; }
    int displayRate() const { return m_displayRate; }
    void setDisplayRate(int perSecond);
    /// For a panel that is too dear to follow every frame: refreshes it at this interval, and at once when the run
    /// comes to rest, so that a paused window shows no figure of an earlier moment.
    void keepFresh(QObject* panel, int milliseconds, std::function<void()> refresh) const;

    /// The pointer acts on the run until the course changes.
    void setPointer(const Pointer& pointer);
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    double pointerSince() const { return m_pointerSince; }

    const History& history() const { return m_history; }
    /// The earliest and the latest time that the run has been at.
    std::pair<double, double> extent() const { return m_extent; }
    /// When the estimate of the error passed its limit, even if the present is before that.
    std::optional<double> trustedUntil() const;
    /// As far as the run has been. An event stays when the run goes back before it, as it will be met again.
    const std::shared_ptr<const EventList>& events() const { return m_events; }

signals:
    /// `newestTime` is that of the last sample to arrive together with this one.
    void sampled(const orrery::SnapshotPtr& sample, double newestTime);
    void advanced();
    void glided();
    /// The snapshot has other bodies or settings than before.
    void revised();
    /// The record of the run outside these times no longer holds.
    void rewound(double from, double to);
    void transportChanged();
    void cameToRest();
    void failed(const QString& message);

private:
    void changeCourse(const Course& course, double time);
    void poll();
    void take(Worker::Sample sample);
    void show(Snapshot snapshot);

    void rewind(double from, double to);
    void sendSpeed() { m_worker.setSpeed(m_playing ? m_speed * (m_reversed ? -1 : 1) : 0); }

    Course m_course;
    std::size_t m_leg = 0;
    SnapshotPtr m_snapshot;
    /// The scenario of the worker's snapshots, and the one that is shown in its place.
    ScenarioPtr m_running, m_shown;
    Glide m_glide;
    Stopwatch m_sinceSample, m_sinceGlided;
    History m_history;
    std::pair<double, double> m_extent;
    std::shared_ptr<const EventList> m_events;
    std::optional<Pointer> m_pointer;
    std::optional<double> m_heading, m_seekProgress;
    bool m_playing = false, m_reversed = false, m_settled = false, m_awaitingRun = false, m_leaping = false;
    int m_displayRate = 0;
    double m_speed = 1, m_reachedSpeed = 0, m_pointerSince = 0;
    QTimer m_poll, m_glideTick;
    Worker m_worker;
};

} // namespace orrery
