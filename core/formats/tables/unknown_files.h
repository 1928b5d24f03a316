#pragma once

#include "core/formats/json.h"
#include "core/formats/tables/layout.h"

// What to say of a file that no reader takes: what it seems to be, and what was looked for.

namespace orrery {

/// Throws if the file's first bytes are those of a kind that is not text.
void refuseKnownBinary(std::string_view bytes);
/// Throws if the text is of a kind that holds no orbits, such as a web page or a list of observations.
void refuseKnownText(std::string_view text);
[[noreturn]] void refuseUnknownJson(const JsonValue& root);
/// For a table none of whose columns places a body.
std::string describeUnplacedTable(const Layout& layout);

} // namespace orrery
