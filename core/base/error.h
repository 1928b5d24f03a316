#pragma once

#include "core/base/text.h"

#include <stdexcept>

namespace orrery {

/// A failure whose message is written for the user. The cause is the CLI's exit status.
class Error : public std::runtime_error {
public:
    enum class Cause { outside = 1, badInput = 2, runStopped = 3, cancelled = 130 };

    explicit Error(const std::string& message, Cause cause = Cause::badInput)
        : std::runtime_error(message), m_cause(cause) {}
    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// Runs `work`; an Error that it throws is prefixed with `place()`, such as a file, key or row.
template <class Place, class Work>
auto locating(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(Core::tr("%1: %2").arg(place(), error.what()), error.cause());
    }
}

template <class Work>
auto locatingKey(std::string_view key, const Work& work) {
    return locating([&] { return key; }, work);
}

/// A long job calls this with the share that is done, from 0 to 1. Returning false cancels the job.
using Progress = std::function<bool(double)>;

inline void reportProgress(const Progress& progress, double fraction) {
    if (progress && !progress(fraction))
        throw Error(Core::tr("Cancelled."), Error::Cause::cancelled);
}

/// The progress of one stage of a job. The stage's 0 to 1 is reported to `whole` as `from` to `to`.
inline Progress stageOf(const Progress& whole, double from, double to) {
    return [=](double fraction) { return !whole || whole(from + (to - from) * fraction); };
}

} // namespace orrery
