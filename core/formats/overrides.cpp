#include "core/formats/overrides.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"
#include "core/orbits/generators.h"

namespace orrery {
namespace {

/// Sets the field that `key` names, or one component of it. False if there is none.
bool setField(const std::vector<BoundProperty>& fields, std::string_view key, const std::string& text,
              const Scenario& scenario) {
    for (const BoundProperty& field : fields) {
        if (key == field.info->key) {
            field.set(field.info->parse(text, scenario));
            return true;
        }
        const std::size_t axis = key.empty() ? std::string_view::npos : std::string_view("xyz012").find(key.back());
        if (field.info->kind != Kind::vector || axis == std::string_view::npos ||
            key != field.info->key + "." + key.back())
            continue;
        Vec3 vector = std::get<Vec3>(field.get());
        vector[static_cast<Index>(axis % 3)] = parseQuantity(text, field.info->dimension, scenario.units);
        field.set(field.info->checked(vector));
        return true;
    }
    return false;
}

std::vector<BoundProperty> bodyFieldsOf(Body& body, const Scenario& scenario) {
    std::vector<BoundProperty> fields = fieldsOf(body, bodyProperties());
    const double g = scenario.units.gravitationalConstant();
    fields.push_back({&gmProperty(), [&body, g] { return g * body.mass; },
                      [&body, g](const Value& gm) { body.mass = std::get<double>(gm) / g; }});
    return fields;
}

void changeElement(Scenario& scenario, Index row, std::string_view key, const std::string& text) {
    const auto& element = propertyNamed(orbitProperties(), key);
    const BodyList& bodies = scenario.bodies;
    const Focus focus = statedFocus(
        bodies, [&](Index other) { return bodies[other].motion; }, hostOf(scenario, row), row);
    if (focus.mass == 0)
        throw Error(Core::tr("an orbit needs a parent with mass."));
    const double mu = scenario.units.gravitationalConstant() * (focus.mass + bodies[row].mass);
    const Orbit orbit = withElement(orbitOf(bodies[row].motion - focus.motion, mu), element,
                                    std::get<double>(element.parse(text, scenario)));
    placeBody(scenario, row, focus.motion + motionOn(orbit, mu, scenario.time));
}

/// `rest` is a name, which may hold dots, and then a key.
void changeBody(Scenario& scenario, std::string_view rest, const std::string& text) {
    for (std::size_t dot = rest.rfind('.'); dot != std::string_view::npos && dot > 0; dot = rest.rfind('.', dot - 1)) {
        const Index row = scenario.bodies.find(rest.substr(0, dot));
        const std::string_view key = rest.substr(dot + 1);
        if (row < 0)
            continue;
        if (key == "name")
            return renameBody(scenario, row, text);
        if (key.starts_with("orbit."))
            return changeElement(scenario, row, key.substr(6), text);
        Body body = scenario.bodies[row];
        if (!setField(bodyFieldsOf(body, scenario), key, text, scenario))
            refuseKey(key, keysOf(bodyProperties()));
        const Motion motion = std::exchange(body.motion, scenario.bodies[row].motion);
        scenario.bodies.edit(row) = body;
        return placeBody(scenario, row, motion);
    }
    Names names;
    for (Index i = 0; i < std::min<Index>(scenario.bodies.size(), 1000); ++i)
        names.push_back(scenario.bodies[i].name);
    const std::string_view name = rest.substr(0, rest.find('.'));
    throw Error(std::ranges::count(names, name) > 0
                    ? Core::tr("a key must follow the body's name, as in bodies.%1.mass.").arg(name)
                    : Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, names)));
}

} // namespace

template <class Take>
void Overrides::takeIf(std::string_view prefix, const Take& take) {
    std::erase_if(m_left, [&](const Override& change) {
        return change.path.starts_with(prefix) && locatingKey(change.path, [&] {
                   return take(std::string_view(change.path).substr(prefix.size()), change.text);
               });
    });
}

void Overrides::apply(const std::string& place, const std::vector<BoundProperty>& fields, const Scenario& scenario) {
    takeIf(place, [&](std::string_view key, const std::string& text) { return setField(fields, key, text, scenario); });
}

void Overrides::applyToSettings(Scenario& scenario) {
    if (m_left.empty())
        return;
    std::vector<BoundProperty> fields = fieldsOf(scenario, propertiesOf(scenario));
    for (std::size_t i = 0; i < fields.size(); ++i)
        fields[i].set = [&scenario, i](const Value& value) { setProperty(scenario, propertiesOf(scenario)[i], value); };
    apply("", fields, scenario);
    for (const ListDescription& list : scenarioLists())
        for (Index i = 0; appliesTo(list, scenario) && i < list.size(scenario) && !m_left.empty(); ++i)
            apply(list.key + "." + std::to_string(i) + ".", list.fields(scenario, i), scenario);
}

void Overrides::applyToUnplaced(Body& body, Orbit* orbit, const Scenario& scenario) {
    if (m_left.empty())
        return;
    takeIf("bodies." + body.name + ".", [&](std::string_view key, const std::string& text) {
        if (key == "orbit.about")
            key = "about";
        if (const auto* element =
                orbit && key.starts_with("orbit.") ? findProperty(orbitProperties(), key.substr(6)) : nullptr) {
            setElement(*orbit, *element, std::get<double>(element->parse(text, scenario)));
            return true;
        }
        const bool waits = key == "name" || (orbit && (key.starts_with("position") || key.starts_with("velocity")));
        return !waits && setField(bodyFieldsOf(body, scenario), key, text, scenario);
    });
}

void Overrides::finish(Scenario& scenario) {
    takeIf("bodies.", [&](std::string_view rest, const std::string& text) {
        validateFamily(scenario.bodies);
        changeBody(scenario, rest, text);
        return true;
    });
    if (m_left.empty())
        return;
    const std::string& path = m_left.front().path;
    if (findProperty(scenarioProperties(), path))
        throw Error(Core::tr("%1: %2").arg(path, Core::tr("does not apply to this kind of scenario.")));
    std::vector<std::string> known;
    forEachField(scenario, [&](const std::string& place, const BoundProperty& field) {
        if (known.size() < 10'000)
            known.push_back(place + field.info->key);
    });
    if (const Names parts = split(path, '.'); parts.size() == 3 && parts[0] == "generate") {
        propertyNamed(generatorProperties(), parts[2]);
        throw Error(Core::tr("%1: %2").arg(path, Core::tr("the list has no such entry. They are counted from 0.")));
    }
    refuseKey(path, known);
}

} // namespace orrery
