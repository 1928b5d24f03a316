#pragma once

#include "core/model/property.h"

namespace orrery {

/// The settings of both kinds of scenario. Use `get` and `set` only where `appliesTo` allows.
const std::vector<Property<Scenario>>& scenarioProperties();
/// The settings that apply to this scenario's kind.
const std::vector<Property<Scenario>>& propertiesOf(const Scenario& scenario);
const std::vector<Property<Burn>>& burnProperties();

/// A list of described objects in a scenario, other than its bodies.
struct ListDescription {
    std::string key; // dotted, as in the file
    Effect effect;
    int onlyFor; // see PropertyInfo::onlyFor
    std::function<Index(const Scenario&)> size;
    std::function<std::vector<BoundProperty>(Scenario&, Index entry)> fields;
    /// Adds an entry with its defaults. Only force terms need the `kind`.
    std::function<void(Scenario&, const TermDescription* kind)> append;
    /// The kind of an entry, in a list whose entries have kinds with keys of their own. Otherwise this is null.
    std::function<std::string(const Scenario&, Index entry)> kindAt;
};

/// The reader, the writer, the schema, --set, the fingerprint and changes of units all walk these.
const std::vector<ListDescription>& scenarioLists();
/// Calls `visit` on each setting of the scenario, and each field of its lists. `place` is such as "burns.2.".
void forEachField(Scenario& scenario, const std::function<void(const std::string& place, const BoundProperty&)>& visit,
                  Effect leastEffect = Effect::display);
/// A hash of all that decides how a scenario moves.
std::uint64_t fingerprint(const Scenario& scenario);
const std::vector<Property<Body>>& bodyProperties();

/// A file may give this in place of a body's mass.
const PropertyInfo& gmProperty();

/// Whether a property means anything for this kind of scenario.
template <class Description>
bool appliesTo(const Description& property, const Scenario& scenario) {
    return property.onlyFor < 0 || std::cmp_equal(property.onlyFor, scenario.kind.index());
}

/// Sets a property, and drops a cloth's state if the change lays the cloth out anew.
void setProperty(Scenario& scenario, const Property<Scenario>& property, const Value& value);
/// Sets the property with this dotted key from what a user typed.
void setProperty(Scenario& scenario, std::string_view key, std::string_view text);

// The parts of scenarioProperties() that have files of their own.
void addClothProperties(PropertyList<Scenario>& list);
void addViewProperties(PropertyList<Scenario>& list);

} // namespace orrery
