#include "core/formats/overrides.h"

#include "core/model/properties.h"
#include "core/orbits/focus.h"
#include "core/run/simulation.h"

namespace orrery {
namespace {

constexpr std::string_view bodiesPrefix = "bodies.";

/// The axis that a key such as "pole.x" or "pole.0" ends in, or -1.
Index axisOf(std::string_view key) {
    const std::size_t at = key.size() > 2 && key[key.size() - 2] == '.' ? std::string_view("xyz012").find(key.back())
                                                                        : std::string_view::npos;
    return at == std::string_view::npos ? -1 : static_cast<Index>(at % 3);
}

/// Sets the field that `key` names, or one component of it. False if there is none.
bool setField(const std::vector<BoundProperty>& fields, std::string_view key, const std::string& text,
              const Scenario& scenario) {
    const auto [field, axis] = findField(fields, key);
    if (!field)
        return false;
    if (axis < 0) {
        field->set(field->info->parse(text, scenario));
        return true;
    }
    Vec3 vector = std::get<Vec3>(field->get());
    vector[axis] = parseQuantity(text, field->info->dimension, scenario.units);
    // Only this component is checked now. The whole may be unsound until the others are set, as a direction of zero is.
    field->info->checked(Vec3(vector[axis], 1, 1));
    field->set(vector);
    return true;
}

/// Applies overrides in stages, so that each comes after all that its meaning depends on.
class OverrideQueue {
public:
    OverrideQueue(Scenario& scenario, std::vector<Override> all) : m_scenario(scenario), m_left(std::move(all)) {
        // Dates count from the epoch, and a component of a vector refines the whole.
        std::ranges::stable_sort(m_left, {}, [](const Override& one) {
            return one.path == "epoch" ? 0 : axisOf(one.path) < 0 ? 1 : 2;
        });
    }

    void applyToSettings() {
        if (m_left.empty())
            return;
        std::vector<BoundProperty> fields = fieldsOf(m_scenario, propertiesOf(m_scenario));
        for (std::size_t i = 0; i < fields.size(); ++i)
            fields[i].set = [this, i](const Value& value) {
                setProperty(m_scenario, propertiesOf(m_scenario)[i], value);
            };
        applyToFields("", fields);
        for (const ListDescription& list : scenarioLists())
            for (Index i = 0; appliesTo(list, m_scenario) && i < list.size(m_scenario) && !m_left.empty(); ++i)
                applyToFields(list.key + "." + std::to_string(i) + ".", list.fields(m_scenario, i));
    }

    /// Applies those whose path is `place` followed by the key of one of these fields.
    void applyToFields(const std::string& place, const std::vector<BoundProperty>& fields) {
        Names changed;
        takeIf([&](const Override& one) {
            const std::string_view key = std::string_view(one.path).substr(std::min(place.size(), one.path.size()));
            if (!one.path.starts_with(place) || !setField(fields, key, one.text, m_scenario))
                return false;
            changed.emplace_back(key);
            return true;
        });
        for (const std::string& key : changed)
            if (const auto [field, axis] = findField(fields, key); axis >= 0)
                locatingKey(place + key, [whole = field] { whole->info->checked(whole->get()); });
    }

    /// Sets the properties of the bodies that exist so far, and returns what is asked of their motion. With
    /// `moreToCome`, the elements of a body that names no focus wait, because the heaviest body may be a generated one.
    std::map<Index, MotionChange> applyToBodies(const std::map<BodyId, ElementSet>& orbits, bool moreToCome) {
        std::map<Index, MotionChange> motions;
        std::map<Index, Names> keys;
        takeIf([&](const Override& one) {
            const auto [row, key] = splitBodyPath(m_scenario.bodies, one.path);
            if (row < 0 || (key.starts_with("orbit.") && key != "orbit.about"))
                return false;
            if (key == "name")
                m_names[m_scenario.bodies[row].name] = one.text;
            else
                setOfBody(row, key == "orbit.about" ? "about" : key, one.text, motions, keys[row]);
            return true;
        });
        for (const auto& [row, changed] : keys)
            if (std::ranges::any_of(changed, [](const std::string& key) { return key.starts_with("pole."); }))
                locatingKey(std::string(bodiesPrefix) + m_scenario.bodies[row].name + ".pole", [&, at = row] {
                    propertyNamed(bodyProperties(), "pole").checked(m_scenario.bodies[at].pole);
                });
        takeIf([&](const Override& one) {
            const auto [row, key] = splitBodyPath(m_scenario.bodies, one.path);
            if (row < 0)
                return false;
            const Body& body = m_scenario.bodies[row];
            if (moreToCome && !orbits.contains(body.id) && m_scenario.bodies.find(body.parent) < 0)
                return false;
            const auto& element = propertyNamed(elementProperties(), key.substr(key.find('.') + 1));
            element.set(motions[row].elements, element.parse(one.text, m_scenario));
            return true;
        });
        return motions;
    }

    /// Renames bodies last, so that every path and value refers to the old names, and two bodies can swap theirs.
    void rename(PlacementRules& rules) const {
        std::vector<std::pair<Index, std::string>> renamed;
        for (const auto& [old, name] : m_names)
            renamed.emplace_back(m_scenario.bodies.find(old), name);
        for (const auto& [row, name] : renamed)
            renameBody(m_scenario, row, '\0' + std::to_string(row));
        for (const auto& [row, name] : renamed)
            renameBody(m_scenario, row, name);
        for (Generator& generator : rules.generators)
            if (const auto found = m_names.find(generator.parent); found != m_names.end())
                generator.parent = found->second;
    }

    /// Throws for an override that no stage has taken.
    void requireEmpty() const {
        if (m_left.empty())
            return;
        const std::string& path = m_left.front().path;
        if (path.starts_with(bodiesPrefix))
            locatingKey(path, [&] { refuseBody(std::string_view(path).substr(bodiesPrefix.size())); });
        if (findProperty(scenarioProperties(), path))
            throw Error(Core::tr("%1: %2").arg(path, Core::tr("does not apply to this kind of scenario.")));
        if (const Names parts = split(path, '.'); parts.size() == 3 && parts[0] == "generate") {
            propertyNamed(generatorProperties(), parts[2]);
            throw Error(Core::tr("%1: %2").arg(path, Core::tr("the list has no such entry. They are counted from 0.")));
        }
        Names known;
        forEachField(m_scenario, [&](const std::string& place, const BoundProperty& field) {
            if (known.size() < 10'000)
                known.push_back(place + field.info->key);
        });
        refuseKey(path, known);
    }

private:
    template <class Take>
    void takeIf(const Take& take) {
        std::erase_if(m_left, [&](const Override& one) { return locatingKey(one.path, [&] { return take(one); }); });
    }

    /// `earlier` holds the keys of this body that have been set so far.
    void setOfBody(Index row, std::string_view key, const std::string& text, std::map<Index, MotionChange>& motions,
                   Names& earlier) {
        Body body = m_scenario.bodies[row];
        const bool isState = key.starts_with("position") || key.starts_with("velocity");
        if (isState)
            body.motion = motions[row].state;
        std::vector<BoundProperty> fields = fieldsOf(body, bodyProperties());
        const double g = m_scenario.units.gravitationalConstant(), oldMass = body.mass;
        fields.push_back({&gmProperty(), {}, [&](const Value& gm) { body.mass = std::get<double>(gm) / g; }});
        if (!setField(fields, key, text, m_scenario))
            refuseKey(key, keysOf(bodyProperties()));
        const char* synonym = key == "gm" ? "mass" : key == "mass" ? "gm" : "";
        if (std::ranges::count(earlier, synonym) > 0 && body.mass != oldMass)
            throw Error(Core::tr("give “mass” or “gm”, not both."));
        earlier.emplace_back(key);
        if (isState)
            motions[row].state = body.motion;
        else
            m_scenario.bodies.edit(row) = std::move(body);
    }

    [[noreturn]] void refuseBody(std::string_view rest) const {
        Names names;
        for (Index i = 0; i < std::min<Index>(m_scenario.bodies.size(), 1000); ++i)
            names.push_back(m_scenario.bodies[i].name);
        const std::string_view name = rest.substr(0, rest.find('.'));
        throw Error(std::ranges::count(names, name) > 0
                        ? Core::tr("a key must follow the body's name, as in bodies.%1.mass.").arg(name)
                        : Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, names)));
    }

    Scenario& m_scenario;
    std::vector<Override> m_left;
    std::map<std::string, std::string> m_names; // the new name for each old one
};

void validateAbout(const BodyList& bodies) {
    for (Index row = 0; row < bodies.size(); ++row)
        if (const Names& about = bodies[row].look().about; !about.empty() && about != Names{"interior"})
            locating([&] { return Core::tr("body “%1”").arg(excerpt(bodies[row].name)); },
                     [&] { rowsAbout(bodies, row); });
}

} // namespace

FieldMatch findField(const std::vector<BoundProperty>& fields, std::string_view key) {
    const Index axis = axisOf(key);
    for (const BoundProperty& field : fields) {
        if (key == field.info->key)
            return {&field};
        if (axis >= 0 && field.info->kind == Kind::vector && key.substr(0, key.size() - 2) == field.info->key)
            return {&field, axis};
    }
    return {};
}

std::pair<Index, std::string_view> splitBodyPath(const BodyList& bodies, std::string_view path) {
    const std::string_view rest = path.starts_with(bodiesPrefix) ? path.substr(bodiesPrefix.size()) : "";
    for (std::size_t dot = rest.rfind('.'); dot != std::string_view::npos && dot > 0; dot = rest.rfind('.', dot - 1))
        if (const Index row = bodies.find(rest.substr(0, dot)); row >= 0)
            return {row, rest.substr(dot + 1)};
    return {-1, {}};
}

void completeScenario(Scenario& scenario, PlacementRules rules, const std::vector<Override>& overrides,
                      const Progress& progress) {
    OverrideQueue queue(scenario, overrides);
    queue.applyToSettings();
    rules.time = scenario.time;
    rules.listed = scenario.bodies.size();
    placeBodies(scenario, rules.orbits, queue.applyToBodies(rules.orbits, !rules.generators.empty()));

    for (int number = 0; Generator & generator : rules.generators) {
        queue.applyToFields("generate." + std::to_string(number++) + ".", fieldsOf(generator, generatorProperties()));
        locatingKey("generate", [&] { generate(generator, scenario, progress); });
    }
    std::map<BodyId, ElementSet> none;
    placeBodies(scenario, none, queue.applyToBodies(none, false));
    queue.requireEmpty();
    queue.rename(rules);

    validateBodies(scenario);
    validateAbout(scenario.bodies);
    validateSettings(scenario);
    const bool hasRules = !rules.orbits.empty() || !rules.generators.empty();
    scenario.placementRules = hasRules ? std::make_shared<PlacementRules>(std::move(rules)) : nullptr;
}

Scenario withOverrides(Scenario scenario, const std::vector<Override>& overrides) {
    PlacementRules rules = rulesInForce(scenario);
    removeGenerated(scenario.bodies, rules);
    completeScenario(scenario, std::move(rules), overrides, {});
    return scenario;
}

} // namespace orrery
