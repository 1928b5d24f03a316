#include "ui/document/worker.h"

#include "core/base/stopwatch.h"
#include "core/base/system.h"
#include "ui/document/formatting.h"
#include "ui/document/scenario_kind.h"

namespace orrery {
namespace {

/// For a system that is cheap enough to sample many times in a frame.
constexpr int denseSamples = 1500;

} // namespace

Worker::Worker() : m_thread([this] { work(); }) {}

Worker::~Worker() {
    order([&] { m_quit = true; });
    m_thread.join();
}

template <class Change>
void Worker::order(const Change& change) {
    const std::lock_guard lock(m_mutex);
    change();
    m_updates.settled = false;
    m_ordersWaiting = true;
    m_wake.notify_one();
}

Worker::Batch& Worker::openBatch() {
    if (m_batches.empty() || !m_batches.back().saves.empty())
        m_batches.emplace_back();
    return m_batches.back();
}

void Worker::start(Course course, double from, double to) {
    order([&] {
        openBatch() = {std::move(course), from, to};
        m_updates = {};
        m_stale = true;
    });
}

void Worker::setSpeed(double speed) {
    order([&] {
        m_speed = speed;
        m_cancelSeek = speed == 0;
        if (speed == 0 && !m_batches.empty())
            m_batches.back().seek.reset();
    });
}

void Worker::seek(double time, bool sampled) {
    order([&] { openBatch().seek = {time, sampled}; });
}

void Worker::setPointer(const Pointer& pointer) {
    order([&] { openBatch().pointer = pointer; });
}

std::future<Worker::Saved> Worker::saveRun() {
    std::future<Saved> saved;
    order([&] { saved = openBatch().saves.emplace_back().get_future(); });
    return saved;
}

Worker::Updates Worker::takeUpdates() {
    const std::lock_guard lock(m_mutex);
    return {std::exchange(m_updates.samples, {}), m_updates.reachedSpeed, m_updates.seekProgress,
            std::exchange(m_updates.failure, {}), m_updates.settled};
}

void Worker::work() {
    os::lowerThreadPriority(); // where the processor also draws, frames come first
    Stopwatch sinceFrame;
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_updates.seekProgress.reset();
        if (m_seek && m_seek->to != m_seek->from)
            m_updates.seekProgress = (m_run->time() - m_seek->from) / (m_seek->to - m_seek->from);
        m_updates.settled = !m_seek && !hasOrders();
        if (!m_seek && (m_speed == 0 || !m_run)) {
            m_updates.reachedSpeed = 0;
            m_wake.wait(lock, [&] { return hasOrders(); });
            sinceFrame = {};
        } else if (!m_seek) {
            m_wake.wait_for(lock, std::chrono::duration<double>(m_period - sinceFrame.seconds()),
                            [&] { return hasOrders(); });
        }
        if (m_quit)
            return;
        std::deque<Batch> batches = std::exchange(m_batches, {});
        const double speed = m_speed;
        if (std::exchange(m_cancelSeek, false) && m_seek && (!m_seek->catchesUp || m_seek->done > 0))
            m_seek.reset();
        m_ordersWaiting = m_stale = false;
        lock.unlock();

        std::string failure;
        try {
            for (; !batches.empty(); batches.pop_front())
                carryOut(batches.front());
            const double seconds = std::exchange(sinceFrame, {}).seconds();
            if (m_seek)
                continueSeek();
            else if (speed != 0 && m_run)
                play(speed, seconds);
        } catch (const Error& error) {
            failure = error.what();
        } catch (const std::bad_alloc&) {
            failure = Core::tr("There is not enough memory.");
            m_run.reset();
        }
        if (failure.empty())
            continue;
        if (!batches.empty()) { // what was ordered after the batch that failed still stands
            for (auto& unanswered : batches.front().saves)
                unanswered.set_value({});
            lock.lock();
            m_stale |= std::any_of(batches.begin() + 1, batches.end(),
                                   [](const Batch& batch) { return batch.course.has_value(); });
            m_ordersWaiting = true;
            m_batches.insert(m_batches.begin(), std::make_move_iterator(batches.begin() + 1),
                             std::make_move_iterator(batches.end()));
            lock.unlock();
        }
        m_seek.reset();
        try {
            if (m_run)
                publish();
        } catch (const Error&) { // not even this moment can be shown
            m_run.reset();
        }
        lock.lock();
        if (m_stale)
            continue;
        m_updates.failure = failure;
        m_speed = 0;
    }
}

/// It publishes nothing, as a later batch may have replaced the course.
void Worker::carryOut(Batch& batch) {
    if (batch.course) {
        m_course = std::move(*batch.course);
        m_pointerActs = false;
        m_seek.reset();
        enter(m_course.legAt(batch.from));
        const Index cost = costOf(*m_base);
        m_seekSamples = cost <= 301 ? denseSamples : cost <= 50'001 && m_base->bodies.size() <= 500 ? 300 : 30;
        m_seek = {batch.from, batch.to, batch.from == batch.to ? 1 : m_seekSamples, batch.from == batch.to ? 0 : -1,
                  true};
    }
    const Run::Host untilQuit = [this](double) { return !m_quit; };
    if (m_run && m_seek && m_seek->catchesUp && (batch.pointer || !batch.saves.empty()))
        advanceTo(m_seek->to, untilQuit);
    if (m_run && batch.pointer) {
        Scenario held = m_run->snapshot(false).asScenario();
        held.pointer = batch.pointer;
        m_run = std::make_shared<Run>(held);
        m_origin = held.time;
        m_pointerActs = true;
        m_seek.reset();
    }
    if (m_run && batch.seek) {
        const auto [time, sampled] = *batch.seek;
        const bool outward = (time - m_run->time()) * (time - m_course.legs[0].base->time) > 0;
        m_seek = {m_run->time(), time, sampled && outward ? m_seekSamples : 1};
    }
    for (; !batch.saves.empty(); batch.saves.pop_back())
        batch.saves.back().set_value(m_run ? Saved{std::make_shared<Scenario>(m_run->save()), m_base} : Saved());
}

void Worker::enter(std::size_t leg) {
    m_base = m_course.legs[leg].base;
    m_origin = m_base->time;
    m_run.reset();
    if (const auto known = std::ranges::find(m_recent, m_base, &decltype(m_recent)::value_type::first);
        known != m_recent.end()) {
        m_run = known->second;
        m_recent.erase(known);
    } else {
        m_run = std::make_shared<Run>(*m_base, true);
        m_run->obeyStops();
    }
    m_recent.emplace_back(m_base, m_run);
    if (m_recent.size() > (m_base->bodies.size() > 10'000 ? 1U : 4U))
        m_recent.erase(m_recent.begin());
}

bool Worker::advanceTo(double target, const Run::Host& host) {
    if (!m_pointerActs) {
        target = m_course.replayable(target, target - m_run->time());
        if (const std::size_t leg = m_course.legAt(target); m_course.legs[leg].base != m_base)
            enter(leg);
    }
    const bool outward = (target - m_run->time()) * (target - m_origin) > 0;
    while (m_run->advanceTo(target, host)) {
        if (!m_run->isAtStop())
            return true;
        if (outward && !m_seek) // a seek goes to the time that was asked for
            throw Error(Ui::tr("The run has paused at an event. Play to carry on.").toStdString(),
                        Error::Cause::runStopped);
    }
    return false;
}

/// Wall time sets how far the run goes, and never its step. If the machine cannot keep up, the clock slows.
void Worker::play(double speed, double seconds) {
    const double from = m_run->time(), target = from + speed * std::min(seconds, 0.1 + m_period);
    const bool outward = (target - from) * (target - m_origin) > 0; // a replay has nothing to show until it arrives
    const Stopwatch watch;
    const Run::Host host = [&](double) {
        return outward ? !hasOrders() && watch.seconds() < std::max(0.022, m_period) : watch.seconds() < 5;
    };
    bool onTime = true;
    // Samples lie on a grid in simulated time, some 150 to a second of playback.
    const double interval = std::copysign(std::exp2(std::round(std::log2(std::abs(speed) / 150))), speed),
                 first = std::floor(from / interval) + 1;
    for (int k = 0; m_seekSamples == denseSamples && outward && onTime && k < 32 && first + k < target / interval;
         ++k) {
        onTime = advanceTo((first + k) * interval, host) && host(0);
        if (onTime)
            publish();
    }
    if (onTime)
        advanceTo(target, host);
    publish();
    const std::lock_guard lock(m_mutex);
    m_updates.reachedSpeed =
        std::lerp(m_updates.reachedSpeed, (m_run->time() - from) / std::max(seconds, 1e-4), std::min(1.0, 3 * seconds));
}

void Worker::continueSeek() {
    const Stopwatch watch;
    const int next = m_seek->done + 1;
    const double target = next == m_seek->samples
                              ? m_seek->to
                              : std::lerp(m_seek->from, m_seek->to, static_cast<double>(next) / m_seek->samples);
    if (advanceTo(target, [&](double) { return !hasOrders() && watch.seconds() < 0.1; }) &&
        ++m_seek->done == m_seek->samples)
        m_seek.reset();
    publish();
}

void Worker::publish() {
    const Stopwatch watch;
    Snapshot snapshot = m_run->snapshot();
    const double affordable = snapshot.cloth ? 0 : 5 * watch.seconds(); // a cloth has to follow the mouse
    m_period = std::lerp(m_period, std::clamp(affordable, 1.0 / 60, 0.35), 0.25);
    const std::lock_guard lock(m_mutex);
    if (m_stale)
        return;
    if (std::ssize(m_updates.samples) >= (m_seekSamples > 30 ? 2 * m_seekSamples : 4))
        m_updates.samples.pop_back(); // the window is behind
    m_updates.samples.push_back({std::move(snapshot), m_base});
}

} // namespace orrery
