#pragma once

#include "core/model/scenario.h"

// A date is seconds of TDB since J2000. A "utc" is what UTC's clock reads, in the same seconds since the same noon,
// with 86,400 of them to every day. Before 1962 that clock is UT1, and after the last known leap second it has no more.

namespace orrery {

double dateFromUtc(double utc);
double utcFromDate(double date);
/// TDB less TT.
double tdbAheadOfTt(double date);

/// What the IERS measures.
struct EarthRotation {
    double deltaT;       // TT less UT1, in seconds
    double poleX, poleY; // radians
};
EarthRotation earthRotationAt(double date);
/// A sentence if the span reaches beyond the IERS's measurements, and otherwise nothing.
std::string earthRotationCaveat(double firstDate, double lastDate);

/// Whether the scenario's times are dates, and its axes the J2000 ecliptic.
inline bool isDated(const Scenario& scenario) {
    return scenario.epoch && !scenario.units.isDimensionless();
}

/// Reads a date, which is UTC unless it ends in TDB, or else a time since the scenario's start.
double parseSkyTime(std::string_view text, const Scenario& scenario);
/// "2027-08-02T10:06:37.500" in UTC; or the number itself, in a scenario without dates.
std::string formatSkyTime(double time, const Scenario& scenario);
/// Equal steps on UTC's clock, so that midnights stay midnights over a leap second.
std::vector<double> timesFrom(double first, double every, Index count, const Scenario& scenario);

} // namespace orrery
