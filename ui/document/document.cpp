#include "ui/document/document.h"

#include "core/model/properties.h"
#include "ui/document/body_fields.h"

#include <QElapsedTimer>

namespace orrery {
namespace {

/// Checking this many bodies takes about a frame.
constexpr Index manyBodies = 20'000;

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

std::size_t mostLegs(const Scenario& scenario) {
    return std::clamp<Index>(2'000'000 / costOf(scenario), 2, 500);
}

void followRenames(Scenario& holder, const BodyList& before, const BodyList& after) {
    ViewSettings& view = holder.view;
    std::vector<std::string*> names{&view.follow, &view.frameBody, &view.framePartner, &view.destination,
                                    &view.standOn};
    for (PlotSettings& plot : holder.plots) {
        names.push_back(&plot.relativeTo);
        for (std::string& name : plot.bodies)
            names.push_back(&name);
    }
    for (std::string* name : names)
        if (const Index row = before.find(*name); row >= 0 && after.find(*name) < 0)
            if (const Index renamed = after.find(before[row].id); renamed >= 0)
                *name = after[renamed].name;
}

/// If there is only one plot, and it has the default settings, the file leaves it out.
std::vector<PlotSettings> plotsToSave(std::vector<PlotSettings> plots) {
    return plots == std::vector<PlotSettings>(1) ? std::vector<PlotSettings>() : std::move(plots);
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
    void undo() override { m_document.adopt(m_before); }
    void redo() override { m_document.adopt(m_after); }
    /// Gives up its memory, once it is obsolete.
    void forget() { m_before = m_after = {}; }
    int id() const override { return m_mergeKey.empty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Edit*>(other);
        if (next.m_mergeKey != m_mergeKey || m_age.restart() > 700)
            return false;
        m_after = next.m_after;
        return true;
    }

private:
    Document& m_document;
    Version m_before, m_after;
    std::string m_mergeKey;
    QElapsedTimer m_age;
};

class Document::PlotEdit : public QUndoCommand {
public:
    PlotEdit(Document& document, const QString& title, std::vector<PlotSettings> plots)
        : QUndoCommand(title), m_document(document), m_other(std::move(plots)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(m_document.m_viewHolder.plots, m_other);
        emit m_document.plotsChanged();
    }

private:
    Document& m_document;
    std::vector<PlotSettings> m_other;
};

Document::Document() {
    connect(&m_playback, &Playback::sampled, this, [this](const SnapshotPtr& sample) { record(*sample); });
    connect(&m_playback, &Playback::rewound, this, [this](double from, double to) {
        for (auto& [id, curves] : m_series)
            for (PeakSeries& curve : curves)
                curve.keep(from, to);
    });
    connect(&m_playback, &Playback::failed, this, &Document::failed);
    connect(&m_playback, &Playback::revised, this, [this] {
        if (!m_playback.isAwaitingRun() && m_submitted.empty() && std::exchange(m_reframe, false)) {
            changeView([this](ViewSettings& view) {
                view.distance = 0;
                view.speed = characteristicTime(settings());
            });
        }
        emit revised();
    });
    m_undo.setUndoLimit(1000);
    open(Scenario());
}

void Document::open(Work work) {
    m_undo.clear();
    m_undo.setClean(); // clear() alone keeps the mark that a recovery leaves
    ++m_revision;
    m_reframe = false;
    m_lab = std::move(work.lab);
    m_shownUnits = scenarioKind(work.scenario).shownUnits(work.scenario);
    if (work.course.legs.empty())
        work.course.legs = {Leg::of(std::make_shared<const Scenario>(std::move(work.scenario)))};
    m_playback.load(work.course, work.history);
    m_series = std::move(work.series);
    {
        // Views hear of a new scenario first of all, since their old controls may not suit it.
        const QSignalBlocker quiet(this), quietSelection(m_selection);
        setView(settings().view);
    }
    m_viewHolder.plots = settings().plots;
    if (std::ranges::count(plots(), "run", &PlotSettings::of) == 0)
        m_viewHolder.plots.emplace(plots().begin());
    emit opened();
    emit plotsChanged();
    emit physicsChanged();
    emit labChanged();
    emit revised();
    emit viewChanged();
    emit m_selection.changed();
    emit m_playback.transportChanged();
    if (!work.remark.empty())
        emit notice(qs(work.remark));
}

void Document::record(const Snapshot& sample) {
    for (const Quantity& quantity : quantities()) {
        if (quantity.scope == Quantity::Scope::body || !quantity.suits(*sample.scenario))
            continue;
        const std::vector<double> values = quantity.measure(sample, {});
        std::vector<PeakSeries>& curves = m_series[quantity.id];
        curves.resize(values.size());
        for (std::size_t k = 0; k < values.size(); ++k)
            curves[k].add(sample.time, values[k]);
    }
}

const Foci& Document::foci() const {
    if (const ScenarioPtr& scenario = snapshot()->scenario; m_foci.first != scenario)
        m_foci = {scenario, scenario->isCloth() ? Foci() : Foci(*scenario)};
    return m_foci.second;
}

Scenario Document::startingConditions() const {
    Scenario scenario = *m_playback.course().legs.back().start;
    scenario.view = savedView();
    scenario.plots = plotsToSave(plots());
    return scenario;
}

std::function<Scenario()> Document::presentLater() const {
    if (m_playback.isAwaitingRun() || (snapshot()->time == settings().time && !m_playback.pointer()))
        return [live = m_playback.leg().live] { return *live; };
    return [now = snapshot()] { return now->asScenario(); };
}

std::function<void(const std::string&, const Progress&)> Document::saver(bool run) {
    Work work{.scenario = startingConditions(), .lab = m_lab};
    if (run) {
        work.course = m_playback.course();
        work.history.assign(m_playback.history().samples().begin(), m_playback.history().samples().end());
        work.series = m_series;
    }
    return [work, stands = run ? m_playback.runSaver() : nullptr, of = version()](const std::string& path,
                                                                                  const Progress& progress) {
        Work whole = work;
        if (stands) {
            whole.scenario = stands();
            whole.scenario.view = work.scenario.view;
            whole.scenario.plots = work.scenario.plots;
        }
        saveWork(whole, of, path, progress);
    };
}

std::function<Document::Version()> Document::prepare(const QString& title, Effect effect, const Change& change) {
    if (effect == Effect::display) {
        return [change, before = current()] {
            Version after = before;
            std::map<ScenarioPtr, ScenarioPtr> done; // legs share their scenarios, and go on doing so
            for (Leg& leg : after.course.legs) {
                for (ScenarioPtr* scenario : {&leg.start, &leg.live}) {
                    ScenarioPtr& result = done[*scenario];
                    *scenario = result = result ? result : changed(**scenario, change, Effect::display);
                }
            }
            return after;
        };
    }
    releasePointer(Ui::tr("Pointer"));
    return
        [=, course = m_playback.course(), start = m_playback.leg().start, now = presentLater(), number = ++m_versions] {
            Leg leg = Leg::of(changed(now(), change, effect));
            leg.title = title;
            leg.version = number;
            if (effect == Effect::physics && leg.base->time != start->time)
                leg.start = changed(*start, change, effect);
            Version after{course, leg.base->time};
            after.course.branch(leg, mostLegs(*leg.base));
            return after;
        };
}

void Document::edit(const QString& title, Effect effect, const Change& change, const std::string& mergeKey) {
    Version after = prepare(title, effect, change)();
    commit(title, current(), std::move(after), mergeKey);
}

void Document::submit(const QString& title, Effect effect, Change change, std::function<void()> then, Index adding) {
    if (settings().bodies.size() + adding < manyBodies && m_submitted.empty()) {
        edit(title, effect, change);
        return then ? then() : void();
    }
    m_submitted.push_back({title, effect, std::move(change), std::move(then)});
    if (m_submitted.size() == 1)
        runSubmitted();
}

void Document::runSubmitted() {
    const Submitted next = m_submitted.front();
    const auto work = [prepared = prepare(next.title, next.effect, next.change)](const Progress& progress) {
        Version after = prepared();
        reportProgress(progress, 1);
        return after;
    };
    const auto done = [this, next, before = current(), revision = m_revision](Version after) {
        if (revision != m_revision)
            throw Error(
                Ui::tr("The scenario changed in the meantime, so the edit was not made. Try again.").toStdString());
        commit(next.title, before, std::move(after));
        if (next.then)
            next.then();
        m_submitted.pop_front();
        if (!m_submitted.empty())
            return runSubmitted();
        for (const auto& act : std::exchange(m_afterEdits, {}))
            QTimer::singleShot(0, this, [this, act] { afterEdits(act); });
    };
    m_jobs.run(next.title, this, work, done, [this](const Error& error) {
        m_submitted.clear(); // later edits may depend on the one that failed
        m_afterEdits.clear();
        m_reframe = false;
        if (error.cause() != Error::Cause::cancelled)
            emit failed(qs(error.what()));
    });
}

void Document::afterEdits(const std::function<void()>& act) {
    if (m_submitted.empty())
        act();
    else
        m_afterEdits.push_back(act);
}

void Document::replan(const QString& title, double from, const Change& change) {
    releasePointer(Ui::tr("Pointer"));
    Leg leg = m_playback.leg();
    if (from < leg.base->time && leg.base != m_playback.course().legs[0].base)
        throw Error(Ui::tr("That is before the edit at %1. Reset, or go back on the timeline, first.")
                        .arg(shownTime(leg.base->time, settings()))
                        .toStdString());
    const ScenarioPtr live = changed(*leg.live, change, Effect::physics);
    leg.start = leg.start == leg.live ? live : changed(*leg.start, change, Effect::physics);
    leg.base = leg.live = live;
    leg.version = ++m_versions;
    Version after = current();
    after.course.branch(leg, mostLegs(*live));
    commit(title, current(), std::move(after));
}

void Document::releasePointer(const QString& title) {
    if (!m_playback.pointer())
        return;
    const auto now = std::make_shared<const Scenario>(snapshot()->asScenario());
    Version before{m_playback.course(), m_playback.pointerSince()}, after{m_playback.course(), now->time};
    after.course.branch({m_playback.leg().start, now, now, before.time, title, m_playback.leg().version},
                        mostLegs(*now));
    commit(title, std::move(before), std::move(after));
    emit m_playback.transportChanged();
}

/// A step may hold a copy of every body, so a large scenario keeps fewer steps.
void Document::commit(const QString& title, Version before, Version after, const std::string& mergeKey) {
    if (const double start = after.course.legs.back().start->time; start != before.course.legs.back().start->time)
        emit notice(Ui::tr("The scenario now starts at %1.").arg(shownTime(start, settings())));
    m_undo.push(new Edit(*this, title, std::move(before), std::move(after), mergeKey));
    const int kept = static_cast<int>(std::max<Index>(4, 4'000'000 / (settings().movingCount() + 1)));
    for (int k = m_undo.count() - 1 - kept; k >= 0 && !m_undo.command(k)->isObsolete(); --k) {
        auto* step = const_cast<QUndoCommand*>(m_undo.command(k));
        step->setObsolete(true);
        if (auto* edit = dynamic_cast<Edit*>(step))
            edit->forget();
        if (m_undo.cleanIndex() <= k)
            m_undo.resetClean();
    }
}

void Document::adopt(const Version& version) {
    const Course old = m_playback.course();
    const ScenarioPtr shown = m_playback.leg().live;
    const bool sameRun = std::ranges::equal(old.legs, version.course.legs, {}, &Leg::base, &Leg::base);
    ++m_revision;
    if (sameRun)
        m_playback.relabel(version.course);
    else
        m_playback.follow(version.course, version.time);
    changeView([&](ViewSettings&) { followRenames(m_viewHolder, shown->bodies, settings().bodies); });
    if (sameRun || old.legs.back().start == version.course.legs.back().start)
        return;
    if (shown->units != settings().units) // the results would be read in the wrong ones
        m_lab = {};
    emit physicsChanged();
    emit labChanged();
}

void Document::reset() {
    Leg leg = m_playback.course().legs.back();
    if (leg.start != leg.live)
        leg = Leg::of(leg.start);
    leg.version = version();
    leg.since = leg.base->time;
    ++m_revision;
    m_playback.follow({{leg}}, leg.since);
    m_playback.forget();
    emit m_playback.transportChanged();
}

void Document::changeView(const std::function<void(ViewSettings&)>& change) {
    const double speed = view().speed;
    const std::pair plotted(view().plot, view().plotAgainst);
    change(m_viewHolder.view);
    for (PlotSettings& plot : m_viewHolder.plots)
        if (plot.of == "run" && plot.quantities.empty())
            forgetAxes(plot, plotted.second != view().plotAgainst, plotted.first != view().plot);
    if (!(view().speed > 1e-60 && view().speed < 1e60))
        m_viewHolder.view.speed = speed;
    m_playback.setSpeed(view().speed);
    emit viewChanged();
}

void Document::setView(const ViewSettings& view) {
    const Index selected = kind().hasBodies() ? settings().bodies.find(view.selected) : -1;
    m_selection.set(selected < 0 ? std::vector<BodyId>() : std::vector{settings().bodies[selected].id});
    m_shownUnits = ShownUnits::fromText(view.units).value_or(m_shownUnits);
    changeView([&](ViewSettings& own) {
        own = view;
        if (own.speed == 0)
            own.speed = kind().pace * characteristicTime(settings());
    });
}

ViewSettings Document::savedView() const {
    ViewSettings saved = view();
    saved.selected = m_selection.row() >= 0 && kind().hasBodies() ? snapshot()->nameAt(m_selection.row()) : "";
    saved.units = m_shownUnits.text() == kind().shownUnits(settings()).text() ? "" : m_shownUnits.text();
    return saved;
}

Value Document::value(const Property<Scenario>& property) const {
    if (!appliesTo(property, settings()))
        return property.standard;
    return property.get(property.key.starts_with("view.") ? m_viewHolder : settings());
}

void Document::setValue(const Property<Scenario>& property, const Value& value) {
    if (!appliesTo(property, settings()) || value == this->value(property))
        return;
    if (property.key.starts_with("view."))
        return changeView([&](ViewSettings&) { property.set(m_viewHolder, value); });
    const bool ofCloth = property.key.starts_with("cloth.");
    const QString title = Ui::tr("Change %1").arg(qs(property.label));
    const Change change = [=](Scenario& scenario) {
        orrery::setProperty(scenario, property, value);
        if (ofCloth && property.effect == Effect::placement) // it is laid out anew
            scenario.time = 0;
    };
    if (ofCloth) // from a slider
        edit(title, property.effect, change, property.key);
    else
        submit(title, property.effect, change);
}

void Document::setShownUnits(const ShownUnits& units) {
    m_shownUnits = units;
    emit revised();
}

bool Document::showsElements() const {
    return std::ranges::any_of(split(view().columns, ' '), [](const std::string& key) {
        const BodyField* field = findBodyField(key);
        return field != nullptr && field->element != nullptr;
    });
}

void Document::changePlots(const QString& title, const std::function<void(std::vector<PlotSettings>&)>& change) {
    std::vector<PlotSettings> changed = plots();
    change(changed);
    if (changed != plots())
        m_undo.push(new PlotEdit(*this, title, std::move(changed)));
}

void Document::changeLab(const std::function<void(LabResults&)>& change) {
    change(m_lab);
    emit labChanged();
}

void forgetAxes(PlotSettings& plot, bool x, bool y) {
    if (x) {
        plot.xLabel = plot.xFrom = plot.xTo = {};
        plot.xScale = "auto";
    }
    if (y) {
        plot.yLabel = plot.rightLabel = plot.yFrom = plot.yTo = {};
        plot.yScale = "auto";
    }
}

} // namespace orrery
