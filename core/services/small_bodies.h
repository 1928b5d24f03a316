#pragma once

#include "core/services/web.h"

namespace orrery {

/// The reply of JPL's small-body service for one asteroid or comet, with its covariance, as `readTable` takes it.
/// Throws, listing them, if the name fits several.
std::string fetchSmallBody(const QString& baseUrl, const QString& name, const Progress& progress = {});

} // namespace orrery
