#include "core/base/dates.h"

#include "core/base/error.h"
#include "core/base/units.h"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <erfa.h>
#include <regex>

namespace orrery {
namespace {

constexpr double j2000 = 2451545.0;
constexpr std::chrono::sys_days firstOf2000 = std::chrono::year(2000) / 1 / 1;
// The calendar repeats every 400 years. Whole cycles are counted apart, because std::chrono::year ends at 32767.
constexpr double daysPerCycle = 146097;

int monthNumber(const std::string& text) {
    constexpr std::array names{"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
    for (std::size_t i = 0; i < names.size(); ++i)
        if (text.starts_with(names[i]))
            return static_cast<int>(i) + 1;
    return static_cast<int>(parseNumber(text).value_or(0));
}

std::optional<double> parseDay(const std::string& text) {
    static const std::regex yearFirst(R"((-?\d{3,8})[-/. ]([a-z]{3,9}|\d\d?)[-/. ](\d\d?(?:\.\d*)?))");
    static const std::regex yearLast(R"(([a-z]{3,9}|\d\d?)[-/. ]+([a-z]{3,9}|\d\d?)[-/., ]+(\d{4}))");
    std::smatch part;
    if (std::regex_match(text, part, yearFirst))
        return dateFromCalendar(std::stoi(part[1]), monthNumber(part[2]), *parseNumber(part.str(3)));
    if (!std::regex_match(text, part, yearLast))
        return std::nullopt;
    const int first = monthNumber(part[1]), second = monthNumber(part[2]);
    const bool firstNamed = part.str(1)[0] >= 'a', secondNamed = part.str(2)[0] >= 'a';
    const bool dotted = text.find('.') != std::string::npos;
    if (!firstNamed && !secondNamed && !dotted && first <= 12 && second <= 12 && first != second)
        throw Error(Core::tr("in “%1” either number could be the month. Write the date as year-month-day.").arg(text));
    const bool monthFirst = firstNamed || (!secondNamed && second > 12);
    return dateFromCalendar(std::stoi(part[3]), monthFirst ? first : second, monthFirst ? second : first);
}

/// TDB minus UTC, in seconds, on the day of the UTC date `civil`. No leap seconds are assumed after the last known one.
double tdbAheadOfUtc(double civil) {
    constexpr double ttAheadOfTai = 32.184;
    const double days = std::clamp(civil / si::day, -1e5, 1e6);
    int year = 0, month = 0, day = 0;
    double fraction = 0, leapSeconds = 0;
    eraJd2cal(j2000, days, &year, &month, &day, &fraction);
    eraDat(year, month, day, fraction, &leapSeconds);
    return leapSeconds + ttAheadOfTai + eraDtdb(j2000, days, 0, 0, 0, 0);
}

} // namespace

double dateFromJulian(double julianDate) {
    return (julianDate - j2000) * si::day;
}

double julianFromDate(double date) {
    return j2000 + date / si::day;
}

double dateFromCalendar(int year, int month, double day) {
    using namespace std::chrono;
    const int cycles = (year - 2000) / 400;
    const year_month_day date{std::chrono::year(year - 400 * cycles), std::chrono::month(month),
                              std::chrono::day(static_cast<unsigned>(day))};
    if (!date.ok())
        throw Error(Core::tr("the date %1-%2-%3 does not exist.").arg(year, month, day));
    const auto whole = static_cast<double>((sys_days(date) - firstOf2000).count());
    return (whole + cycles * daysPerCycle - 0.5 + (day - std::floor(day))) * si::day;
}

std::optional<double> parseDate(std::string_view text) {
    static const std::regex whole(
        R"((?:a\.d\. )?(.*?)(?:[t ]+(\d\d?):(\d\d)(?::(\d\d(?:\.\d*)?))? ?(am|pm)?(?: ?(z|utc|gmt)?([-+]\d\d):?(\d\d))?)? ?(?:tdb|tt|(z|utc|gmt))?)");
    const std::string lower = lowered(trimmed(text));
    if (lower.size() > 64)
        return std::nullopt;
    if (lower.starts_with("jd")) {
        const auto julian = parseNumber(std::string_view(lower).substr(2));
        return julian && std::abs(*julian) < 1e10 ? std::optional(dateFromJulian(*julian)) : std::nullopt;
    }
    std::smatch part;
    const auto day = std::regex_match(lower, part, whole) ? parseDay(part[1]) : std::nullopt;
    if (!day)
        return day;
    const auto number = [&](int group) { return parseNumber(part.str(group)).value_or(0); };
    const double hours = part[5].matched ? std::fmod(number(2), 12) + (part[5] == "pm" ? 12 : 0) : number(2);
    const bool civil = part[7].matched || part[9].matched;
    const double minute =
        *day + hours * 3600 + number(3) * 60 - number(7) * 3600 - (part.str(7).starts_with('-') ? -60 : 60) * number(8);
    const bool leaps = civil && tdbAheadOfUtc(minute + 61) > tdbAheadOfUtc(minute) + 0.5;
    if (hours > 23 || number(3) > 59 || number(4) >= (leaps ? 61 : 60) || std::abs(number(7)) > 14 || number(8) > 59)
        throw Error(Core::tr("“%1” has no valid time of day.").arg(text));
    if (civil && minute < dateFromCalendar(1960, 1, 1))
        throw Error(Core::tr("“%1” is before 1960, when UTC began. Give the date in TDB, without a zone.").arg(text));
    return minute + number(4) + (civil ? tdbAheadOfUtc(minute + 1e-3) : 0);
}

std::string formatDate(double date) {
    using namespace std::chrono;
    constexpr double microsPerDay = si::day * 1e6;
    const double sinceMidnight = std::clamp(date, -1e18, 1e18) + si::day / 2;
    double dayCount = std::floor(sinceMidnight / si::day);
    double micros = std::max(0.0, std::round((sinceMidnight - dayCount * si::day) * 1e6));
    if (micros >= microsPerDay) {
        micros = 0;
        ++dayCount;
    }
    const double cycles = std::floor(dayCount / daysPerCycle);
    const year_month_day day(firstOf2000 + days(static_cast<int>(dayCount - cycles * daysPerCycle)));
    const hh_mm_ss time(microseconds(static_cast<std::int64_t>(micros)));
    std::array<char, 96> text{};
    std::snprintf(text.data(), text.size(), "%04.0f-%02u-%02uT%02d:%02d:%02d.%06d",
                  static_cast<int>(day.year()) + 400 * cycles, static_cast<unsigned>(day.month()),
                  static_cast<unsigned>(day.day()), static_cast<int>(time.hours().count()),
                  static_cast<int>(time.minutes().count()), static_cast<int>(time.seconds().count()),
                  static_cast<int>(time.subseconds().count()));
    const std::string result = text.data();
    return result.ends_with(".000000") ? result.substr(0, result.size() - 7) : result;
}

std::string formatUtc(double date) {
    const double civil = date - tdbAheadOfUtc(date - tdbAheadOfUtc(date));
    return formatDate(std::round(civil)) + "Z";
}

std::string formatDateBriefly(double date) {
    std::string text = formatDate(date + 0.001);
    const std::size_t separator = text.find('T');
    text[separator] = ' ';
    return text.substr(0, separator + 6);
}

double today() {

    const std::chrono::duration<double> elapsed = std::chrono::system_clock::now() - firstOf2000;
    const double civil = elapsed.count() - si::day / 2;
    return std::floor(civil + tdbAheadOfUtc(civil));
}

} // namespace orrery
