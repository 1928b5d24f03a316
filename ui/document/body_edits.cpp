#include "ui/document/body_edits.h"

#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "core/orbits/elements.h"

#include <set>

namespace orrery {
namespace {

BodyField ownField(const Property<Body>& property) {
    return {property,
            [&property](const Snapshot& snapshot, Index row, Index) -> Value {
                if (!snapshot.cloth)
                    return property.get(snapshot.scenario->bodies[row]);
                return property.key == "name"   ? Value(snapshot.nameAt(row))
                       : property.key == "mass" ? Value(snapshot.massAt(row))
                                                : property.standard;
            },
            [&property](Scenario& scenario, Index row, const Value& value) {
                if (property.key == "name")
                    renameBody(scenario, row, std::get<std::string>(value));
                else
                    property.set(scenario.bodies.edit(row), value);
            }};
}

BodyField componentField(const std::string& key, const char* of, Vec3 Motion::*part, int axis) {
    PropertyInfo info = propertyNamed(bodyProperties(), of);
    info.key = info.label = key;
    info.kind = Kind::number;
    return {info, [=](const Snapshot& snapshot, Index row, Index) { return (snapshot.state[row].*part)[axis]; },
            [=](Scenario& scenario, Index row, const Value& value) {
                Motion motion = scenario.bodies[row].motion;
                (motion.*part)[axis] = std::get<double>(value);
                placeBody(scenario, row, motion);
            }};
}

/// A figure of the motion about the focus. `change` gives the motion that has another value of it.
BodyField relativeField(const PropertyInfo& info, const std::function<double(const Motion&, double)>& measure,
                        const std::function<Motion(Motion, double, double)>& change) {
    return {info,
            [=](const Snapshot& snapshot, Index row, Index host) {
                if (host < 0)
                    return double{NAN};
                const Focus focus = focusOf(snapshot, host, row);
                return measure(snapshot.state[row] - focus.motion, muAbout(focus, *snapshot.scenario, row));
            },
            [=](Scenario& scenario, Index row, const Value& value) {
                const Index host = hostOf(scenario.bodies, row);
                if (host < 0)
                    throw Error(Ui::tr("%1 orbits nothing. Give it a parent, or edit its state vector.")
                                    .arg(shownName(scenario.bodies[row].name))
                                    .toStdString());
                const Motion motion = scenario.bodies[row].motion;
                const Focus focus = focusOf(
                    scenario.bodies, [&](Index other) { return scenario.bodies[other].motion; }, host, motion.position);
                placeBody(scenario, row,
                          focus.motion +
                              change(motion - focus.motion, muAbout(focus, scenario, row), std::get<double>(value)));
            }};
}

BodyField magnitudeField(const char* key, const QString& label, Dimension dimension, Vec3 Motion::*part) {
    const PropertyInfo info{.key = key,
                            .label = label.toStdString(),
                            .help = Ui::tr("Relative to the body that this one orbits.").toStdString(),
                            .dimension = dimension,
                            .least = 0,
                            .effect = Effect::placement};
    return relativeField(
        info, [=](const Motion& motion, double) { return (motion.*part).norm(); },
        [=](Motion motion, double, double size) {
            motion.*part =
                size * ((motion.*part).norm() > 0 ? motion.*part : circularVelocity(motion.position, 1)).normalized();
            return motion;
        });
}

} // namespace

const std::vector<BodyField>& bodyFields() {
    static const std::vector<BodyField> all = [] {
        std::vector<BodyField> list;
        for (const auto& property : bodyProperties())
            if (property.effect != Effect::placement)
                list.push_back(ownField(property));
        for (int axis = 0; axis < 3; ++axis) {
            const std::string letter(1, "xyz"[axis]);
            list.push_back(componentField(letter, "position", &Motion::position, axis));
            list.push_back(componentField("v" + letter, "velocity", &Motion::velocity, axis));
        }
        list.push_back(magnitudeField("distance", Ui::tr("Distance"), dimension::length, &Motion::position));
        list.push_back(magnitudeField("speed", Ui::tr("Speed"), dimension::speed, &Motion::velocity));
        for (const auto& element : orbitProperties())
            if (!element.isMoment)
                list.push_back(relativeField(
                    element,
                    [&element](const Motion& motion, double mu) {
                        return std::get<double>(element.get(timedOrbitOf(motion, mu, 0)));
                    },
                    [&element](const Motion& motion, double mu, double value) {
                        return motionOn(withElement(orbitOf(motion, mu), element, value), mu);
                    }));
        return list;
    }();
    return all;
}

const BodyField& bodyField(std::string_view key) {
    return *std::ranges::find_if(bodyFields(), [&](const BodyField& field) { return field.info.key == key; });
}

void changeBodies(Document& document, const std::vector<FieldChange>& changes) {
    if (changes.empty())
        return;
    const Effect effect = std::ranges::max(changes, {}, [](const FieldChange& change) {
                              return change.field->info.effect;
                          }).field->info.effect;
    const QString title =
        changes.size() == 1 ? Ui::tr("Change %1").arg(qs(changes[0].field->info.label)) : Ui::tr("Change bodies");

    document.edit(title, effect, [&](Scenario& scenario) {
        for (const FieldChange& change : changes)
            if (const Index row = scenario.bodies.find(change.body); row >= 0)
                change.field->set(scenario, row, change.value);
    });
}

void moveBody(Document& document, BodyId id, const Motion& motion) {
    document.edit(Ui::tr("Move a body"), Effect::placement, [&](Scenario& scenario) {
        if (const Index row = scenario.bodies.find(id); row >= 0)
            placeBody(scenario, row, motion);
    });
}

void addBody(Document& document, Body body) {
    BodyId id = 0;
    document.edit(Ui::tr("Add a body"), Effect::placement,
                  [&](Scenario& scenario) { id = scenario.bodies.add(std::move(body)); });
    document.select({id});
}

void duplicateSelection(Document& document) {
    if (document.selection().empty() || document.settings().isCloth())
        return;
    std::vector<BodyId> copies;
    document.edit(Ui::tr("Duplicate"), Effect::placement, [&](Scenario& scenario) {
        const BodyList originals = scenario.bodies;
        const std::vector<Index> hosts = hostRows(originals);
        const auto taken = originals.rowsByName();
        for (const BodyId id : document.selection()) {
            const Index row = originals.find(id);
            if (row < 0)
                continue;
            Body copy = originals[row];
            int number = 2;
            while (taken.contains(copy.name + " (" + std::to_string(number) + ")"))
                ++number;
            copy.name += " (" + std::to_string(number) + ")";
            // A copy goes further round the same orbit, so that the two are not in one place.
            const Motion centre = hosts[row] < 0 ? Motion() : originals[hosts[row]].motion,
                         relative = copy.motion - centre;
            const Vec3 normal = relative.position.cross(relative.velocity);
            const Eigen::AngleAxisd turn(2.4 * (number - 1), normal.norm() > 0 ? normal.normalized() : Vec3::UnitZ());
            copy.motion =
                hosts[row] < 0
                    ? newBodyAt(scenario, copy.motion.position +
                                              Vec3::UnitX() *
                                                  std::max({20 * copy.radius, extentOf(originals.state()) / 4, 1.0}) *
                                                  (number - 1))
                          .motion
                    : centre + Motion{turn * relative.position, turn * relative.velocity};
            copies.push_back(scenario.bodies.add(std::move(copy)));
        }
    });
    document.select(copies);
}

void deleteSelection(Document& document) {
    if (document.selection().empty() || document.settings().isCloth())
        return;
    const std::set<BodyId> doomed(document.selection().begin(), document.selection().end());
    document.edit(Ui::tr("Delete"), Effect::physics, [&](Scenario& scenario) {
        std::vector<bool> flagged;
        for (const Body& body : scenario.bodies)
            flagged.push_back(doomed.contains(body.id));
        removeBodies(scenario, flagged);
    });
    document.select({});
}

void replaceBodies(Document& document, const QString& title, const Scenario& result, int revision) {
    if (revision != document.revision())
        throw Error(Ui::tr("The scenario changed in the meantime, so nothing was added. Try again.").toStdString());
    document.edit(title, Effect::placement, [&](Scenario& scenario) {
        if (scenario.bodies.empty())
            scenario.nbody().forces.softening = result.nbody().forces.softening;
        scenario.bodies = result.bodies;
        scenario.epoch = result.epoch;
        scenario.time = result.time;
    });
}

Body newBodyAt(const Scenario& present, const Vec3& position) {
    const Units& units = present.units;
    const auto inUnits = [&](const char* real, double plain, Dimension of) {
        return units.isDimensionless() ? plain : parseQuantity(real, of, units);
    };
    const Index host = dominantBodyAt(present.bodies, present.bodies.state(), position);
    Body body;
    body.motion.position = position;
    body.name = present.bodies.freeName((host < 0 ? Ui::tr("Star") : Ui::tr("Planet")).toStdString());
    body.mass = host < 0 ? inUnits("1 Msun", 1, dimension::mass)
                         : std::min(inUnits("1 Mearth", 1e-3, dimension::mass), 1e-3 * present.bodies[host].mass);
    body.radius = host < 0 ? inUnits("1 Rsun", 0.05, dimension::length)
                           : inUnits("1 Rearth", 0.02, dimension::length) *
                                 std::cbrt(body.mass / inUnits("1 Mearth", 1e-3, dimension::mass));
    if (host < 0)
        return body;
    body.parent = present.bodies[host].name;
    body.motion.velocity = circlingVelocity(present, host, body);
    return body;
}

Body newOuterBody(const Document& document) {
    const Scenario present = document.present();
    if (present.bodies.empty())
        return newBodyAt(present, Vec3::Zero());
    const Vec3 centre = present.bodies[present.bodies.heaviest()].motion.position;
    double reach = 0;
    for (const Body& body : present.bodies)
        reach = std::max(reach, (body.motion.position - centre).norm());
    if (const Index row = document.selection().empty() ? -1 : present.bodies.find(document.selection()[0]);
        row >= 0 && present.bodies[row].motion.position != centre)
        reach = (present.bodies[row].motion.position - centre).norm();
    const double distance = reach > 0                         ? (present.bodies.size() == 2 ? 4 : 1.3) * reach
                            : present.units.isDimensionless() ? 1
                                                              : si::au / present.units.inSi(dimension::length);
    return newBodyAt(present,
                     centre + Eigen::AngleAxisd(2.4 * static_cast<double>(present.bodies.size() - 1), Vec3::UnitZ()) *
                                  Vec3(distance, 0, 0));
}

} // namespace orrery
