#pragma once

#include "core/model/property.h"

namespace orrery {

const std::vector<Property<Scenario>>& scenarioProperties();
const std::vector<Property<Body>>& bodyProperties();

/// A file may give this in place of a body's mass.
const PropertyInfo& gmProperty();

/// Whether a property means anything for this kind of scenario.
bool appliesTo(const PropertyInfo& property, const Scenario& scenario);

/// Sets a property, and drops a cloth's state if the change lays the cloth out anew.
void setProperty(Scenario& scenario, const Property<Scenario>& property, const Value& value);
/// Sets the property with this dotted key from what a user typed.
void setProperty(Scenario& scenario, std::string_view key, std::string_view text);

// The parts of scenarioProperties() that have files of their own.
void addClothProperties(PropertyList<Scenario>& list);
void addViewProperties(PropertyList<Scenario>& list);

} // namespace orrery
