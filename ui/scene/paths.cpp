#include "ui/scene/director.h"

#include "core/analysis/quantities.h"
#include "ui/scene/method_colours.h"

namespace orrery {
namespace {

Rgba faded(Rgba colour, float opacity) {
    colour.w() = opacity;
    return colour;
}

void addTrail(const SceneInput& input, const Trails::Trail& trail, Index row, const Rgba& colour, Scene& scene) {
    const Index host = input.cast.hosts[row];
    const bool moon = isMoon(input.cast.hosts, row);
    const double pixel = scene.camera.pixelAt(std::abs(scene.camera.toView(input.layout.position(row)).z()));
    if (moon && (input.layout.position(row) - input.layout.position(host)).norm() < 4 * pixel)
        return;
    // From close by, the trail of the body that is followed is only a line through it.
    if (host >= 0 && input.snapshot.nameAt(row) == input.view.follow &&
        30 * scene.camera.distance < (input.layout.position(row) - input.layout.position(host)).norm())
        return;
    Line& line = scene.lines.emplace_back(Line{{}, colour, 1.5F, true});
    for (const Trails::Point& point : trail)
        line.points.push_back(moon ? input.layout.placeNear(host, point.position) : input.layout.place(point.position));
}

/// A trial's state at a moment that it covers, with the trail that led there.
std::optional<Snapshot> trialAt(const Trial& trial, const SceneInput& input, Trails& trails,
                                const std::vector<Index>& rows) {
    const double now = input.snapshot.time;
    const auto after = std::ranges::adjacent_find(
        trial.samples, [&](const Snapshot& a, const Snapshot& b) { return (now - a.time) * (b.time - now) >= 0; });
    if (after == trial.samples.end())
        return std::nullopt;
    const Snapshot &from = *after, &to = *(after + 1);
    if (from.state.size() != input.snapshot.state.size() || to.state.size() != from.state.size())
        return std::nullopt;
    Snapshot moment = now - from.time < to.time - now ? from : to;
    if (moment.cloth)
        return moment;
    moment.time = now;
    for (const Index row : input.cast.featured)
        moment.state.set(row, motionBetween(from, to, input.cast.hosts, row, now));
    const FrameRule rule(input.view, *moment.scenario);
    for (auto sample = after - std::min<std::ptrdiff_t>(after - trial.samples.begin(), 12); sample <= after; ++sample)
        if (sample->state.size() == from.state.size())
            trails.add({SnapshotPtr(), &*sample}, input.cast.hosts, rows, rule, 0.3);
    trails.add(std::make_shared<Snapshot>(moment), input.cast.hosts, rows, rule, 0.3);
    return moment;
}

} // namespace

void addTrails(const SceneInput& input, const Trails& trails, Scene& scene) {
    for (const Index row : input.cast.trailed)
        if (const auto* trail = trails.of(input.snapshot.scenario->bodies[row].id); trail && trail->size() > 1)
            addTrail(input, *trail, row, faded(input.cast.colours[row], row == input.selected ? 1 : 0.75F), scene);
}

void addArrow(Scene& scene, const Vec3& from, const Vec3& to, const Rgba& colour) {
    const double head =
        std::min(9 * scene.camera.pixelAt(std::abs(scene.camera.toView(to).z())), (to - from).norm() / 2);
    const Vec3 back = head * (from - to).normalized(),
               side = 0.45 * head * back.cross(scene.camera.axes.col(2)).normalized();
    scene.lines.push_back({{from, to, to, to + back + side, to, to + back - side}, colour, 1.8F, false, true});
}

double arrowTimeFor(const SceneInput& input, const Camera& camera, Index row) {
    const Scenario& scenario = *input.snapshot.scenario;
    Index other = input.cast.hosts[row];
    if (other < 0 && input.cast.featured.size() > 1)
        other = input.cast.featured[input.cast.featured[0] == row ? 1 : 0];
    const double circular = other < 0
                                ? 0
                                : std::sqrt((scenario.gm(row) + scenario.gm(other)) /
                                            (input.snapshot.state[row] - input.snapshot.state[other]).position.norm());
    const double usual = std::isnormal(circular) ? circular : camera.distance / (20 * input.view.speed);
    return 70 * camera.pixelAt(std::abs(camera.toView(input.layout.position(row)).z())) / usual;
}

void addOrbitsAndArrows(const SceneInput& input, Scene& scene) {
    const Snapshot& snapshot = input.snapshot;
    const Mat3 turn = input.layout.frame().axes.transpose();
    for (std::size_t k = 0; k < std::min<std::size_t>(scene.markers.size(), 80); ++k) {
        const Index row = scene.markers[k].row, host = input.cast.hosts[row];
        const Vec3 at = scene.markers[k].position;
        const Focus focus = focusOf(snapshot, host, row);
        const Motion relative = snapshot.state[row] - focus.motion;
        if (input.view.orbits && host >= 0) {
            Line& line = scene.lines.emplace_back(Line{{}, faded(input.cast.colours[row], 0.45F), 1});
            const Vec3 shift = focus.motion.position - snapshot.state[host].position;
            for (const Vec3& offset : osculatingPath(relative, muAbout(focus, *snapshot.scenario, row)))
                line.points.push_back(input.layout.placeNear(host, turn * (shift + offset)));
        }
        if (input.view.velocities)
            addArrow(scene, at, at + arrowTimeFor(input, scene.camera, row) * (turn * relative.velocity),
                     {0.45F, 0.95F, 0.6F, 0.9F});
        if (input.view.forces) { // pulls span many decades, so the arrow gives the direction alone
            const double length =
                scene.markers[k].radius + 40 * scene.camera.pixelAt(std::abs(scene.camera.toView(at).z()));
            addArrow(scene, at, at + length * (turn * pullOn(snapshot, row)).normalized(), {1, 0.6F, 0.25F, 0.9F});
        }
    }
}

void addGhosts(const SceneInput& input, const Comparison& comparison, Scene& scene) {
    std::vector<Index> rows = input.cast.trailed;
    rows.resize(std::min<std::size_t>(rows.size(), 12));
    const std::vector<QColor> colours = methodColours(comparison);
    for (std::size_t k = 0; k < comparison.trials.size(); ++k) {
        Trails trails;
        const std::optional<Snapshot> ghost = trialAt(comparison.trials[k], input, trails, rows);
        if (!ghost)
            continue;
        const Rgba colour = rgba(colours[k].lighter(135), 0.9);
        const Layout layout(*ghost, input.cast, input.view);
        if (ghost->cloth) {
            for (Index row = 0; row < ghost->state.size(); ++row)
                scene.dots.push_back({layout.position(row), colour, 2.5F});
            continue;
        }
        for (const Index row : input.cast.trailed) {
            const Vec3 real = input.layout.position(row); // a ghost that has not strayed would only hide its body
            if ((layout.position(row) - real).norm() >
                5 * scene.camera.pixelAt(std::abs(scene.camera.toView(real).z())))
                scene.dots.push_back({layout.position(row), colour, 8});
            if (const auto* trail = trails.of(ghost->scenario->bodies[row].id); trail && trail->size() > 1)
                addTrail({*ghost, input.view, input.cast, layout, input.assets, -1}, *trail, row, colour, scene);
        }
        if (!scene.captions.contains(Ui::tr("Ghosts show the compared methods")))
            scene.captions << Ui::tr("Ghosts show the compared methods");
    }
}

} // namespace orrery
