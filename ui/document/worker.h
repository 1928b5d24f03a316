#pragma once

#include "core/run/run.h"

#include <condition_variable>
#include <future>
#include <thread>

namespace orrery {

using ScenarioPtr = std::shared_ptr<const Scenario>;

/// The thread that owns the run. Every method returns at once; orders take effect between steps.
class Worker {
public:
    /// What has happened since it was last asked.
    struct Updates {
        std::vector<Snapshot> samples; // the last is the present
        double reachedSpeed = 0;
        std::optional<double> seekProgress;
        std::string failure;
        /// Whether every order so far has been carried out.
        bool settled = false;
    };

    Worker();
    ~Worker();

    /// Switches to the run of this scenario, at `time`. The last few runs are kept, so that undo need not compute
    /// again.
    void start(ScenarioPtr scenario, double time);
    /// Simulated time per second; 0 pauses, and ends a seek.
    void setSpeed(double speed);
    void seek(double time);
    void setPointer(const Pointer& hand);
    /// Gives null if there is no run.
    std::future<ScenarioPtr> saveRun();
    Updates takeUpdates();

private:
    struct Orders {
        ScenarioPtr scenario;
        double startTime = 0;
        std::optional<double> seek;
        std::optional<Pointer> pointer;
        std::vector<std::promise<ScenarioPtr>> saves;
    };

    template <class Change>
    void order(const Change& change);
    // On the worker's thread.
    void work();
    void carryOut(Orders& orders);
    void play(double speed, double seconds);
    void continueSeek();
    void publish();
    bool hasOrders() const { return m_ordersWaiting; }

    std::mutex m_mutex;
    std::condition_variable m_wake;
    Orders m_orders;
    Updates m_updates;
    double m_speed = 0;
    bool m_quit = false, m_cancelSeek = false, m_stale = false;
    std::atomic<bool> m_ordersWaiting = false;

    struct Seek {
        double from, to;
        int samples, done = 0;
    };
    std::vector<std::pair<ScenarioPtr, std::shared_ptr<Run>>> m_recent;
    std::shared_ptr<Run> m_run;
    double m_origin = 0;
    bool m_small = true; // few enough bodies to sample many times in a frame
    std::size_t m_seekSamples = 1;
    std::optional<Seek> m_seek;
    std::thread m_thread;
};

} // namespace orrery
