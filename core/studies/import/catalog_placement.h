#pragma once

#include "core/formats/tables/catalog.h"

namespace orrery {

/// No bodies, at J2000, in the units and with the forces of the built-in solar system.
Scenario emptySolarSystem();

/// Adds the bodies, and any parents that they need, at the scenario's date. Returns notes on those that cannot be
/// placed, or are there already. Where Orrery ships a body, its figures are used in place of the service's.
std::vector<std::string> addFromCatalog(Scenario& scenario, const Catalog& catalog, const std::vector<std::string>& ids,
                                        const Progress& progress = {});

} // namespace orrery
