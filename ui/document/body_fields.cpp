#include "ui/document/body_fields.h"

#include "core/analysis/companions.h"
#include "core/analysis/quantities.h"
#include "core/model/properties.h"
#include "core/orbits/kepler.h"
#include "ui/document/formatting.h"

namespace orrery {
namespace {

/// A body's motion about its focus.
struct Relative {
    Motion motion;
    double mu, time;

    Orbit orbit(const OrbitAngles& angles) const { return withFreeAngles(timedOrbitOf(motion, mu, time), angles); }
    bool isBound() const { return std::isfinite(orbitalPeriod(motion, mu)); }
    /// A circle through the same place, in the same plane if `keepPlane`.
    Motion circling(bool keepPlane) const {
        const Vec3 along = motion.position.cross(motion.velocity).cross(motion.position);
        const Vec3 level = circularVelocity(motion.position, mu);
        return {motion.position, keepPlane && along.norm() > 0 ? Vec3(level.norm() * along.normalized()) : level};
    }
};

Focus focusIn(const Scenario& scenario, Index host, Index row) {
    const auto motionOf = [&](Index other) { return scenario.bodies[other].motion; };
    return scenario.bodies[row].look().about.empty() ? focusOf(scenario.bodies, motionOf, host, motionOf(row).position)
                                                     : statedFocus(scenario.bodies, motionOf, host, row);
}

Relative relativeIn(const Scenario& scenario, Index host, Index row) {
    const Focus focus = focusIn(scenario, host, row);
    return {scenario.bodies[row].motion - focus.motion, muAbout(focus, scenario, row), scenario.time};
}

/// Whether the body goes round its host, and does not merely name it.
bool isHeld(const Scenario& scenario, Index host, Index row) {
    const Relative relative = relativeIn(scenario, host, row);
    return relative.isBound() && (!scenario.bodies[row].look().about.empty() ||
                                  relative.motion.position.norm() < hillRadiusOf(scenario, host));
}

void noteIfLoose(const EditedBody& body) {
    const BodyList& bodies = body.scenario.bodies;
    const Index host = hostOf(body.scenario, body.row);
    if (host < 0)
        return;
    const QString name = shownName(bodies[body.row].name), parent = shownName(bodies[host].name);
    if (!isHeld(body.scenario, host, body.row))
        body.notes << Ui::tr("%1 is too fast or too far out to stay with %2.").arg(name, parent);
    else if (const Relative relative = relativeIn(body.scenario, host, body.row);
             conicShape(relative.motion, relative.mu).periapsis < bodies[host].radius)
        body.notes << Ui::tr("The orbit of %1 passes through %2.").arg(name, parent);
}

void setOwn(const Property<Body>& property, const EditedBody& body, const Value& value) {
    BodyList& bodies = body.scenario.bodies;
    if (property.key == "name")
        return renameBody(body.scenario, body.row, std::get<std::string>(value));
    property.set(bodies.edit(body.row), value);
    if (property.key == "about")
        rowsAbout(bodies, body.row); // refuses unknown names
    if (property.key == "parent") {
        validateFamily(bodies);
        noteIfLoose(body);
    }
}

BodyField ownField(const Property<Body>& property) {
    return {property,
            [&property](const ShownBody& body) -> Value {
                if (!body.snapshot.cloth)
                    return property.get(body.snapshot.scenario->bodies[body.row]);
                return property.key == "name"   ? Value(body.snapshot.nameAt(body.row))
                       : property.key == "mass" ? Value(body.snapshot.massAt(body.row))
                                                : property.standard;
            },
            [&property](const EditedBody& body, const Value& value) { setOwn(property, body, value); }};
}

BodyField componentField(const std::string& key, const char* of, Vec3 Motion::*part, int axis) {
    PropertyInfo info = propertyNamed(bodyProperties(), of);
    info.key = info.label = key;
    info.kind = Kind::number;
    return {info, [=](const ShownBody& body) { return (body.snapshot.state[body.row].*part)[axis]; },
            [=](const EditedBody& body, const Value& value) {
                Motion motion = body.scenario.bodies[body.row].motion;
                (motion.*part)[axis] = std::get<double>(value);
                placeBody(body.scenario, body.row, motion);
            }};
}

using Measure = std::function<double(const Relative&, const OrbitAngles&)>;
/// Gives the motion that has another value of a figure. `held` is how the body stood before.
using Reshape = std::function<Motion(const EditedBody&, Relative, bool held, double value)>;

bool isSame(const PropertyInfo& info, double got, double wanted, const Relative& relative) {
    if (info.dimension == dimension::angle)
        return std::abs(std::remainder(got - wanted, 360)) < 1e-4;
    if (const double period = orbitalPeriod(relative.motion, relative.mu); info.isMoment && std::isfinite(period))
        return std::abs(std::remainder(got - wanted, period)) < 1e-6 * period;
    return std::abs(got - wanted) <= 1e-6 * std::abs(wanted) + (info.dimension == dimension::none ? 1e-8 : 0);
}

/// A figure that the body is to have.
struct Target {
    const PropertyInfo& info;
    Measure measure;
    double value;
};

void setRelative(const EditedBody& body, const std::vector<Target>& targets,
                 const std::function<Motion(Relative, bool held)>& reshape) {
    Scenario& scenario = body.scenario;
    const Index host = hostOf(scenario, body.row);
    if (host < 0)
        throw Error(Ui::tr("%1 orbits nothing. Give it a parent, or edit its state vector.")
                        .arg(shownName(scenario.bodies[body.row].name))
                        .toStdString());
    // A move into or out of a binary changes the focus, and with it the figure; a second round settles that.
    for (int round = 0;; ++round) {
        const Motion motion = reshape(relativeIn(scenario, host, body.row), isHeld(scenario, host, body.row));
        placeBody(scenario, body.row, focusIn(scenario, host, body.row).motion + motion);
        const Relative now = relativeIn(scenario, host, body.row);
        const auto missed = std::ranges::find_if_not(targets, [&](const Target& target) {
            return isSame(target.info, target.measure(now, body.angles), target.value, now);
        });
        if (missed == targets.end())
            return noteIfLoose(body);
        if (round == 2)
            throw Error(
                Ui::tr("this orbit cannot have that value; it would come out as %1.")
                    .arg(shownQuantity(missed->measure(now, body.angles), missed->info.dimension, scenario.units))
                    .toStdString());
    }
}

BodyField relativeField(const PropertyInfo& info, const Measure& measure, const Reshape& reshape) {
    return {info,
            [=](const ShownBody& body) {
                if (body.host < 0)
                    return double{NAN};
                const Snapshot& now = body.snapshot;
                const Focus focus = focusOf(now, body.host, body.row);
                return measure({now.state[body.row] - focus.motion, muAbout(focus, *now.scenario, body.row), now.time},
                               body.angles);
            },
            [=](const EditedBody& body, const Value& value) {
                const double number = std::get<double>(value);
                setRelative(body, {{info, measure, number}},
                            [&](const Relative& relative, bool held) { return reshape(body, relative, held, number); });
            }};
}

void noteCircle(const EditedBody& body) {
    body.notes << Ui::tr("%1 was put on a circular orbit, as its old velocity would have carried it away.")
                      .arg(shownName(body.scenario.bodies[body.row].name));
}

Motion withDistance(const EditedBody& body, Relative relative, bool held, double distance) {
    if (!(distance > 0))
        throw Error(Ui::tr("must be above 0.").toStdString());
    relative.motion.position = distance * relative.motion.position.normalized();
    if ((held && relative.isBound()) || !(relative.mu > 0))
        return relative.motion;
    noteCircle(body);
    return relative.circling(held);
}

Motion withSpeed(const EditedBody& /*body*/, Relative relative, bool /*held*/, double speed) {
    const Motion& motion = relative.motion;
    return {motion.position,
            speed * (motion.velocity.norm() > 0 ? motion.velocity : circularVelocity(motion.position, 1)).normalized()};
}

Motion withElements(const EditedBody& body, Relative relative, bool held, const ElementSet& elements) {
    const bool asksForEllipse = (elements[Element::a] > 0 || elements[Element::P] > 0) && !elements.has(Element::e) &&
                                !elements.has(Element::q);
    const bool straight = relative.motion.position.cross(relative.motion.velocity).norm() == 0;
    if ((asksForEllipse && !held) || straight) {
        relative.motion = relative.circling(false);
        noteCircle(body);
    }
    const OrbitContext context{relative.mu, relative.time};
    // The editor shows the mean anomaly, so that is the one that stays when the eccentricity changes.
    const ElementSet orbit = resolveElements(elements, context, relative.orbit(body.angles), Element::M);
    body.angles = {orbit[Element::node], orbit[Element::peri]};
    return motionFrom(orbit, context);
}

Measure measureOf(const Property<Orbit>& element) {
    return [&element](const Relative& relative, const OrbitAngles& angles) {
        return std::get<double>(element.get(relative.orbit(angles)));
    };
}

BodyField elementField(const Property<Orbit>& shown) {
    BodyField field = relativeField(shown, measureOf(shown), {});
    field.element = &propertyNamed(elementProperties(), shown.key);
    field.set = [element = field.element](const EditedBody& body, const Value& value) {
        ElementSet one;
        element->set(one, value);
        setElements(body, one);
    };
    if (shown.key == "i")
        field.info.least = 0; // a negative one would come back as another, with the node turned
    return field;
}

PropertyInfo magnitude(const char* key, const QString& label, Dimension dimension) {
    return {.key = key,
            .label = label.toStdString(),
            .help = Ui::tr("Relative to the body that this one orbits.").toStdString(),
            .dimension = dimension,
            .least = 0,
            .effect = Effect::placement};
}

} // namespace

void setElements(const EditedBody& body, const ElementSet& elements) {
    std::vector<Target> targets;
    for (const auto& shown : orbitProperties())
        if (const double value = std::get<double>(propertyNamed(elementProperties(), shown.key).get(elements));
            !std::isnan(value))
            targets.push_back({shown, measureOf(shown), value});
    setRelative(body, targets,
                [&](const Relative& relative, bool held) { return withElements(body, relative, held, elements); });
}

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
        list.push_back(relativeField(
            magnitude("distance", Ui::tr("Distance"), dimension::length),
            [](const Relative& relative, const OrbitAngles&) { return relative.motion.position.norm(); },
            withDistance));
        list.push_back(relativeField(
            magnitude("speed", Ui::tr("Speed"), dimension::speed),
            [](const Relative& relative, const OrbitAngles&) { return relative.motion.velocity.norm(); }, withSpeed));
        for (const auto& element : orbitProperties())
            list.push_back(elementField(element));
        return list;
    }();
    return all;
}

const BodyField& bodyField(std::string_view key) {
    return *std::ranges::find_if(bodyFields(), [&](const BodyField& field) { return field.info.key == key; });
}

} // namespace orrery
