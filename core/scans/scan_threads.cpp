#include "core/compute/columns.h"
#include "core/scans/scan.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

#include <atomic>
#include <condition_variable>
#include <thread>

namespace orrery {
namespace {

/// Threads that take batches of runs in order, and never get further ahead of the reader than a window.
class ScanWorkers {
public:
    ScanWorkers(const Scan& scan, RunRange runs, int threads)
        : m_scan(scan), m_runs(runs),
          m_batchSize(scan.sharesLanes() ? std::clamp<std::int64_t>(runs.count / threads, 1, widestLanes) : 1),
          m_batches((runs.count + m_batchSize - 1) / m_batchSize), m_window(std::max(2048, 64 * threads)),
          m_underWay(std::min<std::int64_t>(threads, m_batches)) {
        m_threads.reserve(m_underWay.size());
        for (std::atomic<double>& share : m_underWay)
            m_threads.emplace_back([this, &share](const std::stop_token& stop) { work(stop, share); });
    }
    ~ScanWorkers() {
        for (std::jthread& thread : m_threads)
            thread.request_stop();
    }

    bool isDone() const { return m_delivered == m_batches; }

    /// The rows that are next in order, after a short wait.
    std::vector<ScanRow> collect() {
        std::unique_lock lock(m_mutex);
        m_ripe.wait_for(lock, std::chrono::milliseconds(40), [&] { return m_error || isRipe(); });
        std::vector<ScanRow> rows;
        for (; m_finished.contains(m_delivered); m_finished.erase(m_delivered++))
            std::ranges::move(m_finished[m_delivered], std::back_inserter(rows));
        if (m_error && rows.empty())
            std::rethrow_exception(m_error);
        m_room.notify_all();
        return rows;
    }

    double fraction() const {
        auto batches = static_cast<double>(m_completed);
        for (const std::atomic<double>& share : m_underWay)
            batches += share;
        return std::min(1.0, batches / static_cast<double>(m_batches));
    }

private:
    bool isRipe() const {
        return m_finished.contains(m_delivered) && (m_completed == m_batches || std::ssize(m_finished) >= m_window / 2);
    }

    void work(const std::stop_token& stop, std::atomic<double>& share) {
        const Progress progress = [&](double fraction) {
            share.store(fraction, std::memory_order_relaxed);
            return !stop.stop_requested();
        };
        std::unique_lock lock(m_mutex);
        while (m_room.wait(lock, stop, [&] { return m_next < m_delivered + m_window; }) && m_next < m_batches &&
               !stop.stop_requested() && !m_error) {
            const std::int64_t batch = m_next++, done = batch * m_batchSize;
            lock.unlock();
            try {
                std::vector<ScanRow> rows = m_scan.rows(
                    {m_runs.first + done * m_runs.stride, std::min(m_batchSize, m_runs.count - done), m_runs.stride},
                    progress);
                lock.lock();
                m_finished[batch] = std::move(rows);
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
    const std::int64_t m_batchSize, m_batches, m_window;
    std::vector<std::atomic<double>> m_underWay;
    std::mutex m_mutex;
    std::condition_variable_any m_room, m_ripe;
    std::int64_t m_next = 0, m_delivered = 0;
    std::atomic<std::int64_t> m_completed = 0;
    std::map<std::int64_t, std::vector<ScanRow>> m_finished;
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
