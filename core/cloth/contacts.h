#pragma once

#include "core/cloth/repulsion.h"

#include <functional>

namespace orrery {

/// What the device that took a step does for its contacts.
struct ContactWork {
    /// The cloth's pairs with itself, as `findContactPairs` gives them, for the move to where the sheet now is.
    std::function<std::vector<ContactPair>()> search;
    /// Takes the step again with these contacts, if the method can.
    std::function<bool(const Repulsion&)> retake;
};

/// Corrects a move from `start`, where the sheet crossed neither itself nor an obstacle, so that it still does not. As
/// in Bridson, Fedkiw and Anderson 2002: repulsion with friction, and then rigid zones for whatever would still cross.
void resolveContacts(const ClothModel& model, const Vectors& start, double step, Sheet& sheet, const ContactWork& work);

} // namespace orrery
