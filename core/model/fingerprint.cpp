#include "core/model/hasher.h"
#include "core/model/properties.h"

namespace orrery {

std::uint64_t fingerprint(const Scenario& scenario) {
    Hasher hasher;
    const auto rows = scenario.bodies.rowsByName();
    const auto addRow = [&](const std::string& name) { // so that renaming a body changes nothing
        const auto found = rows.find(name);
        hasher(static_cast<double>(found == rows.end() ? -1 : found->second));
    };
    // Defaults are left out, so that a property added later does not change the fingerprint of a saved run.
    const auto add = [&](const std::string& place, const PropertyInfo& property, const Value& value) {
        if (value == property.standard || property.isLocal)
            return;
        hasher(place + property.key);
        if (property.kind == Kind::body)
            addRow(std::get<std::string>(value));
        else if (property.kind == Kind::bodies)
            std::ranges::for_each(std::get<Names>(value), addRow);
        else
            std::visit(hasher, value);
    };

    hasher(scenario.units.length + scenario.units.time + scenario.units.mass);
    Scenario copy = scenario;
    forEachField(
        copy, [&](const std::string& place, const BoundProperty& field) { add(place, *field.info, field.get()); },
        Effect::physics);
    for (const ListDescription& list : scenarioLists())
        for (Index i = 0; list.kindAt && appliesTo(list, scenario) && i < list.size(scenario); ++i)
            hasher(list.kindAt(scenario, i));
    const auto isTideSource = [&](const Body& body) {
        return !scenario.isCloth() && std::ranges::any_of(scenario.nbody().forces.terms, [&](const TermSettings& term) {
            return term.kind->id == "tide" && term.text("source") == body.name;
        });
    };
    for (const Body& body : scenario.bodies) {
        hasher(std::string());
        for (const auto& property : bodyProperties())
            if (property.effect != Effect::display && (property.key != "locked" || isTideSource(body)))
                add({}, property, property.get(body));
        if (const std::string& shape = body.look().shape; scenario.isCloth() && !shape.empty())
            hasher(shape.substr(shape.rfind('/') + 1)); // the shape is an obstacle; its folder does not matter
    }
    if (const auto* cloth = std::get_if<Cloth>(&scenario.kind); cloth && cloth->state)
        hasher(*cloth->state);
    return hasher.hash;
}

} // namespace orrery
