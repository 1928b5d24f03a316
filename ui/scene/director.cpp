#include "ui/scene/director.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"

namespace orrery {

Director::Director(Document& document, const std::function<void()>& onChange)
    : m_document(document), m_assets(document, onChange),
      m_music([&document](const QString& message) { emit document.failed(message); }) {
    m_clock.start();
    connect(&document, &Document::sampled, this, [this](const SnapshotPtr& sample, double newest) {
        const ViewSettings& view = m_document.view();
        if (!sample->cloth)
            m_trails.add(sample, cast().hosts, cast().trailed, FrameRule(view, *sample->scenario), view.trailOrbits,
                         newest);
    });
    connect(&document, &Document::advanced, this, [this] {
        const Diagnostics& now = m_document.snapshot()->diagnostics;
        m_energies.push_front(m_document.settings().stage.signal == "potential" ? now.potential : now.kinetic);
        m_energies.resize(std::min<std::size_t>(m_energies.size(), 256));
    });
    connect(&document, &Document::rewound, this, [this](double from, double to) {
        if (from == to)
            m_trails.clear();
    });
    connect(&document, &Document::opened, this, [this] {
        m_assets.clear();
        m_stageBounds.reset();
        m_slowedDown.reset();
        m_energies.clear();
        draft.reset();
    });
    const auto followMusic = [this] {
        const StageSettings& stage = m_document.settings().stage;
        const std::string wanted = stage.enabled && stage.signal == "music" ? stage.music : "";
        if (wanted != std::exchange(m_musicPath, wanted))
            m_music.open(qs(wanted));
        m_music.setPlaying(m_document.isPlaying());
    };
    connect(&document, &Document::revised, this, followMusic);
    connect(&document, &Document::transportChanged, this, followMusic);
}

const Cast& Director::cast() {
    if (m_cast.scenario != m_document.snapshot()->scenario)
        m_cast = Cast(*m_document.snapshot());
    return m_cast;
}

/// Of a crowd, the few that are farthest out are left out.
Eigen::AlignedBox3d Director::bounds() {
    const Snapshot& snapshot = *m_document.snapshot();
    const Scenario& scenario = *snapshot.scenario;
    const Layout placed = layout();
    Eigen::AlignedBox3d box;
    if (scenario.isCloth()) {
        const ClothSettings& cloth = scenario.cloth();
        const double width = cloth.columns > 1 ? cloth.width : 0, side = cloth.plane == "vertical" ? 0 : cloth.height;
        box = {Vec3(-0.1 * width, -side,
                    cloth.floor ? std::max(cloth.floorHeight, -3 * cloth.height)
                                : -1.3 * std::max(cloth.height, cloth.rows > 1 ? 0 : width)),
               Vec3(1.1 * width, 0, 0.1 * cloth.height)};
        return box;
    }
    std::vector<std::pair<double, Index>> distances;
    const Vec3 centre = placed.place(placed.frame().fromInertial(barycentreOf(snapshot)));
    for (Index row = 0; row < snapshot.state.size(); ++row)
        distances.emplace_back((placed.position(row) - centre).norm() + 2 * scenario.bodies[row].radius, row);
    double reach = scenario.units.isDimensionless() ? 1 : si::au / scenario.units.inSi(dimension::length);
    if (!distances.empty()) {
        const auto edge = distances.end() - 1 - std::ssize(distances) / 50;
        std::nth_element(distances.begin(), edge, distances.end());
        if (edge->first > 0 && distances.size() > 1)
            reach = edge->first;
    }
    return {centre - Vec3(reach, reach, 0.3 * reach), centre + Vec3(reach, reach, 0.3 * reach)};
}

void Director::fitAll() {
    const Eigen::AlignedBox3d box = bounds();
    m_stageBounds = box;
    m_document.changeView([&](ViewSettings& view) {
        if (const auto speeds = std::exchange(m_slowedDown, {}); speeds && view.speed == speeds->second)
            view.speed = speeds->first;
        view.follow.clear();
        view.target = box.center();
        view.distance = 0.62 * box.sizes().maxCoeff() / Camera::tanHalfFov;
    });
}

void Director::closeIn(Index row) {
    const Snapshot& snapshot = *m_document.snapshot();
    if (snapshot.cloth)
        return;
    const Body& body = snapshot.scenario->bodies[row];
    const Vec3 toStar =
        cast().stars.empty() ? Vec3::Zero() : Vec3(layout().position(cast().stars[0]) - layout().position(row));
    m_document.changeView([&](ViewSettings& view) {
        view.follow = body.name;
        view.target.setZero();
        if (body.radius > 0 && !view.compressed)
            view.distance = std::max(4 * body.radius, 2.6 * body.look().ringOuter);
        if (const double calm = std::abs(body.figure().spinPeriod) / 24; calm > 0 && view.speed > 4 * calm) {
            m_slowedDown = {view.speed, calm};
            view.speed = calm;
        }
        if (toStar.norm() > 0)
            view.azimuth = std::atan2(toStar.y(), toStar.x()) / degree + 50;
    });
}

Camera Director::camera(QSizeF size) {
    const Snapshot& snapshot = *m_document.snapshot();
    if (m_document.view().distance == 0 && (snapshot.state.size() > 0 || m_document.settings().bodies.empty()))
        fitAll();
    ViewSettings view = m_document.view();
    if (view.distance == 0)
        view.distance = 1;
    if (snapshot.scenario->stage.enabled) {
        view.topDown = false;
        view.elevation = std::max(view.elevation, 2.0);
    }
    const Index followed = snapshot.cloth ? -1 : snapshot.scenario->bodies.find(view.follow);
    return {view, view.target + (followed < 0 ? Vec3::Zero() : layout().position(followed)), size};
}

Scene Director::scene(QSizeF size, bool tools) {
    Scene scene;
    scene.camera = camera(size);
    m_assets.beginScene();
    const Snapshot& snapshot = *m_document.snapshot();
    const ViewSettings& view = m_document.view();
    const Layout placed = layout();
    const SceneInput input{snapshot, view, cast(), placed, m_assets, m_document.selectedRow()};
    scene.sky = view.stars && !snapshot.scenario->isCloth() && !view.topDown;
    scene.skyAxes = placed.frame().axes.transpose();
    scene.stereo = view.stereo;
    if (!view.compressed || snapshot.cloth)
        scene.scaleUnits = snapshot.scenario->units;
    if (snapshot.cloth) {
        addCloth(input, scene);
    } else if (!snapshot.scenario->isCloth()) {
        addBodies(input, scene);
        if (view.trails)
            addTrails(input, m_trails, scene);
        addOrbitsAndArrows(input, scene);
        if (tools)
            addDraft(scene);
        for (Marker& marker : scene.markers)
            marker.selected &= tools;
        if (view.compressed)
            scene.captions << Ui::tr("Distances are compressed");
        for (const Choice& frame : propertyNamed(scenarioProperties(), "view.frame").choices)
            if (frame.id == view.frame && frame.id != "inertial" && frame.id != "barycentre")
                scene.captions << Ui::tr("Frame: %1").arg(qs(frame.label));
        if (snapshot.scenario->bodies.empty() && m_document.settings().bodies.empty())
            scene.captions << Ui::tr("Right-click to create a body");
    }
    if (m_document.comparison)
        addGhosts(input, *m_document.comparison, scene);
    if (const auto& hand = m_document.pointer(); hand && !snapshot.cloth) {
        scene.dots.push_back({placed.place(placed.frame().fromInertial(hand->position)), {1, 0.45F, 0.85F, 1}, 22});
        scene.captions << Ui::tr("The pointer pulls; middle-click to stop");
    }
    if (snapshot.scenario->stage.enabled)
        addStage(scene);
    else
        m_stageBounds.reset();
    return scene;
}

std::optional<Draft> Director::handle(const Camera& camera) {
    const Snapshot& snapshot = *m_document.snapshot();
    const Index row = m_document.selectedRow();
    if (draft || row < 0 || snapshot.cloth || m_document.isPlaying() || m_document.view().compressed)
        return draft;
    const Layout placed = layout();
    if (snapshot.scenario->bodies[row].radius > 40 * camera.pixelAt(camera.toView(placed.position(row)).z()))
        return std::nullopt;
    return Draft{row,
                 snapshot.state[row],
                 arrowTimeFor({snapshot, m_document.view(), cast(), placed, m_assets, row}, camera, row),
                 {}};
}

Motion Director::focusFor(const Draft& held) {
    const Snapshot& snapshot = *m_document.snapshot();
    return focusOf(
               snapshot.scenario->bodies, [&](Index row) { return snapshot.state[row]; }, cast().hosts[held.row],
               held.motion.position)
        .motion;
}

Vec3 Director::arrowTip(const Draft& held) {
    const Vec3 velocity = held.motion.velocity - focusFor(held).velocity;
    return layout().frame().fromInertial(held.motion.position + held.arrowTime * velocity);
}

void Director::addDraft(Scene& scene) {
    const std::optional<Draft> held = handle(scene.camera);
    if (!held || held->row >= m_document.snapshot()->state.size())
        return;
    const ReferenceFrame frame = layout().frame();
    const Rgba green(0.45F, 0.95F, 0.6F, 1);
    const Vec3 at = frame.fromInertial(held->motion.position);
    addArrow(scene, at, arrowTip(*held), green);
    scene.dots.push_back({arrowTip(*held), green, 9});
    if (!draft)
        return;
    scene.dots.push_back({at, cast().colours[held->row], 14});
    const Vec3 focus = focusFor(*held).position;
    Line& path = scene.lines.emplace_back(Line{{}, green});
    for (const Vec3& offset : held->path)
        path.points.push_back(frame.fromInertial(focus + offset));
}

void Director::addStage(Scene& scene) {
    const Scenario& scenario = *m_document.snapshot()->scenario;
    if (!m_stageBounds || m_document.snapshot()->state.size() == 0)
        m_stageBounds = bounds();
    Scene::Stage stage{m_stageBounds->center(),
                       m_stageBounds->sizes().maxCoeff() *
                           (scenario.isCloth() ? 0.5 : 0.8), // the arcs stay clear of the orbits

                       static_cast<double>(m_clock.elapsed()) / 1000,
                       {},
                       scenario.stage};
    stage.foot.z() =
        scenario.isCloth() && scenario.cloth().floor ? scenario.cloth().floorHeight : m_stageBounds->min().z();
    if (scenario.isCloth() && scenario.cloth().poleRadius > 0)
        stage.foot.x() = 0;
    stage.signal.fill(0.3F);
    if (scenario.stage.signal == "music") {
        stage.signal = m_music.spectrum();
    } else if (scenario.stage.signal != "none" && !m_energies.empty()) { // the recent past spreads outward
        const auto [low, high] = std::ranges::minmax(m_energies);
        for (std::size_t band = 0; band < stage.signal.size() && high > low; ++band)
            stage.signal[band] =
                static_cast<float>((m_energies[std::min(4 * band, m_energies.size() - 1)] - low) / (high - low));
    }
    scene.camera.depthUnit = stage.size;
    scene.sky = false;
    scene.stage = stage;
}

} // namespace orrery
