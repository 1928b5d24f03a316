#pragma once

#include <optional>
#include <string>
#include <string_view>

// A date is seconds of TDB since J2000 (2000-01-01T12:00:00), in the proleptic Gregorian calendar.

namespace orrery {

double dateFromJulian(double julianDate);
double julianFromDate(double date);
/// Throws if the day does not exist.
double dateFromCalendar(int year, int month, double day);

/// Reads "2010-01-01", "2010/01/01 12:30", "2026-Jan-01 00:00:00.0", "1 Jan 2010", "25.12.2010" or "JD 2451545".
/// A time is TDB, unless it ends in "Z", "UTC" or an offset such as "+02:00".
/// Gives nothing for a text that is no date, and throws for one that is impossible or ambiguous.
std::optional<double> parseDate(std::string_view text);

/// ISO 8601, to the microsecond where the date has a fraction of a second.
std::string formatDate(double date);
/// The same moment in UTC, to the second: "2010-01-01T12:28:54Z". Before 1960, when there was no UTC, it is TDB less
/// 32.184 s.
std::string formatUtc(double date);
/// A short form to show to the user: "2010-01-01 12:30".
std::string formatDateBriefly(double date);

double today();

} // namespace orrery
