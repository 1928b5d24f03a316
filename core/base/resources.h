#pragma once

#include <string_view>

namespace orrery {

/// A file that is compiled into the engine, by its path from the project's root. Empty if there is none.
std::string_view resource(std::string_view path);

} // namespace orrery
