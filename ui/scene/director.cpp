#include "ui/scene/director.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"

namespace orrery {
namespace {

/// Several bodies get the colour that the plots give them; a crowd, in an even sample.
void addSelected(const SceneInput& input, const Selection& selection, Scene& scene) {
    const std::vector<BodyId>& ids = selection.ids();
    for (std::size_t k = 0; k < ids.size() && ids.size() > 1; k += 1 + ids.size() / 3000)
        if (const Index row = selection.rowOf(ids[k]); row >= 0)
            scene.dots.push_back(
                {input.layout.position(row), rgba(safeColour(3).lighter(125)), ids.size() > 30 ? 4.0F : 10.0F});
}

} // namespace

Director::Director(Document& document, const Mission& mission, const std::function<void()>& onChange)
    : m_document(document), m_mission(mission), m_assets(document, onChange), m_charts(document, onChange),
      m_music([&document](const QString& message) { emit document.failed(message); }) {
    m_clock.start();
    connect(&document.playback(), &Playback::sampled, this, &Director::extendTrails);
    connect(&document.playback(), &Playback::advanced, this, [this] {
        const Diagnostics& now = m_document.snapshot()->diagnostics;
        m_energies.push_front(m_document.settings().stage.signal == "potential" ? now.potential : now.kinetic);
        m_energies.resize(std::min<std::size_t>(m_energies.size(), 256));
    });
    connect(&document.playback(), &Playback::rewound, this, [this] { m_trailsStale = true; });
    connect(&document, &Document::viewChanged, this, [this] {
        m_laidOutFor = {};
        if (!m_document.view().ruler)
            ruler.reset();
    });
    connect(&document, &Document::opened, this, [this] {
        m_assets.clear();
        m_stageBounds.reset();
        m_slowedDown.reset();
        m_energies.clear();
        draft.reset();
        ruler.reset();
    });
    const auto followMusic = [this] {
        const StageSettings& stage = m_document.settings().stage;
        const std::string wanted = stage.enabled && stage.signal == "music" ? stage.music : "";
        if (wanted != std::exchange(m_musicPath, wanted))
            m_music.open(qs(wanted));
        m_music.setPlaying(m_document.playback().isPlaying());
    };
    connect(&document, &Document::revised, this, followMusic);
    connect(&document.playback(), &Playback::transportChanged, this, followMusic);
}

const Appearance& Director::appearance() {
    if (m_appearance.scenario != m_document.snapshot()->scenario)
        m_appearance = Appearance(*m_document.snapshot());
    return m_appearance;
}

const SceneLayout& Director::layout() {
    const SnapshotPtr& latest = m_document.snapshot();
    const Glide& glide = m_document.playback().glide();
    const std::pair wanted(latest, glide.isUnderWay() ? glide.time() : latest->time);
    if (std::exchange(m_laidOutFor, wanted) == wanted)
        return *m_layout; // NOLINT(bugprone-unchecked-optional-access): they are set together
    m_laidOut = latest;
    if (glide.isUnderWay())
        m_laidOut = std::make_shared<Snapshot>(
            sketchBetween(glide.from(), glide.to(), appearance().hosts, appearance().featured, glide.time()));
    const Scenario& scenario = *m_laidOut->scenario;
    m_view = m_document.view();
    if (m_laidOut->cloth || scenario.stage.enabled || scenario.bodies.find(m_view.standOn) < 0)
        m_view.standOn.clear();
    if (!m_view.standOn.empty()) {
        m_view.topDown = m_view.enlarged = m_view.compressed = false;
        m_laidOut = std::make_shared<Snapshot>(seenFrom(*m_laidOut, scenario.bodies.find(m_view.standOn)));
    }
    if (scenario.stage.enabled) {
        m_view.topDown = false;
        m_view.elevation = std::max(m_view.elevation, 2.0);
    }
    if (m_view.distance == 0)
        m_view.distance = 1;
    return m_layout.emplace(*m_laidOut, appearance(), FrameRule(m_view, scenario).at(*m_laidOut), m_view.compressed);
}

SceneInput Director::input() {
    const SceneLayout& placed = layout();
    return {*m_laidOut,
            m_view,
            appearance(),
            placed,
            m_assets,
            m_document.selection().row(),
            m_laidOut->scenario->bodies.find(m_view.standOn)};
}

const Depiction& Director::depiction() const {
    return m_document.kind().hasBodies() ? bodiesDepiction : clothDepiction;
}

const ArrowScale& Director::arrowScale() {
    const ViewSettings& view = m_document.view();
    const std::tuple basis(m_document.revision(), m_document.selection().id(), view.velocities, view.forces);
    if (!m_document.playback().isAwaitingRun() && std::exchange(m_arrowBasis, basis) != basis)
        m_arrowScale = ArrowScale(input());
    return m_arrowScale;
}

void Director::extendTrails(const SnapshotPtr& sample, double newest) {
    const ViewSettings& view = m_document.view();
    m_trailsStale |= m_document.playback().isLeaping() || FrameRule(view, *sample->scenario) != m_trailRule;
    if (!sample->cloth && !m_trailsStale)
        m_trails.add(sample, appearance().hosts, appearance().trailed, m_trailRule, view.trailOrbits, newest);
}

/// After a leap in time or a change of frame, the trails are drawn anew from the record of the run.
void Director::retraceTrails() {
    const SnapshotPtr& now = m_document.snapshot();
    const ViewSettings& view = m_document.view();
    const FrameRule rule(view, *now->scenario);
    if ((!m_trailsStale && rule == m_trailRule) || m_document.playback().isAwaitingRun())
        return;
    m_trailsStale = false;
    m_trailRule = rule;
    m_trails.clear();
    const auto& samples = m_document.playback().history().samples();
    const auto end = std::ranges::lower_bound(samples, now->time, {}, &Snapshot::time);
    const auto affordable = std::clamp<std::ptrdiff_t>(12'000 / (std::ssize(appearance().trailed) + 1), 100, 2000);
    auto first = end;
    while (first != samples.begin() && end - first < affordable && (*(first - 1))->state.size() == now->state.size())
        --first;
    for (; first != end; ++first)
        m_trails.add(*first, appearance().hosts, appearance().trailed, rule, view.trailOrbits, now->time);
    m_trails.add(now, appearance().hosts, appearance().trailed, rule, view.trailOrbits);
}

void Director::fitAll() {
    const Eigen::AlignedBox3d box = depiction().bounds(input());
    m_stageBounds = box;
    m_document.changeView([&](ViewSettings& view) {
        if (const auto speeds = std::exchange(m_slowedDown, {}); speeds && view.speed == speeds->second)
            view.speed = speeds->first;
        view.follow.clear();
        view.standOn.clear();
        view.target = box.center();
        view.distance = 0.62 * box.sizes().maxCoeff() / Camera::tanHalfFov;
    });
}

void Director::closeIn(Index row) {
    const Snapshot& snapshot = *m_document.snapshot();
    if (snapshot.cloth)
        return;
    const Body& body = snapshot.scenario->bodies[row];
    const Vec3 toStar = appearance().stars.empty()
                            ? Vec3::Zero()
                            : Vec3(layout().position(appearance().stars[0]) - layout().position(row));
    m_document.changeView([&](ViewSettings& view) {
        view.follow = body.name;
        if (!view.standOn.empty() && view.standOn != body.name)
            return;
        view.standOn.clear();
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
    const SceneInput now = input();
    if (now.ground >= 0)
        return surfaceCamera(now, size);
    const Index followed = snapshot.cloth ? -1 : snapshot.scenario->bodies.find(m_view.follow);
    return {m_view, m_view.target + (followed < 0 ? Vec3::Zero() : now.layout.position(followed)), size};
}

Scene Director::scene(QSizeF size, bool tools) {
    return scene(camera(size), tools);
}

Scene Director::scene(const Camera& camera, bool tools) {
    Scene scene;
    scene.camera = camera;
    m_assets.beginScene();
    const SceneInput now = input();
    const Snapshot& snapshot = now.snapshot;
    scene.stereo = m_view.stereo;
    if ((!m_view.compressed || snapshot.cloth) && now.ground < 0)
        scene.scaleUnits = snapshot.scenario->units;
    depiction().add(now, scene);
    if (now.ground >= 0) {
        const SkyView sky(now, scene.camera);
        m_charts.addPath(now, sky, scene);
        addSurfaceView(now, sky, tools ? hovered : std::nullopt, scene);
    } else if (m_document.kind().hasBodies()) {
        addMarkings(now, tools, scene);
    }
    for (Marker& marker : scene.markers)
        marker.selected &= tools;
    if (const Comparison* comparison = m_document.comparison())
        addGhosts(now, *comparison, scene);
    if (m_view.date)
        scene.captions.prepend(shownTime(snapshot.time, *snapshot.scenario));
    if (ruler && scene.scaleUnits) {
        const auto placed = [&](const Ruler::End& end) {
            const Index row = end.id == 0 ? -1 : m_document.selection().rowOf(end.id);
            return row < 0 ? end.point : now.layout.position(row);
        };
        addRuler(now, {placed(ruler->ends[0]), placed(ruler->ends[1])}, scene);
    } else if (m_view.ruler && tools) {
        scene.captions << (scene.scaleUnits ? Ui::tr("Drag to measure a distance")
                                            : Ui::tr("The ruler needs a view that is to scale"));
    }
    if (snapshot.scenario->stage.enabled)
        addStage(scene);
    else
        m_stageBounds.reset();
    for (Line& line : scene.lines)
        line.width *= boldness;
    for (Dot& dot : scene.dots)
        dot.size *= std::sqrt(boldness);
    return scene;
}

/// All that is drawn among the bodies to explain them.
void Director::addMarkings(const SceneInput& input, bool tools, Scene& scene) {
    if (m_view.trails) {
        retraceTrails();
        addTrails(input, m_trails, scene);
    }
    if (m_view.orbits)
        addOrbits(input, scene);
    if (m_view.ellipse)
        addEllipse(input, scene);
    if (m_view.areas)
        addSweptAreas(input, m_document.shownUnits(), scene);
    if (m_view.velocities || m_view.forces)
        addArrows(input, arrowScale(), scene);
    if (m_view.lagrangePoints || m_view.potential || m_view.zeroVelocity)
        addFields(input, m_problem, scene);
    if (!input.snapshot.scenario->isCloth() && input.snapshot.scenario->nbody().box.exists())
        addBoxOutline(input, scene);
    if (m_view.hillSpheres)
        addHillSpheres(input, scene);
    if (m_view.eclipseTrack)
        m_charts.addEclipseTrack(input, scene);
    if (m_view.halos)
        addHalos(input, scene);
    if (const Forecast* forecast = m_mission.forecast())
        addForecast(input, *forecast, m_mission.draftedBurns(), tools ? m_mission.current() : -1, scene);
    if (tools) {
        addSelected(input, m_document.selection(), scene);
        addDraft(scene);
    }
    if (const auto& pointer = m_document.playback().pointer()) {
        scene.dots.push_back({input.place(pointer->position), {1, 0.45F, 0.85F, 1}, 22});
        scene.captions << Ui::tr("The pointer pulls with %1; middle-click to stop")
                              .arg(input.shown(pointer->mass, dimension::mass, 3));
    }
    if (m_view.compressed)
        scene.captions << Ui::tr("Distances are compressed");
    for (const Choice& frame : propertyNamed(scenarioProperties(), "view.frame").choices)
        if (frame.id == m_view.frame && frame.id != "inertial" && frame.id != "barycentre")
            scene.captions << Ui::tr("Frame: %1").arg(qs(frame.label));
    if (m_document.settings().bodies.empty())
        scene.captions << Ui::tr("Right-click to create a body");
}

std::optional<Draft> Director::handle(const Camera& camera, bool evenWhileMeasuring) {
    const SceneInput now = input();
    const Index row = now.selected;
    const bool measuring = m_view.prediction || m_view.areas || m_view.ruler || m_view.zeroVelocity || now.ground >= 0;
    if (draft || row < 0 || now.snapshot.cloth || m_document.playback().isPlaying() || m_view.compressed ||
        (measuring && !evenWhileMeasuring))
        return draft;
    if (now.snapshot.scenario->bodies[row].radius > 40 * camera.pixelNear(now.layout.position(row)))
        return std::nullopt;
    return Draft{row,
                 now.snapshot.state[row],
                 m_view.velocities ? arrowScale().timeFor(camera) : handleTimeFor(now, camera, row),
                 {}};
}

Motion Director::focusFor(const Draft& held) {
    const Snapshot& snapshot = *m_document.snapshot();
    return focusOf(
               snapshot.scenario->bodies, [&](Index row) { return snapshot.state[row]; }, appearance().hosts[held.row],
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
    scene.dots.push_back({at, appearance().colours[held->row], 14});
    const Vec3 focus = focusFor(*held).position;
    Line& path = scene.lines.emplace_back(Line{{}, green});
    for (const Vec3& offset : held->path)
        path.points.push_back(frame.fromInertial(focus + offset));
}

void Director::addStage(Scene& scene) {
    const Scenario& scenario = *m_document.snapshot()->scenario;
    if (!m_stageBounds || m_document.snapshot()->state.size() == 0)
        m_stageBounds = depiction().bounds(input());
    Scene::Stage stage{m_stageBounds->center(),
                       m_stageBounds->sizes().maxCoeff(),
                       static_cast<double>(m_clock.elapsed()) / 1000,
                       {},
                       scenario.stage};
    stage.foot.z() = m_stageBounds->min().z();
    depiction().fitStage(scenario, stage);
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
