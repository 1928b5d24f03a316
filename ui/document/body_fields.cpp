#include "ui/document/body_fields.h"

#include "core/analysis/conic.h"
#include "core/model/properties.h"
#include "ui/document/formatting.h"

namespace orrery {
namespace {

BodyField ownField(const Property<Body>& property) {
    return {property, BodyField::Role::own,
            [&property](const ShownBody& body) -> Value {
                if (!body.snapshot.cloth)
                    return property.get(body.snapshot.scenario->bodies[body.row]);
                return property.key == "name"   ? Value(body.snapshot.nameAt(body.row))
                       : property.key == "mass" ? Value(body.snapshot.massAt(body.row))
                                                : property.standard;
            },
            property.set};
}

BodyField componentField(const std::string& key, const char* of, Vec3 Motion::*part, int axis) {
    PropertyInfo info = propertyNamed(bodyProperties(), of);
    info.key = info.label = key;
    info.kind = Kind::number;
    info.standard = 0.0;
    return {info, BodyField::Role::component,
            [=](const ShownBody& body) { return (body.snapshot.state[body.row].*part)[axis]; },
            [=](Body& body, const Value& value) { (body.motion.*part)[axis] = std::get<double>(value); }};
}

BodyField magnitudeField(const char* key, const QString& label, Dimension dimension, BodyField::Role role,
                         Vec3 Motion::*part) {
    return {
        {.key = key,
         .label = label.toStdString(),
         .help = Ui::tr("Relative to the body that this one orbits.").toStdString(),
         .dimension = dimension,
         .least = 0,
         .effect = Effect::placement,
         .standard = double{NAN}},
        role,
        [=](const ShownBody& body) { return body.hasHost() ? (body.relative().motion.*part).norm() : double{NAN}; }};
}

/// Round-off leaves an angle of 0 a little to either side.
double shownElement(const Property<Orbit>& element, const Orbit& orbit) {
    const double value = std::get<double>(element.get(orbit));
    return element.dimension == dimension::angle && (std::abs(value) < 1e-10 || std::abs(value - 360) < 1e-10) ? 0
                                                                                                               : value;
}

BodyField elementField(const Property<Orbit>& element) {
    BodyField field{.info = element,
                    .role = BodyField::Role::element,
                    .get =
                        [&element](const ShownBody& body) {
                            return body.hasHost() ? shownElement(element, body.orbit()) : double{NAN};
                        },
                    .element = &element};
    if (element.key == "i")
        field.info.least = 0; // a negative one would come back as another, with the node turned
    return field;
}

} // namespace

Orbit RelativeMotion::orbit(const Body& body) const {
    return withFreeAngles(timedOrbitOf(motion, mu, time),
                          body.typedOrbit ? OrbitAngles{body.typedOrbit->node, body.typedOrbit->peri} : OrbitAngles());
}

Orbit plainForm(const Orbit& full) {
    Orbit plain{.e = full.e, .i = full.i, .node = full.node, .peri = full.peri};
    if (full.e < 0.99)
        std::tie(plain.a, plain.meanAnomaly) = std::tie(full.a, full.meanAnomaly);
    else
        std::tie(plain.q, plain.trueAnomaly) = std::tie(full.q, full.trueAnomaly);
    return plain;
}

RelativeMotion ShownBody::relative() const {
    const Focus focus = m_foci.of(snapshot.scenario->bodies, snapshot.state, row);
    const Scenario& scenario = *snapshot.scenario;
    return {snapshot.state[row] - focus.motion,
            m_foci.gravitationalConstant() * (focus.mass + scenario.bodies[row].mass), snapshot.time};
}

const Orbit& ShownBody::orbit() const {
    if (!m_orbit)
        m_orbit = relative().orbit(snapshot.scenario->bodies[row]);
    return *m_orbit;
}

const std::vector<BodyField>& bodyFields() {
    static const std::vector<BodyField> all = [] {
        std::vector<BodyField> list;
        for (const auto& property : bodyProperties())
            if (property.effect != Effect::placement)
                list.push_back(ownField(property));
        for (int axis = 0; axis < 3; ++axis)
            list.push_back(componentField({"xyz"[axis]}, "position", &Motion::position, axis));
        for (int axis = 0; axis < 3; ++axis)
            list.push_back(componentField({'v', "xyz"[axis]}, "velocity", &Motion::velocity, axis));
        list.push_back(magnitudeField("distance", Ui::tr("Distance"), dimension::length, BodyField::Role::distance,
                                      &Motion::position));
        list.push_back(
            magnitudeField("speed", Ui::tr("Speed"), dimension::speed, BodyField::Role::speed, &Motion::velocity));
        for (const auto& element : orbitProperties())
            list.push_back(elementField(element));
        list.push_back(
            {{.key = "error",
              .label = Ui::tr("Position error").toStdString(),
              .help = Ui::tr("The run's estimate of how far the body is from the exact solution.").toStdString(),
              .dimension = dimension::length,
              .standard = double{NAN}},
             BodyField::Role::estimate,
             [](const ShownBody& body) {
                 return body.snapshot.errors.empty() ? double{NAN} : body.snapshot.errors[body.row];
             }});
        return list;
    }();
    return all;
}

const BodyField* findBodyField(std::string_view key) {
    const auto found =
        std::ranges::find_if(bodyFields(), [&](const BodyField& field) { return field.info.key == key; });
    return found == bodyFields().end() ? nullptr : &*found;
}

const BodyField& bodyField(std::string_view key) {
    return *findBodyField(key);
}

} // namespace orrery
