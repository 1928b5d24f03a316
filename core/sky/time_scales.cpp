#include "core/sky/time_scales.h"

#include "core/base/dates.h"
#include "core/sky/tabulated.h"

#include <erfa.h>
#include <erfam.h>

namespace orrery {
namespace {

constexpr double dateOfMjd(double mjd) {
    return (mjd - ERFA_DJM00) * si::day;
}

constexpr double firstMeasured = dateOfMjd(37665); // 1962-01-01
constexpr double century = 100 * si::year;
/// Tides slow the Earth, so that delta T grows by this many seconds times the square of the centuries (Stephenson,
/// Morrison and Hohenkerk 2016).
constexpr double tidalBraking = 32.5;

struct RotationRow {
    double date;
    EarthRotation rotation;
};

const std::vector<RotationRow>& rotationTable() {
    static const auto table = [] {
        std::vector<RotationRow> rows;
        readSkyTable("earth-rotation", [&](std::span<const std::string> cells) {
            rows.push_back(
                {dateOfMjd(figureIn(cells[0])),
                 {figureIn(cells[1]) / 1000, figureIn(cells[2]) * ERFA_DMAS2R, figureIn(cells[3]) * ERFA_DMAS2R}});
        });
        return rows;
    }();
    return table;
}

double ttAheadOfUtc(double utc) {
    if (utc < firstMeasured)
        return earthRotationAt(utc).deltaT;
    int year = 0, month = 0, day = 0;
    double fraction = 0, leapSeconds = 0;
    eraJd2cal(ERFA_DJ00, std::min(utc / si::day, 1e6), &year, &month, &day, &fraction);
    eraDat(year, month, day, fraction, &leapSeconds);
    return leapSeconds + ERFA_TTMTAI;
}

double tdbAheadInWeek(double week) {
    return eraDtdb(ERFA_DJ00, 7 * week, 0, 0, 0, 0);
}

/// Takes one of these endings off a date.
bool takeScale(std::string& text, std::initializer_list<std::string_view> endings) {
    for (const std::string_view ending : endings) {
        if (!lowered(text).ends_with(ending))
            continue;
        text.resize(text.size() - ending.size());
        return true;
    }
    return false;
}

std::optional<double> parseSkyDate(std::string text) {
    if (takeScale(text, {"tdb"}))
        return parseDate(text);
    if (takeScale(text, {"tt"})) {
        const auto tt = parseDate(text);
        return tt ? std::optional(*tt + tdbAheadOfTt(*tt)) : tt;
    }
    if (const std::size_t clock = text.find(':'); text.find_first_of("+-", clock) != std::string::npos)
        return parseDate(text); // it has a zone
    takeScale(text, {"z", "utc", "gmt", "ut"});
    if (text.find(":59:60") != std::string::npos)
        return parseDate(text + " UTC");
    const auto utc = parseDate(text);
    return utc ? std::optional(dateFromUtc(*utc)) : utc;
}

} // namespace

double tdbAheadOfTt(double date) {
    return interpolated<tdbAheadInWeek>(std::clamp(date / (7 * si::day), -1e6, 1e6));
}

double dateFromUtc(double utc) {
    const double tt = utc + ttAheadOfUtc(utc);
    return tt + tdbAheadOfTt(tt);
}

double utcFromDate(double date) {
    const double tt = date - tdbAheadOfTt(date);
    double utc = tt;
    for (int round = 0; round < 3; ++round)
        utc = tt - ttAheadOfUtc(utc + 1e-5); // a midnight that rounds down keeps its own day's leap seconds
    return utc;
}

EarthRotation earthRotationAt(double date) {
    const std::vector<RotationRow>& table = rotationTable();
    const auto after = std::ranges::upper_bound(table, date, {}, &RotationRow::date);
    if (after == table.begin()) {
        const auto parabola = [](double at) { return tidalBraking * squared(at / century + 1.75); };
        return {after->rotation.deltaT + parabola(date) - parabola(after->date), 0, 0};
    }
    const auto& [since, before] = after[-1];
    if (after == table.end())
        return {before.deltaT + tidalBraking * squared((date - since) / century), before.poleX, before.poleY};
    const double share = (date - since) / (after->date - since);
    return {std::lerp(before.deltaT, after->rotation.deltaT, share),
            std::lerp(before.poleX, after->rotation.poleX, share),
            std::lerp(before.poleY, after->rotation.poleY, share)};
}

std::string earthRotationCaveat(double firstDate, double lastDate) {
    const auto day = [](double date) { return formatDateBriefly(date).substr(0, formatDate(date).find('T')); };
    const double oldest = rotationTable().front().date, newest = rotationTable().back().date;
    if (firstDate < oldest)
        return Core::tr("Before %1 the Earth's rotation is extrapolated, and times of day may be off by many minutes.")
            .arg(day(oldest));
    if (lastDate > newest)
        return Core::tr("After %1 the Earth's rotation is extrapolated, and no more leap seconds are assumed. Each "
                        "second of error moves azimuth and elevation by up to 15 arcseconds.")
            .arg(day(newest));
    if (firstDate < firstMeasured)
        return Core::tr("Times before 1962 are UT1, from the historical record of the Earth's rotation.");
    return {};
}

double parseSkyTime(std::string_view text, const Scenario& scenario) {
    const std::optional<double> date = isDated(scenario) ? parseSkyDate(std::string(trimmed(text))) : std::nullopt;
    return date ? scenario.timeAt(*date) : parseTime(text, scenario);
}

std::string formatSkyTime(double time, const Scenario& scenario) {
    if (!isDated(scenario))
        return formatNumber(time);
    const double date = scenario.dateAt(time), utc = utcFromDate(date);
    const bool inLeapSecond = std::abs(dateFromUtc(utc + 1e-5) - date) > 0.5;
    const double milliseconds = std::round(1000 * utc), whole = std::floor(milliseconds / 1000);
    std::string text = formatDate(inLeapSecond ? 60 * std::round(utc / 60) - 1 : whole);
    if (inLeapSecond)
        text.replace(text.size() - 2, 2, "60");
    return text + "." + std::to_string(static_cast<int>(milliseconds - 1000 * whole) + 1000).substr(1);
}

std::vector<double> timesFrom(double first, double every, Index count, const Scenario& scenario) {
    const double start = utcFromDate(scenario.dateAt(first)), step = every * scenario.units.inSi(dimension::time);
    // To the millisecond, lest rounding put a midnight on the wrong side of a leap second.
    const double rounded = std::round(1000 * start) / 1000;
    const bool onClock = isDated(scenario) && step >= 60;
    std::vector<double> times(count);
    for (Index k = 0; k < count; ++k)
        times[k] = onClock ? scenario.timeAt(dateFromUtc(rounded + static_cast<double>(k) * step) + (start - rounded))
                           : first + static_cast<double>(k) * every;
    return times;
}

} // namespace orrery
