#pragma once

#include "core/model/value.h"

#include <nlohmann/json.hpp>

namespace orrery {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

Json toJson(const Value& value);

/// With an `indent`, on several lines. Bytes that are not UTF-8 become the replacement character.
inline std::string jsonText(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace orrery
