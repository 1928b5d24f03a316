#pragma once

#include "core/base/vectors.h"

namespace orrery {

/// The mean elements of a two-line set. Angles are degrees.
struct MeanElements {
    /// The Julian date in UTC.
    double julianDate;
    double revolutionsADay, e, i, node, peri, meanAnomaly;
};

/// The state that SGP4 gives at the elements' own epoch: in km and s, and in the TEME frame of that date. Throws if
/// they describe no orbit.
Motion sgp4AtEpoch(const MeanElements& elements);

} // namespace orrery
