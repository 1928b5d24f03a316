#pragma once

#include "core/formats/json.h"

// The two parts of a file that only a run writes: "cloth_state" and "resume".

namespace orrery {

ClothState readClothState(const JsonValue& json, const Scenario& scenario);
Resume readResume(const JsonValue& json);
/// Doubles as little-endian bytes in Base64.
std::string encodeNumbers(const std::vector<double>& numbers);

} // namespace orrery
