#pragma once

#include "core/formats/json.h"

// The parts of a file that only a run writes: "cloth_state", "past_errors" and "resume".

namespace orrery {

ClothState readClothState(const JsonValue& json, const Scenario& scenario);
Resume readResume(const JsonValue& json);
/// Its entries are matched to the scenario's bodies by name, so the file's list of bodies may have been edited.
PastErrors readPastErrors(const JsonValue& json, const BodyList& bodies);
/// Nine numbers for each body, for `encodeNumbers`.
std::vector<double> numbersOf(const PastErrors& errors, const BodyList& bodies);
/// Doubles as little-endian bytes in Base64.
std::string encodeNumbers(const std::vector<double>& numbers);

} // namespace orrery
