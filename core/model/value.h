#pragma once

#include "core/base/vectors.h"

#include <string>
#include <variant>

namespace orrery {

/// The names of some bodies.
using Names = std::vector<std::string>;
/// What any property can hold.
using Value = std::variant<bool, double, std::string, Vec3, Names>;

} // namespace orrery
