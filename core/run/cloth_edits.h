#pragma once

#include "core/model/scenario.h"

namespace orrery {

/// Breaks links for good, with those that would hold the gap shut.
void cutLinks(Scenario& scenario, const std::vector<Index>& links);
void pinParticle(Scenario& scenario, Index particle, bool pinned);

} // namespace orrery
