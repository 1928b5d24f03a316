#pragma once

#include "core/model/property.h"

namespace orrery {

struct TermKind : TermDescription {
    using TermDescription::TermDescription;
};

/// Every kind that `forces.terms` can hold.
const std::vector<TermKind>& termKinds();
/// Throws, with a suggestion, if there is no such kind.
const TermKind& termKindNamed(const std::string& id);

} // namespace orrery
