#pragma once

#include "core/nbody/forces/force_model.h"

namespace orrery {

/// Two spheres at rest on each other, by their rows in a force model. They may slide, and part.
struct RestingContact {
    Index first, second; // the lower row first

    auto operator<=>(const RestingContact&) const = default; // NOLINT(modernize-use-nullptr): it sees the implied "< 0"
};

/// The push that keeps such spheres apart. `rate` is how fast it mends an overlap that a method has let in.
ForceTerm contactTerm(const std::vector<RestingContact>& contacts, const Scalars& radii, double rate);

} // namespace orrery
