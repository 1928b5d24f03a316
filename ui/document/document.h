#pragma once

#include "core/analysis/conic.h"
#include "core/analysis/quantities.h"
#include "ui/document/jobs.h"
#include "ui/document/scenario_kind.h"
#include "ui/document/selection.h"
#include "ui/document/work.h"

#include <QUndoStack>

namespace orrery {

/// The open scenario and its undo stack. Views read the latest snapshot, and change things only through `edit` and its
/// kin. The clock is `playback()`; files are kept by `FileKeeper`.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    Document();

    void open(Work work);
    void open(Scenario scenario) { open(Work{std::move(scenario)}); }
    const ScenarioKind& kind() const { return scenarioKind(settings()); }

    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }
    Jobs& jobs() { return m_jobs; }

    /// What a reset returns to, with the present view.
    Scenario startingConditions() const;
    /// The present moment, as a scenario.
    Scenario present() const { return presentLater()(); }
    /// The same, but the copying is left to whichever thread calls the result.
    std::function<Scenario()> presentLater() const;
    /// The settings and bodies that the run has now; the bodies' motion is out of date.
    const Scenario& settings() const { return *m_playback.leg().live; }
    /// Call the result on another thread. It saves the starting conditions, or else the run as it stands now, with its
    /// past; and with either, the view, the plots and the lab's results.
    std::function<void(const std::string& path, const Progress&)> saver(bool run);
    /// Never null.
    const SnapshotPtr& snapshot() const { return m_playback.snapshot(); }
    /// Of the snapshot's bodies.
    const Foci& foci() const;
    const SystemSeries& series() const { return m_series; }

    /// One undo step. Throws, and changes nothing, if the result could not run. A change to physics applies to both the
    /// start and the present; one that places bodies makes the present the start. Steps with one `mergeKey` merge.
    void edit(const QString& title, Effect effect, const Change& change, const std::string& mergeKey = {});
    /// The same, followed by `then`. Where many bodies are involved, with `adding` more, it is done on another thread
    /// and a refusal is signalled, so `change` must own all that it uses.
    void submit(const QString& title, Effect effect, Change change, std::function<void()> then = {}, Index adding = 0);
    bool hasEditsUnderWay() const { return !m_submitted.empty(); }
    /// Calls `act` once the edits that were submitted are made, which is usually at once; or never, if one is refused.
    void afterEdits(const std::function<void()>& act);
    /// A change to what is planned from the time `from`, such as a burn. The run is replayed to the present with it.
    void replan(const QString& title, double from, const Change& change);
    /// Ends the pointer's pull, as one undo step.
    void releasePointer(const QString& title);
    void reset();
    QUndoStack& undoStack() { return m_undo; }
    /// Changes with each edit, undo, reset and opening, so that late work can tell that it is out of date.
    int revision() const { return m_revision; }
    /// Changes with each edit that makes the starting conditions move differently. An undo brings the old number back.
    int version() const { return m_playback.course().legs.back().version; }

    /// The camera and drawing options are saved, but are not undo steps.
    const ViewSettings& view() const { return m_viewHolder.view; }
    void changeView(const std::function<void(ViewSettings&)>& change);
    /// Takes a view as a file gives it: with its selection, and with a speed that may be left to the scenario.
    void setView(const ViewSettings& view);
    /// The view as a file would hold it.
    ViewSettings savedView() const;
    /// Chooses the camera and the speed afresh, for bodies that have replaced all others.
    void reframe() { m_reframe = true; }
    Value value(const Property<Scenario>& property) const;
    void setValue(const Property<Scenario>& property, const Value& value);

    const ShownUnits& shownUnits() const { return m_shownUnits; }
    void setShownUnits(const ShownUnits& units);

    /// Whether the table has an orbital element among its columns.
    bool showsElements() const;

    /// There is always at least one plot of the run.
    const std::vector<PlotSettings>& plots() const { return m_viewHolder.plots; }
    /// One undo step, if it changes anything.
    void changePlots(const QString& title, const std::function<void(std::vector<PlotSettings>&)>& change);

    const LabResults& lab() const { return m_lab; }
    void changeLab(const std::function<void(LabResults&)>& change);
    /// The lab's results for the viewport and the plots. Each is null unless it is of the present version.
    const Comparison* comparison() const { return m_lab.race.version == version() ? m_lab.race.runs.get() : nullptr; }
    const Trust* trust() const { return m_lab.trustVersion == version() ? m_lab.trust.get() : nullptr; }

signals:
    void opened();
    /// The snapshot has other bodies or settings than before.
    void revised();
    void viewChanged();
    void plotsChanged();
    void labChanged();
    /// The starting conditions move differently than before.
    void physicsChanged();
    void notice(const QString& message);
    void failed(const QString& message);

private:
    class Edit;
    class PlotEdit;
    struct Version {
        Course course;
        double time = 0;
    };
    struct Submitted {
        QString title;
        Effect effect;
        Change change;
        std::function<void()> then;
    };

    Version current() const { return {m_playback.course(), m_playback.time()}; }
    /// The work of an edit, which any thread may do.
    std::function<Version()> prepare(const QString& title, Effect effect, const Change& change);
    void commit(const QString& title, Version before, Version after, const std::string& mergeKey = {});
    void runSubmitted();
    void record(const Snapshot& sample);
    void adopt(const Version& version);

    Scenario m_viewHolder;
    ShownUnits m_shownUnits;
    std::deque<Submitted> m_submitted;
    std::vector<std::function<void()>> m_afterEdits;
    SystemSeries m_series;
    LabResults m_lab;
    mutable std::pair<ScenarioPtr, Foci> m_foci;
    bool m_reframe = false;
    int m_revision = 0, m_versions = 0;
    QUndoStack m_undo;
    Jobs m_jobs;
    Playback m_playback; // goes before the jobs, which may be waiting for its worker
    Selection m_selection{m_playback};
};

/// Drops the labels, limits and scale that were chosen for another quantity.
void forgetAxes(PlotSettings& plot, bool x, bool y);

} // namespace orrery
