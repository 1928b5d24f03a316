#pragma once

#include "core/base/files.h"
#include "core/sky/ephemeris.h"

// A run, written for other programs to read. The scenario's origin stands for the solar system's barycentre, and one
// without an epoch starts at J2000.

namespace orrery {

/// Throws unless the scenario has bodies and units, and the span has some length.
void requireEphemerisFile(const Scenario& scenario, double until);

/// From the scenario's start to `until`, as Chebyshev series (type 2). No `rows` means all but the minor bodies.
void writeSpk(OutputFile& file, Ephemeris& ephemeris, double until, std::vector<Index> rows);
/// The same as a CCSDS Orbit Ephemeris Message. No `rows` means those with burns, or else all but the minor bodies.
void writeOem(OutputFile& file, Ephemeris& ephemeris, double until, std::vector<Index> rows);

} // namespace orrery
