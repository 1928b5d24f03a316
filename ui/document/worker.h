#pragma once

#include "core/run/run.h"
#include "ui/document/course.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace orrery {

/// The thread that owns the run. Every method returns at once; orders take effect between steps, in the order given.
class Worker {
public:
    struct Sample {
        Snapshot snapshot;
        /// The `base` of its leg.
        ScenarioPtr base;
    };
    /// What has happened since it was last asked.
    struct Updates {
        std::vector<Sample> samples; // the last is the present
        double reachedSpeed = 0;
        std::optional<double> seekProgress;
        std::string failure;
        /// Whether every order so far has been carried out.
        bool settled = false;
    };
    /// Both are null if there is no run.
    struct Saved {
        ScenarioPtr run, base;
    };

    Worker();
    ~Worker();

    /// Switches to this course at `from`, and samples it from there to `to`. The last few runs are kept, so that undo
    /// need not compute again.
    void start(Course course, double from, double to);
    /// Simulated time per second; 0 pauses, and ends a seek.
    void setSpeed(double speed);
    /// With `sampled`, the way there is shown too.
    void seek(double time, bool sampled);
    void setPointer(const Pointer& pointer);
    std::future<Saved> saveRun();
    Updates takeUpdates();

private:
    struct Seek {
        double from, to;
        int samples, done = 0;
        /// Part of a start, which a save must wait for.
        bool catchesUp = false;
    };
    /// Carried out from top to bottom. An order that must follow a save goes into the next batch.
    struct Batch {
        std::optional<Course> course;
        double from = 0, to = 0;
        std::optional<Pointer> pointer;
        std::optional<std::pair<double, bool>> seek;
        std::vector<std::promise<Saved>> saves;
    };

    template <class Change>
    void order(const Change& change);
    Batch& openBatch();
    // On the worker's thread.
    void work();
    void carryOut(Batch& batch);
    void enter(std::size_t leg);
    bool advanceTo(double target, const Run::Host& host);
    void play(double speed, double seconds);
    void continueSeek();
    void publish();
    bool hasOrders() const { return m_ordersWaiting; }

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Batch> m_batches;
    Updates m_updates;
    double m_speed = 0;
    bool m_cancelSeek = false, m_stale = false;
    std::atomic<bool> m_ordersWaiting = false, m_quit = false;

    Course m_course;
    std::vector<std::pair<ScenarioPtr, std::shared_ptr<Run>>> m_recent;
    std::shared_ptr<Run> m_run;
    ScenarioPtr m_base;
    bool m_pointerActs = false;
    double m_origin = 0;
    /// The seconds from one sample to the next in playback. Each costs a step on the side, so they are spaced out where
    /// that is dear.
    double m_period = 1.0 / 60;
    int m_seekSamples = 1;
    std::optional<Seek> m_seek;
    std::thread m_thread;
};

} // namespace orrery
