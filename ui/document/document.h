#pragma once

#include "core/analysis/conic.h"
#include "core/studies/trust.h"
#include "ui/document/jobs.h"
#include "ui/document/scenario_kind.h"
#include "ui/document/selection.h"

#include <QUndoStack>

namespace orrery {

/// The open scenario and its undo stack. Views read the latest snapshot, and change things only through `edit` and its
/// kin. The clock is `playback()`; files are kept by `FileKeeper`.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    Document();

    /// With `run`, it stands at that later state of the scenario.
    void open(Scenario scenario, std::optional<Scenario> run = {});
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
    /// As `Playback::runSaver`, with the present view.
    std::function<Scenario()> runSaver();
    /// Never null.
    const SnapshotPtr& snapshot() const { return m_playback.snapshot(); }

    /// One undo step. Throws, and changes nothing, if the result could not run. A change to physics applies to both the
    /// start and the present; one that places bodies makes the present the start. Steps with one `mergeKey` merge.
    void edit(const QString& title, Effect effect, const Change& change, const std::string& mergeKey = {});
    /// The same, followed by `then`. Where many bodies are involved, with `adding` more, it is done on another thread
    /// and a refusal is signalled, so `change` must own all that it uses.
    void submit(const QString& title, Effect effect, Change change, std::function<void()> then = {}, Index adding = 0);
    /// A change to what is planned from the time `from`, such as a burn. The run is replayed to the present with it.
    void replan(const QString& title, double from, const Change& change);
    /// Ends the pointer's pull, as one undo step.
    void releasePointer(const QString& title);
    void reset();
    QUndoStack& undoStack() { return m_undo; }
    /// Changes with each edit, undo, reset and opening, so that late work can tell that it is out of date.
    int revision() const { return m_revision; }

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

    /// The angles last given to each orbit. A circular or level one cannot hold them itself.
    std::map<BodyId, OrbitAngles> typedAngles;
    /// Results of the lab, which the viewport and the plots show too. An edit of the physics drops them.
    std::shared_ptr<const Comparison> comparison;
    std::shared_ptr<const Trust> trust;

signals:
    void opened();
    /// The snapshot has other bodies or settings than before.
    void revised();
    void viewChanged();
    void labChanged();
    /// The starting conditions move differently than before.
    void physicsChanged();
    void notice(const QString& message);
    void failed(const QString& message);

private:
    class Edit;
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

    Version version() const { return {m_playback.course(), m_playback.time()}; }
    /// The work of an edit, which any thread may do.
    std::function<Version()> prepare(const QString& title, Effect effect, const Change& change);
    void commit(const QString& title, Version before, Version after, const std::string& mergeKey = {});
    void runSubmitted();
    void adopt(const Version& version);

    Scenario m_viewHolder;
    ShownUnits m_shownUnits;
    std::deque<Submitted> m_submitted;
    bool m_reframe = false;
    int m_revision = 0;
    QUndoStack m_undo;
    Jobs m_jobs;
    Playback m_playback; // goes before the jobs, which may be waiting for its worker
    Selection m_selection{m_playback};
};

} // namespace orrery
