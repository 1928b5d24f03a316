#include "ui/document/jobs.h"

namespace orrery {

Jobs::~Jobs() {
    cancelAll();
    m_pool.waitForDone();
}

void Jobs::cancelAll() {
    for (const Handle& job : m_running)
        job->cancelled = true;
}

Jobs::Handle Jobs::launch(const QString& title, QObject* owner, std::function<void(const Progress&)> work,
                          std::function<void()> done, const Failure& failure) {
    Handle job = m_running.emplace_back(std::make_shared<Job>());
    job->title = title;
    auto finish = [this, job, owner = QPointer(owner), done = std::move(done), failure](std::optional<Error> error) {
        std::erase(m_running, job);
        if (!owner)
            return;
        try {
            if (!error)
                done();
        } catch (const Error& refusal) {
            error = refusal;
        }
        if (error && failure)
            failure(*error);
        else if (error && error->cause() != Error::Cause::cancelled)
            emit failed(QString::fromUtf8(error->what()));
    };
    m_pool.start([this, job, work = std::move(work), finish = std::move(finish)] {
        std::optional<Error> error;
        try {
            work([&](double fraction) {
                job->fraction = fraction;
                return !job->cancelled;
            });
        } catch (const Error& thrown) {
            error = thrown;
        } catch (const std::bad_alloc&) {
            error = Error(Core::tr("There is not enough memory."));
        } catch (const std::exception& thrown) {
            error = Error(thrown.what(), Error::Cause::outside);
        }
        QMetaObject::invokeMethod(
            this, [finish, error] { finish(error); }, Qt::QueuedConnection);
    });
    return job;
}

} // namespace orrery
