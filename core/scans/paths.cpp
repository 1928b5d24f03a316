#include "core/scans/paths.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"
#include "core/orbits/generators.h"

namespace orrery {
namespace {

PathTarget among(const std::vector<BoundProperty>& fields, std::string_view key) {
    const std::size_t axis = key.empty() ? std::string_view::npos : std::string_view("xyz012").find(key.back());
    for (const BoundProperty& field : fields) {
        if (key == field.info->key)
            return {field.info, field.get()};
        if (field.info->kind == Kind::vector && axis != std::string_view::npos &&
            key == field.info->key + "." + key.back())
            return {field.info, std::get<Vec3>(field.get())[static_cast<Index>(axis % 3)], true};
    }
    return {};
}

PathTarget inOrbit(const Scenario& scenario, Index row, std::string_view key) {
    const auto* element = findProperty(orbitProperties(), key);
    const auto orbit = element ? elementsOf(scenario, row, hostOf(scenario, row)) : std::nullopt;
    if (!orbit || (key == "a" && !orbit->a) || (key == "P" && !orbit->period))
        return {element};
    return {element, element->get(*orbit)};
}

/// `rest` is a name, which may hold dots, and then a key.
PathTarget inBody(const Scenario& scenario, std::string_view rest) {
    for (std::size_t dot = rest.rfind('.'); dot != std::string_view::npos && dot > 0; dot = rest.rfind('.', dot - 1)) {
        const Index row = scenario.bodies.find(rest.substr(0, dot));
        const std::string_view key = rest.substr(dot + 1);
        if (row < 0)
            continue;
        if (key.starts_with("orbit."))
            return inOrbit(scenario, row, key.substr(6));
        if (key == "gm")
            return {&gmProperty(), scenario.gm(row)};
        Body body = scenario.bodies[row];
        return among(fieldsOf(body, bodyProperties()), key);
    }
    return {};
}

} // namespace

double PathTarget::parseNumber(std::string_view text, const Scenario& scenario, Comma comma) const {
    return property->isMoment ? parseTime(text, scenario, comma)
                              : parseQuantity(text, property->dimension, scenario.units, comma);
}

PathTarget followPath(const Scenario& scenario, std::string_view path) {
    if (path.starts_with("bodies."))
        return inBody(scenario, path.substr(7));
    if (path.starts_with("generate.")) {
        Generator generator;
        const PathTarget target = among(fieldsOf(generator, generatorProperties()), path.substr(path.find('.', 9) + 1));
        return {target.property, std::nullopt, target.isComponent};
    }
    Scenario copy = scenario;
    for (const ListDescription& list : scenarioLists())
        for (Index i = 0; path.starts_with(list.key) && appliesTo(list, copy) && i < list.size(copy); ++i)
            if (const std::string place = list.key + "." + std::to_string(i) + "."; path.starts_with(place))
                return among(list.fields(copy, i), path.substr(place.size()));
    return among(fieldsOf(copy, propertiesOf(copy)), path);
}

std::optional<Orbit> elementsOf(const Scenario& scenario, Index row, Index host) {
    const BodyList& bodies = scenario.bodies;
    const Focus focus = statedFocus(
        bodies, [&](Index other) { return bodies[other].motion; }, host, row);
    if (focus.mass == 0)
        return std::nullopt;
    return timedOrbitOf(bodies[row].motion - focus.motion,
                        scenario.units.gravitationalConstant() * (focus.mass + bodies[row].mass), scenario.time);
}

} // namespace orrery
