#pragma once

#include "core/model/property.h"

namespace orrery {

/// A step's own keys, and then those of `view` without that prefix.
const std::vector<Property<LessonStep>>& lessonStepProperties();

} // namespace orrery
