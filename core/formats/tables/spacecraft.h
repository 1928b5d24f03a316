#pragma once

#include "core/formats/tables/table.h"

// What the readers of satellites' and spacecraft's files share.

namespace orrery {

/// An empty ephemeris in km and s.
Table spacecraftTable(const std::string& format);

/// Reads a CCSDS time, by month or by day of the year, in the time system that it names.
double dateOfCcsdsTime(std::string_view text, const std::string& system);
/// Turns a state from a frame that CCSDS names, at a date, to the ecliptic of J2000.
Motion inEcliptic(const Motion& motion, const std::string& frame, double date);

/// Says what a run of satellites of the Earth leaves out.
void noteEarthSatellites(Table& table);

} // namespace orrery
