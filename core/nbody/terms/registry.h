#pragma once

#include "core/nbody/terms/term_kind.h"

namespace orrery {

/// Every kind that `forces.terms` can hold.
const std::vector<TermKind>& termKinds();
/// Throws, with a suggestion, if there is no such kind.
const TermKind& termKindNamed(const std::string& id);

/// All the forces of a scenario at its own time. `order` is from `massiveFirst`. `primaries` is needed
/// only if there are terms. Throws, with the key, at a bad value.
ForceModel forcesOf(const Scenario& scenario, const std::vector<Index>& order, const std::vector<Primary>& primaries);

} // namespace orrery
