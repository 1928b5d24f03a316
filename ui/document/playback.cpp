#include "ui/document/playback.h"

#include "ui/document/formatting.h"

namespace orrery {
namespace {

constexpr double always = std::numeric_limits<double>::infinity();

} // namespace

Playback::Playback() {
    connect(&m_poll, &QTimer::timeout, this, &Playback::poll);
    connect(&m_glideTick, &QTimer::timeout, this, [this] {
        if (m_glide.advance(std::exchange(m_sinceGlided, {}).seconds()))
            emit glided();
    });
    m_poll.setTimerType(Qt::PreciseTimer);
    m_glideTick.setTimerType(Qt::PreciseTimer);
    setDisplayRate(60);
}

void Playback::load(const Course& course, const std::vector<SnapshotPtr>& past) {
    const ScenarioPtr& scenario = course.legs.back().live;
    m_playing = m_reversed = false;
    Scenario empty = *scenario;
    empty.bodies = {};
    m_snapshot = std::make_shared<Snapshot>(Snapshot{.time = scenario->time,
                                                     .scenario = std::make_shared<Scenario>(std::move(empty)),
                                                     .events = std::make_shared<EventList>()});
    sendSpeed();
    changeCourse(course, scenario->time);
    forget();
    for (const SnapshotPtr& sample : past)
        m_history.add(sample);
    m_extent.second = scenario->time;
    m_worker.start(course, scenario->time, scenario->time);
}

void Playback::changeCourse(const Course& course, double time) {
    m_pointer.reset();
    m_course = course;
    m_leg = course.legAt(time);
    m_running.reset();
    m_glide.stop();
    m_heading = time;
    m_awaitingRun = true;
    m_settled = m_leaping = false;
}

void Playback::follow(const Course& course, double time) {
    double agreed = m_course.legs.empty() ? -always : course.agreesUntil(m_course);
    const bool keepsPointerRecord = m_pointer && course.legs.back().since == m_pointerSince && time > m_pointerSince;
    if (m_pointer)
        agreed = keepsPointerRecord ? time : std::min(agreed, m_pointerSince);
    changeCourse(course, time);
    if (agreed == -always)
        forget();
    else if (agreed < always)
        rewind(-always, agreed);
    // The way from the end of the record is sampled too, or a plot would bridge it with a line that never happened.
    const double first = course.legs[0].base->time;
    const double recorded = m_history.samples().empty() ? first : time < first ? m_extent.first : m_extent.second;
    m_worker.start(course, std::abs(recorded - first) < std::abs(time - first) ? recorded : time, time);
}

void Playback::relabel(const Course& course) {
    m_glide.stop();
    m_course = course;
    if (!m_awaitingRun) {
        Snapshot snapshot = *m_snapshot;
        snapshot.scenario = std::exchange(m_running, {});
        show(std::move(snapshot));
    }
    emit revised();
}

void Playback::rewind(double from, double to) {
    const double last = std::nextafter(to, -always); // a sample at the very moment of an edit may hold that edit
    m_history.keep(from, last);
    const double first = m_course.legs[0].base->time;
    m_extent = m_history.samples().empty() ? std::pair(first, first)
                                           : std::pair(m_extent.first, std::min(m_extent.second, to));
    m_events = std::make_shared<EventList>();
    emit rewound(from, last);
}

std::function<Scenario()> Playback::runSaver() {
    return [future = m_worker.saveRun().share(), course = m_course] {
        const Worker::Saved& saved = future.get();
        const auto leg = std::ranges::find(course.legs, saved.base, &Leg::base);
        if (!saved.run || leg == course.legs.end())
            throw Error(Ui::tr("There is no run to save. Save the starting conditions instead.").toStdString());
        const Scenario& run = *saved.run;
        Scenario scenario = withSurvivors(*leg->live, run);
        scenario.bodies.setState(run.bodies.state());
        scenario.time = run.time;
        if (auto* cloth = std::get_if<Cloth>(&scenario.kind))
            cloth->state = run.cloth().state;
        scenario.pastEvents = run.pastEvents;
        scenario.resume = run.resume;
        return scenario;
    };
}

void Playback::show(Snapshot snapshot) {
    if (snapshot.scenario != m_running) {
        m_running = snapshot.scenario;
        m_shown = std::make_shared<Scenario>(withSurvivors(*leg().live, *m_running));
    }
    snapshot.scenario = m_shown;
    if (snapshot.state.size() != m_snapshot->state.size())
        m_glide.stop();
    m_snapshot = std::make_shared<Snapshot>(std::move(snapshot));
}

void Playback::take(Worker::Sample sample) {
    m_leg = std::ranges::find(m_course.legs, sample.base, &Leg::base) - m_course.legs.begin();
    show(std::move(sample.snapshot));
    m_awaitingRun = false;
    if (m_heading == m_snapshot->time)
        m_heading.reset();
    m_history.add(m_snapshot);
    m_extent = {std::min(m_extent.first, m_snapshot->time), std::max(m_extent.second, m_snapshot->time)};
    const EventList& events = *m_snapshot->events;
    if (events.size() > m_events->size() ||
        (!events.empty() && events.back().time != (*m_events)[events.size() - 1].time))
        m_events = m_snapshot->events;
}

void Playback::poll() {
    Worker::Updates updates = m_worker.takeUpdates();
    m_reachedSpeed = updates.reachedSpeed;
    m_seekProgress = updates.seekProgress;
    const SnapshotPtr before = m_snapshot;
    const bool awaited = m_awaitingRun;
    const double newest = updates.samples.empty() ? 0 : updates.samples.back().snapshot.time;
    for (Worker::Sample& sample : updates.samples) {
        take(std::move(sample));
        emit sampled(m_snapshot, newest);
    }

    if (!m_playing || m_leaping || awaited)
        m_glide.stop();
    else if (!updates.samples.empty())
        m_glide.add(before, m_snapshot, std::exchange(m_sinceSample, {}).seconds());
    const bool wasSettled = std::exchange(m_settled, updates.settled);
    if (m_settled && !m_awaitingRun) {
        m_heading.reset();
        m_leaping = false;
    }
    if (m_snapshot->scenario != before->scenario || awaited != m_awaitingRun)
        emit revised();
    if (!updates.samples.empty())
        emit advanced();
    if (m_settled && !wasSettled && !m_playing)
        emit cameToRest();
    if (!updates.failure.empty()) {
        setPlaying(false);
        emit failed(qs(updates.failure));
    }
}

std::optional<double> Playback::trustedUntil() const {
    if (m_snapshot->report.trustedUntil || m_history.samples().empty())
        return m_snapshot->report.trustedUntil;
    const std::optional<double>& ahead = m_history.samples().back()->report.trustedUntil;
    return ahead ? ahead : m_history.samples().front()->report.trustedUntil;
}

void Playback::setPlaying(bool playing) {
    m_playing = playing;
    m_glide.stop();
    m_settled = false;
    sendSpeed();
    emit transportChanged();
}

void Playback::setReversed(bool reversed) {
    m_reversed = reversed;
    setPlaying(m_playing);
}

void Playback::setSpeed(double speed) {
    if (std::exchange(m_speed, speed) != speed && m_playing)
        sendSpeed();
}

void Playback::stepOnce() {
    setPlaying(false);
    const double step = std::min(m_snapshot->report.step, 1e3 * m_speed), from = leg().base->time;
    const double steps = (m_snapshot->time - from) / step; // with a fixed step, land on its grid
    if (step > 0)
        seek(m_snapshot->report.adaptive
                 ? m_snapshot->time + (m_reversed ? -step : step)
                 : from + step * (m_reversed ? std::ceil(steps - 1.000001) : std::floor(steps + 1.000001)));
}

void Playback::seek(double time, Seek how) {
    m_glide.stop();
    m_settled = false;
    m_heading.reset();
    m_leaping = how == Seek::sampled && time >= m_extent.first && time <= m_extent.second;
    m_worker.seek(time, how == Seek::sampled && !m_leaping);
}

void Playback::setDisplayRate(int perSecond) {
    m_displayRate = std::clamp(perSecond, 1, 240);
    m_poll.start(1000 / m_displayRate);
    m_glideTick.start(1000 / std::min(m_displayRate, 40)); // no more, as such a run needs the processor
}

void Playback::keepFresh(QObject* panel, int milliseconds, std::function<void()> refresh) const {
    auto* tick = new QTimer(panel);
    const auto shared = [once = std::make_shared<std::function<void()>>(std::move(refresh))] { (*once)(); };
    connect(tick, &QTimer::timeout, panel, shared);
    connect(this, &Playback::cameToRest, panel, shared);
    tick->start(milliseconds);
}

void Playback::setPointer(const Pointer& pointer) {
    if (m_awaitingRun)
        return;
    if (!std::exchange(m_pointer, pointer)) {
        m_pointerSince = m_snapshot->time;
        rewind(-always, m_pointerSince);
        m_reversed = false;
        setPlaying(true);
    }
    m_worker.setPointer(pointer);
}

} // namespace orrery
