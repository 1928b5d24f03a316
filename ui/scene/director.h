#pragma once

#include "ui/scene/assets.h"
#include "ui/scene/body_selection.h"
#include "ui/stage/music.h"

#include <QElapsedTimer>

namespace orrery {

/// A body in the user's hand, not yet put down.
struct Draft {
    Index row;
    Motion motion;
    /// The length of its arrow for each unit of speed.
    double arrowTime;
    std::vector<Vec3> path; // from the host
};

/// What the parts of a scene are made from.
struct SceneInput {
    const Snapshot& snapshot;
    const ViewSettings& view;
    const Cast& cast;
    const Layout& layout;
    Assets& assets;
    Index selected;

    Vec3 lamp() const {
        const double azimuth = view.lightAzimuth * degree, elevation = view.lightElevation * degree;
        return {std::cos(elevation) * std::cos(azimuth), std::cos(elevation) * std::sin(azimuth), std::sin(elevation)};
    }
};

void addBodies(const SceneInput& input, Scene& scene);
void addCloth(const SceneInput& input, Scene& scene);
void addTrails(const SceneInput& input, const Trails& trails, Scene& scene);
void addOrbitsAndArrows(const SceneInput& input, Scene& scene);
void addGhosts(const SceneInput& input, const Comparison& comparison, Scene& scene);
void addArrow(Scene& scene, const Vec3& from, const Vec3& to, const Rgba& colour);
/// The length of a velocity arrow for each unit of speed, so that a circular orbit's is 70 pixels.
double arrowTimeFor(const SceneInput& input, const Camera& camera, Index row);

/// Turns the document into scenes.
class Director : public QObject {
public:
    Director(Document& document, const std::function<void()>& onChange);

    /// Without `tools`, it leaves out what is there only for the hand: the selection's ring and its arrow.
    Scene scene(QSizeF size, bool tools = true);
    Camera camera(QSizeF size);
    const Cast& cast();
    Layout layout() { return {*m_document.snapshot(), cast(), m_document.view()}; }
    bool isLoading() const { return m_assets.isLoading(); }

    /// Points the camera so that everything shows.
    void fitAll();
    /// Follows a body from close by, slowly enough to see it turn. `fitAll` brings the speed back.
    void closeIn(Index row);
    /// The selected body's velocity arrow, as a draft, while it can be dragged.
    std::optional<Draft> handle(const Camera& camera);
    Motion focusFor(const Draft& held);
    Vec3 arrowTip(const Draft& held);

    std::optional<Draft> draft;

private:
    Eigen::AlignedBox3d bounds();
    void addDraft(Scene& scene);
    void addStage(Scene& scene);

    Document& m_document;
    Assets m_assets;
    Cast m_cast;
    Trails m_trails;
    Music m_music;
    std::string m_musicPath;
    std::optional<Eigen::AlignedBox3d> m_stageBounds;
    std::optional<std::pair<double, double>> m_slowedDown; // the speed before and after
    std::deque<double> m_energies;
    QElapsedTimer m_clock;
};

} // namespace orrery
