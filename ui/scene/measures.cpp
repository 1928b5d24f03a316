#include "ui/scene/scene_parts.h"

#include "core/analysis/quantities.h"
#include "core/orbits/kepler.h"

namespace orrery {
namespace {

/// The selected body's orbit, and where its points are drawn.
struct SelectedOrbit {
    Motion relative;
    double mu;
    std::function<Vec3(const Vec3&)> place;
};

std::optional<SelectedOrbit> selectedOrbit(const SceneInput& input, Scene& scene) {
    const Index row = input.selected, host = row < 0 ? -1 : input.appearance.hosts[row];
    if (host < 0) {
        scene.captions << Ui::tr("Select a body that orbits another");
        scene.captions.removeDuplicates();
        return std::nullopt;
    }
    const Focus focus = focusOf(input.snapshot, host, row);
    const Vec3 shift = focus.motion.position - input.snapshot.state[host].position;
    return SelectedOrbit{input.snapshot.state[row] - focus.motion, muAbout(focus, *input.snapshot.scenario, row),
                         [&input, host, shift](const Vec3& offset) {
                             return input.layout.placeNear(host,
                                                           input.layout.frame().axes.transpose() * (shift + offset));
                         }};
}

} // namespace

void addEllipse(const SceneInput& input, Scene& scene) {
    const auto orbit = selectedOrbit(input, scene);
    const auto apsides = orbit ? apsidesOf(orbit->relative, orbit->mu) : std::nullopt;
    if (!orbit || !apsides)
        return;
    const QColor ink(214, 226, 255), thread(255, 214, 130);
    Line outline{{}, rgba(ink, 0.85), 1.4F};
    for (const Vec3& offset : osculatingPath(orbit->relative, orbit->mu))
        outline.points.push_back(orbit->place(offset));
    scene.lines.push_back(std::move(outline));
    const auto length = [&](const Vec3& offset) { return input.shown(offset.norm(), dimension::length); };
    scene.annotations.push_back(
        {orbit->place(apsides->periapsis), Ui::tr("Periapsis %1").arg(length(apsides->periapsis)), ink});
    if (!apsides->apoapsis || !apsides->emptyFocus)
        return;
    const Vec3 &empty = *apsides->emptyFocus, &body = orbit->relative.position;
    scene.annotations.push_back(
        {orbit->place(*apsides->apoapsis), Ui::tr("Apoapsis %1").arg(length(*apsides->apoapsis)), ink});
    scene.annotations.push_back({orbit->place(empty), Ui::tr("Empty focus"), thread});
    scene.annotations.push_back({orbit->place(Vec3::Zero()), {}, thread});
    scene.lines.push_back({{orbit->place(apsides->periapsis), orbit->place(*apsides->apoapsis)}, rgba(ink, 0.3), 1});
    if (input.view.areas || input.view.compressed)
        return;
    scene.lines.push_back(
        {{orbit->place(Vec3::Zero()), orbit->place(body), orbit->place(empty)}, rgba(thread, 0.7), 1.2F});
    scene.key.push_back({Ui::tr("To the foci: %1 + %2 = %3")
                             .arg(length(body), length(body - empty),
                                  input.shown(body.norm() + (body - empty).norm(), dimension::length)),
                         thread});
}

void addSweptAreas(const SceneInput& input, const ShownUnits& units, Scene& scene) {
    const auto orbit = selectedOrbit(input, scene);
    if (!orbit)
        return;
    const std::vector<Sector> sectors = equalTimeSectors(orbit->relative, orbit->mu, input.view.sectors);
    if (sectors.empty()) {
        scene.captions << Ui::tr("An open orbit has no period to divide");
        return;
    }
    const Units& own = input.snapshot.scenario->units;
    const QString unit = own.isDimensionless() ? QString() : u' ' + qs(units.length) + u'²';
    const Vec3 focus = orbit->place(Vec3::Zero()), up = Vec3::UnitZ();
    Mesh fill{{}, up, false, true};
    Line spokes{{}, {0.7F, 0.8F, 1, 0.5F}, 1, false, true};
    for (std::size_t k = 0; k < sectors.size(); ++k) {
        const Sector& sector = sectors[k];
        const Rgba colour = rgba(sector.holdsBody ? QColor(150, 96, 24)
                                 : k % 2 == 0     ? QColor(26, 58, 104)
                                                  : QColor(16, 34, 66));
        for (std::size_t point = 1; point < sector.arc.size(); ++point)
            for (const Vec3& corner : {focus, orbit->place(sector.arc[point - 1]), orbit->place(sector.arc[point])})
                fill.corners.push_back({corner, up, colour});
        spokes.points.insert(spokes.points.end(), {focus, orbit->place(sector.arc.front())});
        scene.annotations.push_back({orbit->place(0.72 * sector.arc[sector.arc.size() / 2]),
                                     shownNumber(sector.area * squared(units.factor(dimension::length, own)), 3) + unit,
                                     Qt::white, Annotation::Style::centred});
    }
    spokes.points.insert(spokes.points.end(), {focus, orbit->place(orbit->relative.position)});
    scene.meshes.push_back(std::move(fill));
    scene.lines.push_back(std::move(spokes));
    scene.captions << Ui::tr("Each sector is swept in %1")
                          .arg(input.shown(orbitalPeriod(orbit->relative, orbit->mu) / input.view.sectors,
                                           dimension::time));
}

void addRuler(const SceneInput& input, const std::array<Vec3, 2>& ends, Scene& scene) {
    const QColor yellow(255, 232, 110);
    scene.lines.push_back({{ends[0], ends[1]}, rgba(yellow), 2});
    scene.annotations.insert(
        scene.annotations.begin(), // the first is the first to be given room
        {{ends[0] + 0.7 * (ends[1] - ends[0]), input.shown((ends[1] - ends[0]).norm(), dimension::length), yellow,
          Annotation::Style::beside},
         {ends[0], {}, yellow},
         {ends[1], {}, yellow}});
}

} // namespace orrery
