#pragma once

#include "core/base/error.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace orrery {

/// Long work, off the window's thread, with progress and a way to cancel.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString title; // a job without one is not shown
        std::atomic<double> fraction = 0;
        std::atomic<bool> cancelled = false;
    };
    using Handle = std::shared_ptr<Job>;
    using Failure = std::function<void(const Error&)>;

    Jobs() { m_pool.setMaxThreadCount(8); }
    ~Jobs() override;

    /// Calls `work(progress)` on another thread, and then `done(result)` or `failed(error)` on this one, unless `owner`
    /// is gone. Without `failed`, a failure other than cancelling is signalled.
    template <class Work, class Done>
    Handle run(const QString& title, QObject* owner, Work work, Done done, const Failure& failed = {}) {
        using Result = std::invoke_result_t<Work, const Progress&>;
        auto result = std::make_shared<std::optional<Result>>();
        return launch(
            title, owner, [=](const Progress& progress) { *result = work(progress); },
            [=] { done(std::move(**result)); }, failed);
    }

    const std::vector<Handle>& running() const { return m_running; }
    void cancelAll();

signals:
    void failed(const QString& message);

private:
    Handle launch(const QString& title, QObject* owner, std::function<void(const Progress&)> work,
                  std::function<void()> done, const Failure& failure);

    std::vector<Handle> m_running;
    QThreadPool m_pool;
};

} // namespace orrery
