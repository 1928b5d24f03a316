#include "ui/scene/scene_parts.h"

#include "core/analysis/quantities.h"
#include "ui/scene/method_colours.h"

namespace orrery {
namespace {

Rgba faded(Rgba colour, float opacity) {
    colour.w() = opacity;
    return colour;
}

void addTrail(const SceneInput& input, const Trails::Trail& trail, Index row, const Rgba& colour, Scene& scene) {
    const bool moon = trail.centre != 0;
    const Index host = moon ? input.snapshot.scenario->bodies.find(trail.centre) : input.appearance.hosts[row];
    if (moon && host < 0)
        return;
    const double pixel = scene.camera.pixelAt(std::abs(scene.camera.toView(input.layout.position(row)).z()));
    if (moon && (input.layout.position(row) - input.layout.position(host)).norm() < 4 * pixel)
        return;
    // From close by, the trail of the body that is followed is only a line through it.
    if (host >= 0 && input.snapshot.nameAt(row) == input.view.follow &&
        30 * scene.camera.distance < (input.layout.position(row) - input.layout.position(host)).norm())
        return;
    Line& line = scene.lines.emplace_back(Line{{}, colour, 1.5F, true});
    const double heading = trail.back().time - trail.front().time;
    for (const Trails::Point& point : trail) {
        if ((point.time - input.snapshot.time) * heading > 0) { // the view is gliding toward the trail's end
            line.points.push_back(input.layout.position(row));
            break;
        }
        line.points.push_back(moon ? input.layout.placeNear(host, point.position) : input.layout.place(point.position));
    }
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
    if (from.cloth || from.time == to.time)
        return now - from.time < to.time - now ? from : to;
    const Snapshot moment = sketchBetween(from, to, input.appearance.hosts, input.appearance.featured, now);
    const FrameRule rule(input.view, *moment.scenario);
    for (auto sample = after - std::min<std::ptrdiff_t>(after - trial.samples.begin(), 12); sample <= after; ++sample)
        if (sample->state.size() == from.state.size())
            trails.add({SnapshotPtr(), &*sample}, input.appearance.hosts, rows, rule, 0.3);
    trails.add(std::make_shared<Snapshot>(moment), input.appearance.hosts, rows, rule, 0.3);
    return moment;
}

} // namespace

void addTrails(const SceneInput& input, const Trails& trails, Scene& scene) {
    for (const Index row : input.appearance.trailed)
        if (const auto* trail = trails.of(input.snapshot.scenario->bodies[row].id); trail && trail->size() > 1)
            addTrail(input, *trail, row, faded(input.appearance.colours[row], row == input.selected ? 1 : 0.75F),
                     scene);
}

void addOrbits(const SceneInput& input, Scene& scene) {
    const Snapshot& snapshot = input.snapshot;
    const Mat3 turn = input.layout.frame().axes.transpose();
    for (std::size_t k = 0; k < std::min<std::size_t>(scene.markers.size(), 80); ++k) {
        const Index row = scene.markers[k].row, host = input.appearance.hosts[row];
        if (host < 0)
            continue;
        const Focus focus = focusOf(snapshot, host, row);
        Line& line = scene.lines.emplace_back(Line{{}, faded(input.appearance.colours[row], 0.45F), 1});
        const Vec3 shift = focus.motion.position - snapshot.state[host].position;
        for (const Vec3& offset :
             osculatingPath(snapshot.state[row] - focus.motion, muAbout(focus, *snapshot.scenario, row)))
            line.points.push_back(input.layout.placeNear(host, turn * (shift + offset)));
    }
}

void addGhosts(const SceneInput& input, const Comparison& comparison, Scene& scene) {
    std::vector<Index> rows = input.appearance.trailed;
    rows.resize(std::min<std::size_t>(rows.size(), 12));
    for (const Trial& trial : comparison.trials) {
        Trails trails;
        const std::optional<Snapshot> ghost = trialAt(trial, input, trails, rows);
        if (!ghost)
            continue;
        const QColor tint = methodColour(trial.settings.method).lighter(135);
        const Rgba colour = rgba(tint, 0.9);
        const SceneLayout layout(*ghost, input.appearance, FrameRule(input.view, *ghost->scenario).at(*ghost),
                                 input.view.compressed);
        const QString method = methodName(trial.settings.method, *ghost->scenario);
        scene.key.push_back({method, tint});
        if (ghost->cloth) {
            for (Index row = 0; row < ghost->state.size(); ++row)
                scene.dots.push_back({layout.position(row), colour, 2.5F});
            continue;
        }
        for (const Index row : input.appearance.trailed) {
            const Vec3 real = input.layout.position(row); // a ghost that has not strayed would only hide its body
            if ((layout.position(row) - real).norm() > 5 * scene.camera.pixelNear(real)) {
                scene.dots.push_back({layout.position(row), colour, 8});
                if (std::ranges::count(rows, row) > 0)
                    scene.annotations.push_back({layout.position(row), method, tint, Annotation::Style::beside});
            }
            if (const auto* trail = trails.of(ghost->scenario->bodies[row].id); trail && trail->size() > 1)
                addTrail({*ghost, input.view, input.appearance, layout, input.assets, -1}, *trail, row, colour, scene);
        }
        if (!scene.captions.contains(Ui::tr("Ghosts show the compared methods")))
            scene.captions << Ui::tr("Ghosts show the compared methods");
    }
}

} // namespace orrery
