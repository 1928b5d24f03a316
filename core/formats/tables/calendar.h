#pragma once

#include <optional>
#include <string_view>

// Dates as JPL and the Minor Planet Center write them: in the Julian calendar before 1582-10-15, with a year 0.

namespace orrery {

/// Throws if the day does not exist.
double dateFromHistorical(double year, double month, double day);
/// Throws if it is absurdly far.
double dateOfJulianDay(double day);
/// From a number of the form YYYYMMDD.ddd, whose sign belongs to the year.
double dateFromDigits(double digits);
/// Reads what `parseDate` reads.
std::optional<double> parseHistoricalDate(std::string_view text);

} // namespace orrery
