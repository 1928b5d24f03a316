#include "ui/scene/scene_parts.h"

#include "core/analysis/quantities.h"

#include <span>

namespace orrery {
namespace {

const QColor velocityColour(115, 242, 153), forceColour(255, 153, 64);

/// The nearest of 1, 2 and 5 times a power of ten, in the unit in which it will be shown.
double roundValue(double value, Dimension dimension, const Units& units) {
    if (!std::isnormal(value))
        return 1;
    const double shown = readable(value, dimension, units).value,
                 decade = std::pow(10.0, std::floor(std::log10(shown)));
    const double leading = shown / decade;
    return value / leading * (leading < 1.4 ? 1 : leading < 3.2 ? 2 : leading < 7 ? 5 : 10);
}

QColor termColour(std::size_t term) {
    constexpr std::array<QRgb, 4> colours{0x6ec6ff, 0xff8ad8, 0xfff06e, 0xc3a6ff};
    return colours[term % colours.size()];
}

/// Forces are in newtons, whatever the scenario's units.
double factorToShown(Dimension dimension, const Units& units) {
    return ShownUnits().factor(dimension, units);
}

QString shownForce(double value, Dimension dimension, const Units& units) {
    return (shownNumber(value * factorToShown(dimension, units), 3) + u' ' + qs(ShownUnits().symbol(dimension, units)))
        .trimmed();
}

void addForces(const SceneInput& input, const ArrowScale& scale, std::span<const Marker> markers, Scene& scene) {
    const Snapshot& snapshot = input.snapshot;
    const Units& units = snapshot.scenario->units;
    const Dimension dimension = scale.perMass ? dimension::acceleration : dimension::force;
    const Mat3 stretch = ArrowScale::pixels * scene.camera.pixelAt(scene.camera.distance) / scale.force *
                         input.layout.frame().axes.transpose();
    const std::vector<ForceShare> shares = forceShares(snapshot);
    const auto weight = [&](Index row) { return scale.perMass ? 1 : snapshot.massAt(row); };
    const double longest = scene.camera.size.height() * scene.camera.pixelAt(scene.camera.distance);
    bool leftOut = false;
    for (const Marker& marker : markers) {
        const auto draw = [&](const Vec3& acceleration, const QColor& colour) {
            // Beside a comet's force, a planet's would only be a line across the view.
            const Vec3 arrow = weight(marker.row) * (stretch * acceleration);
            if (marker.row == input.selected || arrow.norm() < longest)
                addArrow(scene, marker.position, marker.position + arrow, rgba(colour));
            else
                leftOut = true;
        };
        draw(accelerationOf(snapshot, marker.row, shares), forceColour);
        for (std::size_t term = 0; term < shares.size(); ++term)
            draw(shares[term].acceleration.row(marker.row), termColour(term));
    }
    if (leftOut)
        scene.captions << Ui::tr("Force arrows longer than the view are left out");
    scene.key.push_back({(scale.perMass ? Ui::tr("Acceleration %1") : Ui::tr("Force %1"))
                             .arg(shownForce(scale.force, dimension, units)),
                         forceColour, ArrowScale::pixels});
    // A term's arrow is mostly too short to see, so the key gives its size for the selected body.
    for (std::size_t term = 0; term < shares.size(); ++term) {
        QString text = qs(shares[term].label);
        if (input.selected >= 0)
            text = Ui::tr("%1 on %2: %3")
                       .arg(text, shownName(excerpt(snapshot.nameAt(input.selected))),
                            shownForce(weight(input.selected) * shares[term].acceleration.row(input.selected).norm(),
                                       dimension, units));
        scene.key.push_back({text, termColour(term)});
    }
}

} // namespace

void addArrow(Scene& scene, const Vec3& from, const Vec3& to, const Rgba& colour) {
    if (!((to - from).norm() > scene.camera.pixelNear(from)))
        return;
    const double head =
        std::min(9 * scene.camera.pixelAt(std::abs(scene.camera.toView(to).z())), (to - from).norm() / 2);
    const Vec3 back = head * (from - to).normalized(),
               side = 0.45 * head * back.cross(scene.camera.axes.col(2)).normalized();
    scene.lines.push_back({{from, to, to, to + back + side, to, to + back - side}, colour, 1.8F, false, true});
}

double handleTimeFor(const SceneInput& input, const Camera& camera, Index row) {
    const Scenario& scenario = *input.snapshot.scenario;
    Index other = input.appearance.hosts[row];
    if (other < 0 && input.appearance.featured.size() > 1)
        other = input.appearance.featured[input.appearance.featured[0] == row ? 1 : 0];
    const double circular = other < 0
                                ? 0
                                : std::sqrt((scenario.gm(row) + scenario.gm(other)) /
                                            (input.snapshot.state[row] - input.snapshot.state[other]).position.norm());
    const double usual = std::isnormal(circular) ? circular : camera.distance / (20 * input.view.speed);
    return 70 * camera.pixelAt(std::abs(camera.toView(input.layout.position(row)).z())) / usual;
}

/// From the mean motion of the selected body, or else of the heaviest that orbits another.
ArrowScale::ArrowScale(const SceneInput& input) {
    const Snapshot& snapshot = input.snapshot;
    const std::vector<Index>&hosts = input.appearance.hosts, &featured = input.appearance.featured;
    const auto orbiting = std::ranges::find_if(featured, [&](Index row) { return hosts[row] >= 0; });
    const Index row = input.selected >= 0 && hosts[input.selected] >= 0 ? input.selected
                      : orbiting == featured.end()                      ? -1
                                                                        : *orbiting;
    if (row < 0)
        return;
    const Units& units = snapshot.scenario->units;
    const Focus focus = focusOf(snapshot, hosts[row], row);
    const Motion relative = snapshot.state[row] - focus.motion;
    const double mu = muAbout(focus, *snapshot.scenario, row), r = relative.position.norm();
    const double axis = orbitOf(relative, mu).a.value_or(r),
                 size = std::sqrt(r * (axis > 0 && axis < 10 * r ? axis : r));
    perMass = snapshot.massAt(row) == 0;
    speed = roundValue(mu > 0 ? std::sqrt(mu / size) : relative.velocity.norm(), dimension::speed, units);
    const double shown = factorToShown(perMass ? dimension::acceleration : dimension::force, units);
    const double pull = accelerationOf(snapshot, row, forceShares(snapshot)).norm() * squared(r / size);
    force = roundValue(shown * pull * (perMass ? 1 : snapshot.massAt(row)), dimension::none, units) / shown;
}

void addArrows(const SceneInput& input, const ArrowScale& scale, Scene& scene) {
    const auto markers =
        std::span(scene.markers)
            .first(std::min<std::size_t>(scene.markers.size(), input.snapshot.state.size() > 20'000 ? 12 : 80));
    if (input.view.velocities) {
        const Mat3 stretch = scale.timeFor(scene.camera) * input.layout.frame().axes.transpose();
        for (const Marker& marker : markers) {
            const Motion focus = focusOf(input.snapshot, input.appearance.hosts[marker.row], marker.row).motion;
            addArrow(scene, marker.position,
                     marker.position + stretch * (input.snapshot.state[marker.row] - focus).velocity,
                     rgba(velocityColour));
        }
        scene.key.push_back({Ui::tr("Velocity %1").arg(input.shown(scale.speed, dimension::speed, 3)), velocityColour,
                             ArrowScale::pixels});
    }
    if (input.view.forces)
        addForces(input, scale, markers, scene);
}

} // namespace orrery
