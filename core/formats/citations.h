#pragma once

#include "core/run/snapshot.h"

namespace orrery {

struct Citation {
    /// The method, force or data that the reference describes, in the user's language.
    std::string subject;
    std::string reference;
};

/// Orrery itself, and then the papers behind the methods, forces and data of a run from `start` to `end`, each once.
std::vector<Citation> citationsFor(const Scenario& start, const Snapshot& end, bool withChaos);

} // namespace orrery
