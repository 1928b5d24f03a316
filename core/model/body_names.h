#pragma once

#include <string>

namespace orrery {

/// The name of a well-known body in the user's language; any other name as it is. Files keep the English one.
std::string displayName(const std::string& name);

} // namespace orrery
