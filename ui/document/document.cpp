#include "ui/document/document.h"

#include "core/model/properties.h"

#include <QElapsedTimer>

namespace orrery {
namespace {

/// `live`, with only the bodies that collisions have left in `roster`.
Scenario withRoster(Scenario live, const Scenario& roster) {
    if (roster.bodies.size() == live.bodies.size())
        return live;
    std::vector<bool> gone;
    for (const Body& body : live.bodies)
        gone.push_back(roster.bodies.find(body.id) < 0);
    removeBodies(live, gone);
    for (Index row = 0; row < live.bodies.size(); ++row) {
        live.bodies.edit(row).mass = roster.bodies[row].mass;
        live.bodies.edit(row).radius = roster.bodies[row].radius;
    }
    return live;
}

ScenarioPtr changed(Scenario scenario, const Document::Change& change, Effect effect) {
    change(scenario);
    if (effect == Effect::display) {
        validateFamily(scenario.bodies);
    } else {
        scenario.resume.reset();
        validateBodies(scenario);
        validateSettings(scenario);
    }
    return std::make_shared<Scenario>(std::move(scenario));
}

void followRenames(ViewSettings& view, const BodyList& before, const BodyList& after) {
    for (std::string* name : {&view.follow, &view.frameBody, &view.framePartner})
        if (const Index row = before.find(*name); row >= 0 && after.find(*name) < 0)
            *name = after[row].name;
}

} // namespace

/// Swaps whole versions, which share all that they have in common. Undo returns to the moment of the edit.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& title, Version before, Version after, std::string mergeKey)
        : QUndoCommand(title), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey)) {
        m_age.start();
    }
    void undo() override { pass(m_after, m_before, {}); }
    void redo() override { pass(m_before, m_after, text()); }
    /// Gives up its memory. The stack skips such a step.
    void forget() {
        m_before = m_after = {};
        setObsolete(true);
    }
    int id() const override { return m_mergeKey.empty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Edit*>(other);
        if (next.m_mergeKey != m_mergeKey || m_age.restart() > 700)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    void pass(const Version& from, const Version& to, const QString& mark) {
        const bool wasReset = from.live != m_document.m_version.live;
        m_document.adopt(to, from.base != to.base || wasReset, mark);
        const ViewSettings& view = m_document.view();
        if (from.live->bodies.size() == to.live->bodies.size() &&
            !(view.follow + view.frameBody + view.framePartner).empty())
            m_document.changeView(
                [&](ViewSettings& changing) { followRenames(changing, from.live->bodies, to.live->bodies); });
    }

    Document& m_document;
    Version m_before, m_after;
    std::string m_mergeKey;
    QElapsedTimer m_age;
};

Document::Document() {
    connect(&m_poll, &QTimer::timeout, this, &Document::poll);
    m_poll.setTimerType(Qt::PreciseTimer);
    m_undo.setUndoLimit(1000);
    setDisplayRate(60);
    open({});
}

void Document::open(Scenario scenario, const QString& path) {
    m_playing = m_reversed = false;
    m_pointer.reset();
    m_path = path;
    m_undo.clear();
    m_undo.setClean(); // clear() alone keeps the mark that a recovery leaves

    m_viewHolder.view = scenario.view;
    if (view().speed == 0)
        m_viewHolder.view.speed = (scenario.isCloth() ? 5 : 1) * characteristicTime(scenario);
    const Index selected = scenario.isCloth() ? -1 : scenario.bodies.find(view().selected);
    m_selection = selected < 0 ? std::vector<BodyId>() : std::vector{scenario.bodies[selected].id};
    const bool astronomical =
        scenario.bodies.empty() || extentOf(scenario.bodies.state()) * scenario.units.inSi(dimension::length) > 1e9;
    m_shownUnits = scenario.isCloth()                      ? ShownUnits{"m", "m/s", "kg"}
                   : scenario.units.length.ends_with("pc") ? ShownUnits{scenario.units.length, "km/s", "Msun"}
                   : astronomical                          ? ShownUnits()
                                  : ShownUnits{scenario.units.length == "m" ? "m" : "km", "km/s", "kg"};

    Snapshot blank;
    blank.time = scenario.time;
    blank.events = std::make_shared<EventList>();
    Scenario empty = scenario;
    empty.bodies = {};
    blank.scenario = std::make_shared<Scenario>(std::move(empty));
    m_snapshot = std::make_shared<Snapshot>(std::move(blank));
    const auto shared = std::make_shared<const Scenario>(std::move(scenario));
    sendSpeed();
    adopt({shared, shared, shared, shared->time}, true, {});
    rewind(INFINITY, INFINITY);
    emit opened();
    emit revised();
    emit viewChanged();
    emit selectionChanged();
    emit transportChanged();
}

Scenario Document::startingConditions() const {
    Scenario scenario = *m_version.start;
    scenario.view = view();
    scenario.view.selected = selectedRow() < 0 || scenario.isCloth() ? "" : m_snapshot->nameAt(selectedRow());
    return scenario;
}

Scenario Document::present() const {
    return m_awaitingRun || (m_snapshot->time == settings().time && !m_pointer) ? settings() : m_snapshot->asScenario();
}

std::function<Scenario()> Document::runSaver() {
    return [saved = m_worker.saveRun().share(), live = m_version.live, view = startingConditions().view] {
        if (!saved.get())
            throw Error(Ui::tr("There is no run to save. Save the starting conditions instead.").toStdString());
        const Scenario& run = *saved.get();
        Scenario scenario = withRoster(*live, run);
        scenario.bodies.setState(run.bodies.state());
        scenario.time = run.time;
        if (scenario.isCloth())
            scenario.cloth().state = run.cloth().state;
        scenario.pastEvents = run.pastEvents;
        scenario.resume = run.resume;
        scenario.view = view;
        return scenario;
    };
}

void Document::edit(const QString& title, Effect effect, const Change& change, const std::string& mergeKey) {
    if (effect != Effect::display)
        releasePointer(Ui::tr("Pointer"));
    Version before = m_version, after = m_version;
    if (effect == Effect::display) {
        after.live = changed(settings(), change, effect);
        after.start = before.start == before.live ? after.live : changed(*before.start, change, effect);
    } else {
        after.base = after.live = after.start = changed(present(), change, effect);
        before.time = m_awaitingRun ? before.time : m_snapshot->time;
        after.time = after.live->time;
        if (before.time != before.start->time && effect == Effect::physics)
            after.start = changed(*before.start, change, effect);
        else if (after.time != before.start->time)
            emit notice(Ui::tr("The scenario now starts at %1.").arg(qs(describeTime(after.time, settings()))));
    }
    push(new Edit(*this, title, std::move(before), std::move(after), mergeKey));
}

/// A step may hold a copy of every body, so a large scenario keeps fewer steps.
void Document::push(Edit* edit) {
    m_undo.push(edit);
    const Index size = settings().bodies.size() + (settings().isCloth() ? settings().cloth().particleCount() : 1);
    const int kept = static_cast<int>(std::max<Index>(4, 4'000'000 / size));
    for (int k = m_undo.count() - 1 - kept; k >= 0 && !m_undo.command(k)->isObsolete(); --k) {
        const_cast<Edit*>(static_cast<const Edit*>(m_undo.command(k)))->forget();
        if (m_undo.cleanIndex() <= k)
            m_undo.resetClean();
    }
}

void Document::adopt(const Version& version, bool restart, const QString& mark) {
    const bool backward = m_version.base && version.time < m_version.start->time;
    const ScenarioPtr running = m_version.base;
    const bool sameStart = version.start == m_version.start;
    m_version = version;
    ++m_revision;
    if (!restart) {
        m_version.base = running;
        m_roster.reset();
        if (!m_awaitingRun)
            m_snapshot = dressed(*m_snapshot);
        emit revised();
        return;
    }
    m_pointer.reset();
    m_worker.start(version.base, version.time);
    m_awaitingRun = true;
    m_settled = false;
    m_roster.reset();
    const double unbounded = INFINITY;
    if (version.time == version.start->time &&
        (m_history.samples().empty() || m_history.samples().front()->time >= version.time))
        rewind(unbounded, unbounded);
    else
        rewind(backward ? version.time : -unbounded, backward ? unbounded : version.time);
    if (!mark.isEmpty() && !m_history.samples().empty()) {
        if (!m_history.marks.empty() && m_history.marks.back().text == mark && m_undo.undoText() == mark)
            m_history.marks.pop_back();
        m_history.marks.push_back({m_beforePointer.base ? m_beforePointer.time : version.time, version.time, mark});
    }
    m_beforePointer = {};
    if (sameStart)
        return;
    comparison.reset();
    trust.reset();
    emit physicsChanged();
    emit labChanged();
}

void Document::rewind(double from, double to) {
    m_history.keep(from, to);
    emit rewound(from, to);
}

SnapshotPtr Document::dressed(Snapshot snapshot) {
    if (snapshot.scenario != m_roster) {
        m_roster = snapshot.scenario;
        if (snapshot.scenario->bodies.size() == settings().bodies.size())
            m_dressedRoster = m_version.live;
        else
            m_dressedRoster = std::make_shared<Scenario>(withRoster(settings(), *m_roster));
    }
    snapshot.scenario = m_dressedRoster;
    return std::make_shared<Snapshot>(std::move(snapshot));
}

void Document::poll() {
    Worker::Updates updates = m_worker.takeUpdates();
    m_reachedSpeed = updates.reachedSpeed;
    m_seekProgress = updates.seekProgress;
    const ScenarioPtr before = m_snapshot->scenario;
    const bool restarted = m_awaitingRun;
    const double newest = updates.samples.empty() ? 0 : updates.samples.back().time;
    for (Snapshot& sample : updates.samples) {
        m_snapshot = dressed(std::move(sample));
        m_awaitingRun = false;
        m_history.add(m_snapshot);
        emit sampled(m_snapshot, newest);
    }
    m_settled = updates.settled;
    if (!m_awaitingRun && std::exchange(m_reframe, false)) {
        changeView([this](ViewSettings& view) {
            view.distance = 0;
            view.speed = characteristicTime(settings());
        });
    }
    if (m_snapshot->scenario != before || restarted != m_awaitingRun)
        emit revised();
    if (!updates.samples.empty())
        emit advanced();
    if (!updates.failure.empty()) {
        setPlaying(false);
        emit failed(qs(updates.failure));
    }
}

void Document::changeView(const std::function<void(ViewSettings&)>& change) {
    const double speed = view().speed;
    change(m_viewHolder.view);
    if (!(view().speed > 1e-60 && view().speed < 1e60))
        m_viewHolder.view.speed = speed;
    if (view().speed != speed && m_playing)
        sendSpeed();
    emit viewChanged();
}

Value Document::value(const Property<Scenario>& property) const {
    return property.get(property.key.starts_with("view.") ? m_viewHolder : settings());
}

void Document::setValue(const Property<Scenario>& property, const Value& value) {
    if (value == this->value(property))
        return;
    if (property.key.starts_with("view."))
        return changeView([&](ViewSettings&) { property.set(m_viewHolder, value); });
    const bool relaid = property.effect == Effect::placement && property.key.starts_with("cloth.");
    edit(
        Ui::tr("Change %1").arg(qs(property.label)), property.effect,
        [&](Scenario& scenario) {
            orrery::setProperty(scenario, property, value);
            if (relaid)
                scenario.time = 0;
        },
        property.key.starts_with("cloth.") ? property.key : "");
}

void Document::setShownUnits(const ShownUnits& units) {
    m_shownUnits = units;
    emit revised();
}

void Document::select(std::vector<BodyId> ids) {
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    emit selectionChanged();
}

Index Document::rowOf(BodyId id) const {
    if (m_snapshot->cloth)
        return id <= m_snapshot->state.size() ? Index{id} - 1 : -1;
    return m_snapshot->scenario->bodies.find(id);
}

void Document::setPlaying(bool playing) {
    m_playing = playing;
    m_settled = false;
    sendSpeed();
    emit transportChanged();
}

void Document::setReversed(bool reversed) {
    m_reversed = reversed;
    setPlaying(m_playing);
}

void Document::stepOnce() {
    setPlaying(false);
    const double step = std::min(m_snapshot->report.step, 1e3 * view().speed), from = settings().time;
    const double steps = (m_snapshot->time - from) / step; // with a fixed step, land on its grid
    if (step > 0)
        seek(m_snapshot->report.adaptive
                 ? m_snapshot->time + (m_reversed ? -step : step)
                 : from + step * (m_reversed ? std::ceil(steps - 1.000001) : std::floor(steps + 1.000001)));
}

void Document::seek(double time) {
    m_settled = false;
    m_worker.seek(time);
}

void Document::reset() {
    const bool sameRun = m_version.start == m_version.live;
    adopt({m_version.start, sameRun ? m_version.base : m_version.start, m_version.start, m_version.start->time}, true,
          {});
    rewind(INFINITY, INFINITY);
}

void Document::reframe() {
    m_reframe = true;
}

void Document::setDisplayRate(int perSecond) {
    m_displayRate = std::clamp(perSecond, 1, 240);
    m_poll.start(1000 / m_displayRate);
}

void Document::setPointer(const Pointer& hand) {
    if (m_awaitingRun)
        return;
    if (!std::exchange(m_pointer, hand)) {
        m_beforePointer = m_version;
        m_beforePointer.time = m_snapshot->time;
        rewind(-std::numeric_limits<double>::infinity(), m_snapshot->time);
        m_reversed = false;
        setPlaying(true);
    }
    m_worker.setPointer(hand);
}

void Document::releasePointer(const QString& title) {
    if (!m_pointer)
        return;
    const auto now = std::make_shared<const Scenario>(m_snapshot->asScenario());
    push(new Edit(*this, title, m_beforePointer, {m_version.start, now, now, now->time}, {}));
    emit transportChanged();
}

} // namespace orrery
