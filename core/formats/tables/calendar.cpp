#include "core/formats/tables/calendar.h"

#include "core/base/dates.h"
#include "core/base/error.h"
#include "core/base/units.h"

#include <cmath>
#include <regex>

namespace orrery {

double dateFromHistorical(double year, double month, double day) {
    const auto refuse = [&] { throw Error(Core::tr("the date %1-%2-%3 does not exist.").arg(year, month, day)); };
    const double digits = 10'000 * year + 100 * month + day;
    if (std::abs(year) > 1e5 || month < 1 || month > 12 || day < 1 || day >= 32 ||
        (digits >= 15821005 && digits < 15821015))
        refuse();
    if (digits >= 15821015)
        return dateFromCalendar(static_cast<int>(year), static_cast<int>(month), day);
    // The Julian calendar repeats every 4 years, and from 2000 to 2003 it is 13 days behind the Gregorian.
    const double cycles = std::floor((year - 2000) / 4);
    const auto twin = static_cast<int>(year - 4 * cycles), number = static_cast<int>(month);
    const double date = dateFromCalendar(twin, number, 1) + (day - 1) * si::day;
    if (date >= dateFromCalendar(twin + number / 12, number % 12 + 1, 1))
        refuse();
    return date + (13 + 1461 * cycles) * si::day;
}

double dateOfJulianDay(double day) {
    if (!(std::abs(day) < 1e8))
        throw Error(Core::tr("“%1” is too large.").arg(day));
    return dateFromJulian(day);
}

double dateFromDigits(double digits) {
    const double size = std::abs(digits);
    return dateFromHistorical(std::trunc(digits / 10'000), std::floor(std::fmod(size, 10'000) / 100),
                              std::fmod(size, 100));
}

std::optional<double> parseHistoricalDate(std::string_view text) {
    static const std::regex numeric(R"((-?\d{3,8}|-\d\d?|\d\d?(?=-\d\d-\d\d\.))-(\d\d?)-(\d\d?(?:\.\d*)?))");
    const std::string day(text.substr(0, 64));
    if (std::smatch part; std::regex_match(day, part, numeric)) // 1500-02-29 is a day only here
        return dateFromHistorical(std::stoi(part[1]), std::stoi(part[2]), parseNumber(part.str(3)).value_or(0));
    const std::optional<double> date = parseDate(text);
    if (!date || *date >= dateFromCalendar(1582, 10, 15) || lowered(text).starts_with("jd"))
        return date;
    const double midnight = (std::floor(*date / si::day + 0.5) - 0.5) * si::day;
    const std::string iso = formatDate(midnight);
    return *parseHistoricalDate(iso.substr(0, iso.find('T'))) + (*date - midnight);
}

} // namespace orrery
