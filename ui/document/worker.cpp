#include "ui/document/worker.h"

#include "core/base/stopwatch.h"

namespace orrery {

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

void Worker::start(ScenarioPtr scenario, double time) {
    order([&] {
        m_orders = {std::move(scenario), time, {}, {}, std::move(m_orders.saves)};
        m_updates = {};
        m_stale = true;
    });
}

void Worker::setSpeed(double speed) {
    order([&] {
        m_speed = speed;
        m_cancelSeek = speed == 0;
        if (speed == 0)
            m_orders.seek.reset();
    });
}

void Worker::seek(double time) {
    order([&] { m_orders.seek = time; });
}

void Worker::setPointer(const Pointer& hand) {
    order([&] { m_orders.pointer = hand; });
}

std::future<ScenarioPtr> Worker::saveRun() {
    std::future<ScenarioPtr> saved;
    order([&] { saved = m_orders.saves.emplace_back().get_future(); });
    return saved;
}

Worker::Updates Worker::takeUpdates() {
    const std::lock_guard lock(m_mutex);
    return {std::exchange(m_updates.samples, {}), m_updates.reachedSpeed, m_updates.seekProgress,
            std::exchange(m_updates.failure, {}), m_updates.settled};
}

void Worker::work() {
    Stopwatch sinceFrame;
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_updates.seekProgress.reset();
        if (m_seek)
            m_updates.seekProgress = (m_run->time() - m_seek->from) / (m_seek->to - m_seek->from);
        m_updates.settled = !m_seek && !hasOrders();
        if (!m_seek && (m_speed == 0 || !m_run)) {
            m_updates.reachedSpeed = 0;
            m_wake.wait(lock, [&] { return hasOrders(); });
            sinceFrame = {};
        } else if (!m_seek) {
            m_wake.wait_for(lock, std::chrono::duration<double>(1.0 / 60 - sinceFrame.seconds()),
                            [&] { return hasOrders(); });
        }
        if (m_quit)
            return;
        Orders orders = std::exchange(m_orders, {});
        const double speed = m_speed;
        if (std::exchange(m_cancelSeek, false))
            m_seek.reset();
        m_ordersWaiting = m_stale = false;
        lock.unlock();

        std::string failure;
        try {
            carryOut(orders);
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
        for (auto& unanswered : orders.saves)
            unanswered.set_value(nullptr);
        if (failure.empty())
            continue;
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

void Worker::carryOut(Orders& orders) {
    if (orders.scenario) {
        m_seek.reset();
        const auto known = std::ranges::find(m_recent, orders.scenario, &decltype(m_recent)::value_type::first);
        m_run.reset();
        m_run = known != m_recent.end() ? known->second : std::make_shared<Run>(*orders.scenario, true);
        if (known == m_recent.end())
            m_recent.emplace_back(orders.scenario, m_run);
        if (m_recent.size() > (orders.scenario->bodies.size() > 10'000 ? 1U : 4U))
            m_recent.erase(m_recent.begin());
        m_origin = orders.scenario->time;
        m_small = !orders.scenario->isCloth() && orders.scenario->bodies.size() <= 300;
        m_seekSamples = m_small                                                                          ? 1500
                        : orders.scenario->isCloth() && orders.scenario->cloth().particleCount() <= 5000 ? 300
                                                                                                         : 30;
        if (m_run->advanceTo(orders.startTime, [](double) { return false; }))
            publish();
        else
            m_seek = {m_run->time(), orders.startTime, 1};
    }
    if (!m_run)
        return;
    if (orders.pointer) {
        Scenario held = m_run->snapshot(false).asScenario();
        held.pointer = orders.pointer;
        m_run = std::make_shared<Run>(held);
        m_origin = held.time;
    }
    if (orders.seek && *orders.seek != m_run->time()) {
        const bool outward = (*orders.seek - m_run->time()) * (*orders.seek - m_origin) > 0;
        m_seek = {m_run->time(), *orders.seek, outward ? static_cast<int>(m_seekSamples) : 1};
    }
    for (; !orders.saves.empty(); orders.saves.pop_back())
        orders.saves.back().set_value(std::make_shared<Scenario>(m_run->save()));
}

/// Wall time says how far to go, and never how. If the machine cannot keep up, the clock slows.
void Worker::play(double speed, double seconds) {
    const double from = m_run->time(), target = from + speed * std::min(seconds, 0.1);
    const bool outward = (target - from) * (target - m_origin) > 0; // a replay has nothing to show until it arrives
    const Stopwatch watch;
    const Run::Host host = [&](double) {
        return outward ? !hasOrders() && watch.seconds() < 0.03 : watch.seconds() < 5;
    };
    bool onTime = true;
    // Samples lie on a grid in simulated time, some 150 to a second of playback.
    const double interval = std::copysign(std::exp2(std::round(std::log2(std::abs(speed) / 150))), speed),
                 first = std::floor(from / interval) + 1;
    for (int k = 0; m_small && outward && onTime && k < 32 && first + k < target / interval; ++k) {
        onTime = m_run->advanceTo((first + k) * interval, host) && host(0);
        if (onTime)
            publish();
    }
    if (onTime)
        m_run->advanceTo(target, host);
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
    if (m_run->advanceTo(target, [&](double) { return !hasOrders() && watch.seconds() < 0.1; }) &&
        ++m_seek->done == m_seek->samples)
        m_seek.reset();
    publish();
}

void Worker::publish() {
    Snapshot snapshot = m_run->snapshot();
    const std::lock_guard lock(m_mutex);
    if (m_stale)
        return;
    if (m_updates.samples.size() >= (m_seekSamples > 30 ? 2 * m_seekSamples : 4))
        m_updates.samples.pop_back(); // the window is behind
    m_updates.samples.push_back(std::move(snapshot));
}

} // namespace orrery
