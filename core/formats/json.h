#pragma once

#include "core/model/property.h"

#include <simdjson.h>

// Reading JSON. simdjson parses; for writing, see json_output.h.

namespace orrery {

using JsonValue = simdjson::dom::element;

/// Parsed text. Its values are views into it, and any number of threads may read them.
class JsonDocument {
public:
    /// Throws with the line and column of a syntax error.
    explicit JsonDocument(const std::string& text);

    JsonValue root() const { return m_document->root(); }

private:
    std::shared_ptr<simdjson::dom::document> m_document;
};

/// The value under `key`, if this is an object that has one. Of two, the last counts.
std::optional<JsonValue> memberOf(const JsonValue& object, std::string_view key);
/// The text or number under `key`; empty or 0 if there is none of that type.
std::string textAt(const JsonValue& object, std::string_view key);
double numberAt(const JsonValue& object, std::string_view key);

// Each of these throws if the value is of another type.
simdjson::dom::object objectOf(const JsonValue& value);
simdjson::dom::array arrayOf(const JsonValue& value);
std::string textOf(const JsonValue& value);
/// A checked value. A number is in the scenario's units, and a string carries its own.
Value valueFromJson(const JsonValue& json, const PropertyInfo& property, const Scenario& scenario);

} // namespace orrery
