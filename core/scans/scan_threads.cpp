#include "core/scans/scan.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

#include <atomic>
#include <condition_variable>
#include <thread>

namespace orrery {
namespace {

/// Threads that take runs in order, and never get further ahead of the reader than a window.
class ScanWorkers {
public:
    ScanWorkers(const Scan& scan, RunRange runs, int threads)
        : m_scan(scan), m_runs(runs), m_window(std::max(2048, 64 * threads)),
          m_underWay(std::min<std::int64_t>(threads, m_runs.count)) {
        m_threads.reserve(m_underWay.size());
        for (std::atomic<double>& share : m_underWay)
            m_threads.emplace_back([this, &share](const std::stop_token& stop) { work(stop, share); });
    }
    ~ScanWorkers() {
        for (std::jthread& thread : m_threads)
            thread.request_stop();
    }

    bool isDone() const { return m_delivered == m_runs.count; }

    /// The rows that are next in order, after a short wait.
    std::vector<ScanRow> collect() {
        std::unique_lock lock(m_mutex);
        m_ripe.wait_for(lock, std::chrono::milliseconds(40), [&] { return m_error || isRipe(); });
        std::vector<ScanRow> rows;
        for (; m_finished.contains(m_delivered); m_finished.erase(m_delivered++))
            rows.push_back(std::move(m_finished[m_delivered]));
        if (m_error && rows.empty())
            std::rethrow_exception(m_error);
        m_room.notify_all();
        return rows;
    }

    double fraction() const {
        auto runs = static_cast<double>(m_completed);
        for (const std::atomic<double>& share : m_underWay)
            runs += share;
        return std::min(1.0, runs / static_cast<double>(m_runs.count));
    }

private:
    bool isRipe() const {
        return m_finished.contains(m_delivered) &&
               (m_completed == m_runs.count || std::ssize(m_finished) >= m_window / 2);
    }

    void work(const std::stop_token& stop, std::atomic<double>& share) {
        const Progress progress = [&](double fraction) {
            share.store(fraction, std::memory_order_relaxed);
            return !stop.stop_requested();
        };
        std::unique_lock lock(m_mutex);
        while (m_room.wait(lock, stop, [&] { return m_next < m_delivered + m_window; }) && m_next < m_runs.count &&
               !stop.stop_requested() && !m_error) {
            const std::int64_t number = m_next++;
            lock.unlock();
            try {
                ScanRow row = m_scan.row(m_runs.first + number * m_runs.stride, progress);
                lock.lock();
                m_finished[number] = std::move(row);
                ++m_completed;
            } catch (...) {
                if (!lock)
                    lock.lock();
                m_error = m_error ? m_error : std::current_exception();
            }
            share = 0;
            if (m_error || isRipe())
                m_ripe.notify_one();
        }
    }

    const Scan& m_scan;
    const RunRange m_runs;
    const std::int64_t m_window;
    std::vector<std::atomic<double>> m_underWay;
    std::mutex m_mutex;
    std::condition_variable_any m_room, m_ripe;
    std::int64_t m_next = 0, m_delivered = 0;
    std::atomic<std::int64_t> m_completed = 0;
    std::map<std::int64_t, ScanRow> m_finished;
    std::exception_ptr m_error;
    std::vector<std::jthread> m_threads; // last, so that they end before the rest goes
};

} // namespace

void runScan(const Scan& scan, RunRange runs, const std::function<void(std::span<const ScanRow>)>& take,
             const Progress& progress, int threads) {
    if (threads <= 0)
        threads = static_cast<int>(
            std::min<std::size_t>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism),
                                  tbb::info::default_concurrency()));
    for (ScanWorkers workers(scan, runs, threads); !workers.isDone();) {
        if (const std::vector<ScanRow> rows = workers.collect(); !rows.empty())
            take(rows);
        if (!workers.isDone())
            reportProgress(progress, workers.fraction());
    }
}

} // namespace orrery
