#pragma once

#include "core/studies/trust.h"
#include "ui/document/formatting.h"
#include "ui/document/history.h"
#include "ui/document/jobs.h"
#include "ui/document/worker.h"

#include <QTimer>
#include <QUndoStack>

namespace orrery {

/// The open scenario, its run, the selection and the undo stack. Views read the latest snapshot, and change things
/// only through `edit`.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    Document();

    void open(Scenario scenario, const QString& path = {});
    const QString& path() const { return m_path; }
    void setPath(const QString& path) {
        m_path = path;
        emit pathChanged();
    }

    /// What a reset returns to, with the present view.
    Scenario startingConditions() const;
    /// The present moment, as a scenario.
    Scenario present() const;
    /// The settings and bodies that the run has now; the bodies' motion is out of date.
    const Scenario& settings() const { return *m_version.live; }
    /// Call the result on another thread: it waits for the worker, and gives the run as it stands.
    std::function<Scenario()> runSaver();
    /// Never null.
    const SnapshotPtr& snapshot() const { return m_snapshot; }

    /// One undo step. Throws, and changes nothing, if the result could not run. A change to physics applies to both the
    /// start and the present; one that places bodies makes the present the start. Steps with one `mergeKey` merge.
    void edit(const QString& title, Effect effect, const Change& change, const std::string& mergeKey = {});
    QUndoStack& undoStack() { return m_undo; }
    /// Changes with each edit, undo, reset and opening, so that late work can tell that it is out of date.
    int revision() const { return m_revision; }

    /// The camera and drawing options are saved, but are not undo steps.
    const ViewSettings& view() const { return m_viewHolder.view; }
    void changeView(const std::function<void(ViewSettings&)>& change);
    /// Chooses the camera and the speed afresh, for bodies that have replaced all others.
    void reframe();
    Value value(const Property<Scenario>& property) const;
    void setValue(const Property<Scenario>& property, const Value& value);

    const ShownUnits& shownUnits() const { return m_shownUnits; }
    void setShownUnits(const ShownUnits& units);

    /// For a cloth, an id is the particle's number plus one.
    const std::vector<BodyId>& selection() const { return m_selection; }
    void select(std::vector<BodyId> ids);
    Index selectedRow() const { return m_selection.empty() ? -1 : rowOf(m_selection.front()); }
    Index rowOf(BodyId id) const;
    BodyId idAt(Index row) const {
        return m_snapshot->cloth ? static_cast<BodyId>(row + 1) : m_snapshot->scenario->bodies[row].id;
    }

    bool isPlaying() const { return m_playing; }
    bool isReversed() const { return m_reversed; }
    void setPlaying(bool playing);
    void setReversed(bool reversed);
    void stepOnce();
    void seek(double time);
    void reset();
    double reachedSpeed() const { return m_reachedSpeed; }
    std::optional<double> seekProgress() const { return m_seekProgress; }
    /// Whether the snapshot reflects every order so far.
    bool isSettled() const { return m_settled; }
    int displayRate() const { return m_displayRate; }
    void setDisplayRate(int perSecond);

    /// The user's hand acts until it is released, which makes one undo step.
    void setPointer(const Pointer& hand);
    void releasePointer(const QString& title);
    const std::optional<Pointer>& pointer() const { return m_pointer; }

    const History& history() const { return m_history; }
    Jobs& jobs() { return m_jobs; }

    /// Results of the lab, which the viewport and the plots show too. An edit of the physics drops them.
    std::shared_ptr<const Comparison> comparison;
    std::shared_ptr<const Trust> trust;

signals:
    void opened();
    /// `newestTime` is that of the last sample to arrive together with this one.
    void sampled(const orrery::SnapshotPtr& sample, double newestTime);
    void advanced();
    /// The snapshot has other bodies or settings than before.
    void revised();
    /// The record of the run outside these times no longer holds.
    void rewound(double from, double to);
    void selectionChanged();
    void viewChanged();
    void transportChanged();
    void labChanged();
    void pathChanged();
    /// The starting conditions move differently than before.
    void physicsChanged();
    void notice(const QString& message);
    void failed(const QString& message);

private:
    class Edit;
    /// `live` is `base` with later changes that move nothing. The worker runs `base`.
    struct Version {
        ScenarioPtr start, base, live;
        double time = 0;
    };

    void push(Edit* edit);
    void adopt(const Version& version, bool restart, const QString& mark);
    void rewind(double from, double to);
    void poll();
    SnapshotPtr dressed(Snapshot snapshot);
    void sendSpeed() { m_worker.setSpeed(m_playing ? view().speed * (m_reversed ? -1 : 1) : 0); }

    QString m_path;
    Version m_version;
    Scenario m_viewHolder;
    SnapshotPtr m_snapshot;
    ScenarioPtr m_roster, m_dressedRoster;
    ShownUnits m_shownUnits;
    std::vector<BodyId> m_selection;
    History m_history;
    std::optional<Pointer> m_pointer;
    Version m_beforePointer;
    bool m_playing = false, m_reversed = false, m_settled = false;
    bool m_awaitingRun = false; // the snapshot is from before the last restart
    bool m_reframe = false;
    int m_displayRate = 0, m_revision = 0;
    double m_reachedSpeed = 0;
    std::optional<double> m_seekProgress;
    QUndoStack m_undo;
    QTimer m_poll;
    Jobs m_jobs;
    Worker m_worker;
};

} // namespace orrery
