#pragma once

#include "core/services/web.h"
#include "core/studies/import/catalog_placement.h"

namespace orrery {

/// Asks the service, and keeps a good reply in the cache.
Catalog fetchCatalog(const ServiceSettings& settings, const Progress& progress = {},
                     int timeoutMs = WebRequest().timeoutMs);
/// The last good reply, or else the bodies that Orrery ships.
Catalog offlineCatalog();

} // namespace orrery
