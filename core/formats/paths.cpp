#include "core/formats/paths.h"

#include "core/formats/overrides.h"
#include "core/model/properties.h"
#include "core/orbits/focus.h"
#include "core/orbits/rotation.h"

namespace orrery {
namespace {

PathTarget among(const std::vector<BoundProperty>& fields, std::string_view key) {
    const auto [field, axis] = findField(fields, key);
    if (!field)
        return {};
    return axis < 0 ? PathTarget{field->info, field->get()}
                    : PathTarget{field->info, std::get<Vec3>(field->get())[axis], true};
}

PathTarget inOrbit(const Scenario& scenario, Index row, std::string_view key) {
    const auto* element = findProperty(elementProperties(), key);
    const auto all = element ? allElementsOf(scenario, row, hostOf(scenario, row)) : std::nullopt;
    if (!all || std::isnan(std::get<double>(element->get(*all))))
        return {element};
    return {element, element->get(*all)};
}

PathTarget inBody(const Scenario& scenario, std::string_view path) {
    const auto [row, key] = splitBodyPath(scenario.bodies, path);
    if (row < 0)
        return {};
    if (key.starts_with("orbit.") && key != "orbit.about")
        return inOrbit(scenario, row, key.substr(6));
    if (static const PropertyInfo obliquity{
            .key = "obliquity", .label = Core::tr("Obliquity"), .dimension = dimension::angle};
        key == obliquity.key)
        return {&obliquity, obliquityOf(scenario, scenario.bodies.state(), scenario.time, row)};
    if (key == "gm")
        return {&gmProperty(), scenario.gm(row)};
    Body body = scenario.bodies[row];
    return among(fieldsOf(body, bodyProperties()), key == "orbit.about" ? "about" : key);
}

PathTarget inGenerator(const Scenario& scenario, std::string_view path) {
    std::vector<Generator> generators = rulesInForce(scenario).generators;
    for (std::size_t i = 0; i < generators.size(); ++i)
        if (const std::string place = "generate." + std::to_string(i) + "."; path.starts_with(place))
            return among(fieldsOf(generators[i], generatorProperties()), path.substr(place.size()));
    Generator any;
    const PathTarget target = among(fieldsOf(any, generatorProperties()), path.substr(path.find('.', 9) + 1));
    return {target.property, std::nullopt, target.isComponent};
}

} // namespace

double PathTarget::parseNumber(std::string_view text, const Scenario& scenario, Comma comma) const {
    return property->isMoment ? parseTime(text, scenario, comma)
                              : parseQuantity(text, property->dimension, scenario.units, comma);
}

PathTarget followPath(const Scenario& scenario, std::string_view path) {
    if (path.starts_with("bodies."))
        return inBody(scenario, path);
    if (path.starts_with("generate."))
        return inGenerator(scenario, path);
    Scenario copy = scenario;
    for (const ListDescription& list : scenarioLists())
        for (Index i = 0; path.starts_with(list.key) && appliesTo(list, copy) && i < list.size(copy); ++i)
            if (const std::string place = list.key + "." + std::to_string(i) + "."; path.starts_with(place))
                return among(list.fields(copy, i), path.substr(place.size()));
    return among(fieldsOf(copy, propertiesOf(copy)), path);
}

} // namespace orrery
