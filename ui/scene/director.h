#pragma once

#include "ui/document/mission.h"
#include "ui/scene/sky_charts.h"
#include "ui/stage/music.h"

#include <QElapsedTimer>

namespace orrery {

/// A body that is being dragged, and is not yet put down.
struct Draft {
    Index row;
    Motion motion;
    /// The length of its arrow for each unit of speed.
    double arrowTime;
    std::vector<Vec3> path; // from the host
};

/// Turns the document into scenes.
class Director : public QObject {
public:
    Director(Document& document, const Mission& mission, const std::function<void()>& onChange);

    /// Without `tools`, it leaves out what is there only to be dragged: the selection's ring, its arrow, and handles.
    Scene scene(QSizeF size, bool tools = true);
    /// The same for another camera than the window's.
    Scene scene(const Camera& camera, bool tools);
    Camera camera(QSizeF size);
    const Appearance& appearance();
    /// Both hold until the document next changes.
    const SceneLayout& layout();
    SceneInput input();
    bool isLoading() const { return m_assets.isLoading() || m_charts.isLoading(); }

    /// Points the camera so that everything shows.
    void fitAll();
    /// Follows a body from close by, slowly enough to see it turn. `fitAll` brings the speed back.
    void closeIn(Index row);
    /// The selected body's velocity arrow, as a draft, while it can be dragged.
    std::optional<Draft> handle(const Camera& camera, bool evenWhileMeasuring = false);
    Motion focusFor(const Draft& held);
    Vec3 arrowTip(const Draft& held);

    std::optional<Draft> draft;
    std::optional<Ruler> ruler;
    /// The pixel under the mouse, whose place on the sky is read out.
    std::optional<QPointF> hovered;
    /// Multiplies the width of lines and the size of dots, for a projector.
    float boldness = 1;

private:
    const Depiction& depiction() const;
    const ArrowScale& arrowScale();
    void extendTrails(const SnapshotPtr& sample, double newest);
    void retraceTrails();
    void addMarkings(const SceneInput& input, bool tools, Scene& scene);
    void addDraft(Scene& scene);
    void addStage(Scene& scene);

    Document& m_document;
    const Mission& m_mission;
    Assets m_assets;
    SkyCharts m_charts;
    Appearance m_appearance;
    /// The document's view, less what the stage or a view from a surface rules out; and what it was laid out for.
    ViewSettings m_view;
    std::pair<SnapshotPtr, double> m_laidOutFor;
    SnapshotPtr m_laidOut;
    std::optional<SceneLayout> m_layout;
    Trails m_trails;
    FrameRule m_trailRule;
    bool m_trailsStale = false;
    ArrowScale m_arrowScale;
    std::tuple<int, BodyId, bool, bool> m_arrowBasis;
    std::optional<RestrictedProblem> m_problem;
    Music m_music;
    std::string m_musicPath;
    std::optional<Eigen::AlignedBox3d> m_stageBounds;
    std::optional<std::pair<double, double>> m_slowedDown; // the speed before and after
    std::deque<double> m_energies;
    QElapsedTimer m_clock;
};

} // namespace orrery
