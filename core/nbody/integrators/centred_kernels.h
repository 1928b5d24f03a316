#pragma once

#include "core/compute/columns.h"

namespace orrery {

/// The most bodies that pull all others in `writeCentredPull`.
inline constexpr std::ptrdiff_t mostCentredSources = 95;

/// Bodies that are measured from a centre, whose own row is far away. All arrays are padded.
struct CentredBodies {
    /// As in `ForceModel`.
    std::ptrdiff_t major, massive, centre;
    ConstColumns position;
    /// 0 for the centre.
    const double* gm;
};

/// Writes the pull of the major bodies but the centre on each of `rows`, plus the body's own pull on the centre, which
/// is part of its Kepler orbit. `onMajors` gets x, y and z for each major body: for the centre the pull of all these
/// rows, and for the others that of the minor ones.
void writeCentredPull(const CentredBodies& bodies, Rows rows, Columns pull, double* onMajors);

/// Adds `pull` less `ofCentre`, times `time`, to the velocity of each row whose `mu` is above 0.
void addCentredKick(ConstColumns pull, const double* ofCentre, const double* mu, std::ptrdiff_t count, double time,
                    Columns velocity);

} // namespace orrery
