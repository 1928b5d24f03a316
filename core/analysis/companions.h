#pragma once

#include "core/model/scenario.h"

namespace orrery {

enum class Companion { moon, spacecraft, comet };

/// How far from a body a satellite can stay; infinite for one that orbits nothing.
double hillRadiusOf(const Scenario& scenario, Index row);

/// A body without a name, on an orbit that suits its kind: a moon well inside the host's Hill sphere, a spacecraft low
/// over it, a comet on its way in to the heaviest body. Throws if the host can hold none.
Body companionFor(const Scenario& scenario, Index host, Companion kind);

} // namespace orrery
