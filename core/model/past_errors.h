#pragma once

#include "core/model/body.h"

#include <optional>

namespace orrery {

/// What a run has learnt of its own error. It outlives saves, edits and changes of method.
struct PastErrors {
    struct OfBody {
        BodyId body = 0;
        /// The body's motion in the shadow run, less that in the run itself.
        Motion offset;
        /// Its error is at least this share of its orbit, whatever the shadow says. At 1 its place is lost for good.
        double least = 0;
        /// The estimated distance from the exact solution.
        double distance = 0;
    };

    std::vector<OfBody> bodies;
    /// The size of the largest orbit at the start. It bounds the scale on which a body that leaves is judged.
    double extent = 0;
    /// When a body's error first passed the limit of trust, and whose it was.
    std::optional<double> trustedUntil;
    std::string firstLost;

    /// The entry for each row of `list`; that of an exact body where there is none.
    std::vector<OfBody> forRowsOf(const BodyList& list) const;
};

} // namespace orrery
