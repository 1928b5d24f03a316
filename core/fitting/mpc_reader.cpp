#include "core/base/dates.h"
#include "core/fitting/observations.h"
#include "core/formats/csv.h"
#include "core/sky/time_scales.h"

// The Minor Planet Center's 80 columns. An observation from a spacecraft or a roving observer takes a second line.

namespace orrery {
namespace {

constexpr std::size_t mpcWidth = 80, mpcDateColumn = 15;

/// Where a line has "2024 11 04.", or npos.
std::size_t dateColumnIn(std::string_view line) {
    constexpr std::string_view pattern = "0000 00 00.0";
    const auto fits = [](char letter, char wanted) {
        return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
    };
    const std::string_view head = line.substr(0, 40);
    const auto found = std::search(head.begin(), head.end(), pattern.begin(), pattern.end(), fits);
    return found == head.end() ? std::string_view::npos : static_cast<std::size_t>(found - head.begin());
}

bool isMpcHeader(std::string_view line) {
    return std::ranges::any_of(
        std::array{"COD ", "CON ", "OBS ", "MEA ", "TEL ", "NET ", "BND ", "COM ", "NUM ", "ACK ", "AC2 ", "#", "<"},
        [&](const char* word) { return line.starts_with(word); });
}

/// Digits run from 0 to 9, A to Z and a to z.
int packedDigit(char letter) {
    return letter >= 'a' ? letter - 'a' + 36 : letter >= 'A' ? letter - 'A' + 10 : letter - '0';
}

std::string permanentName(std::string_view packed) {
    if (trimmed(packed).size() < 5)
        return {};
    if (packed[4] >= 'A' && packed[0] != '~') // a comet's, such as 0067P
        return std::string(packed.substr(std::min<std::size_t>(packed.find_first_not_of('0'), 3)));
    int number = packed[0] == '~' ? 0 : packedDigit(packed[0]);
    for (const char letter : packed.substr(1))
        number = number * (packed[0] == '~' ? 62 : 10) + packedDigit(letter);
    return "(" + std::to_string(packed[0] == '~' ? 620'000 + number : number) + ")";
}

/// K23D00W is 2023 DW, and after a comet's letter K19Q040 is C/2019 Q4. Any other text is the observer's own.
std::string provisionalName(char comet, std::string_view packed) {
    const auto isIn = [&](std::size_t k, char low, char high) { return packed[k] >= low && packed[k] <= high; };
    if (!(isIn(0, 'I', 'K') && isIn(1, '0', '9') && isIn(2, '0', '9') && isIn(3, 'A', 'Y') && isIn(5, '0', '9') &&
          packed[6] != ' '))
        return std::string(trimmed(packed));
    const int cycle = 10 * packedDigit(packed[4]) + packedDigit(packed[5]);
    const std::string year = std::to_string(packedDigit(packed[0])) + std::string(packed.substr(1, 2)),
                      count = cycle == 0 ? "" : std::to_string(cycle),
                      fragment = isIn(6, 'a', 'z') ? std::string{'-', static_cast<char>(packed[6] - 'a' + 'A')} : "";
    return (comet >= 'A' ? std::string{comet, '/'} : "") + year + " " + packed[3] +
           (isIn(6, 'A', 'Z') ? packed[6] + count : count + fragment);
}

/// Blanks may stand between the sign and the digits.
double figureIn(std::string_view field, const std::string& what) {
    std::string text(field);
    std::erase(text, ' ');
    if (const auto number = parseDecimal(text))
        return *number;
    throw Error(Core::tr("“%1” cannot be read as %2.").arg(trimmed(field), what));
}

/// "12 34 56.7" or "12 34.9", in the unit of the first, and the size of the last digit in seconds.
std::pair<double, double> sexagesimal(std::string_view field, double most, const std::string& what) {
    Names parts = split(trimmed(field), ' ');
    double value = 0, unit = 60;
    for (const std::string& part : parts) {
        const double number = part.find_first_not_of("0123456789.") == std::string::npos
                                  ? parseNumber(part, Comma::grouping).value_or(NAN)
                                  : NAN;
        value += number <= 60 || unit == 60 ? number * (unit /= 60) : NAN;
    }
    if (parts.size() < 2 || parts.size() > 3 || !(value <= most))
        throw Error(Core::tr("“%1” cannot be read as %2.").arg(trimmed(field), what));
    const std::size_t point = parts.back().find('.');
    return {value, 3600 * unit / std::pow(10.0, point == std::string::npos ? 0 : parts.back().size() - point - 1)};
}

Astrometry firstLine(std::string_view line) {
    Astrometry seen;
    const bool isUnnumberedComet = trimmed(line.substr(0, 4)).empty();
    seen.permanent = permanentName(line.substr(0, 5));
    seen.provisional = provisionalName(isUnnumberedComet ? line[4] : ' ', line.substr(5, 7));
    if (seen.object().empty())
        throw Error(Core::tr("the observation names no object."));
    const std::string date = Core::tr("a date");
    seen.date = dateFromUtc(dateFromCalendar(static_cast<int>(figureIn(line.substr(15, 4), date)),
                                             static_cast<int>(figureIn(line.substr(20, 2), date)),
                                             figureIn(line.substr(23, 9), date)));
    const auto [hours, raDigit] = sexagesimal(line.substr(32, 12), 24, Core::tr("a right ascension"));
    if (line[44] != '+' && line[44] != '-')
        throw Error(
            Core::tr("“%1” cannot be read as %2.").arg(trimmed(line.substr(44, 12)), Core::tr("a declination")));
    const auto [degrees, decDigit] = sexagesimal(line.substr(45, 11), 90, Core::tr("a declination"));
    seen.ra = 15 * hours;
    seen.dec = line[44] == '-' ? -degrees : degrees;
    seen.rounding = std::max(15 * raDigit * std::cos(degrees * degree), decDigit);
    seen.isPhotographic = std::string_view(" PAMNeT").find(line[14]) != std::string_view::npos;
    if (!trimmed(line.substr(65, 5)).empty())
        seen.magnitude = figureIn(line.substr(65, 5), Core::tr("a magnitude")) + toVisual(trimmed(line.substr(70, 1)));
    seen.station = line.substr(77, 3);
    return seen;
}

void addSecondLine(std::string_view line, Astrometry& seen) {
    const std::string what = Core::tr("the observer's place");
    if (line[14] == 'v') {
        seen.frame = Astrometry::Frame::geodetic;
        seen.observer = {figureIn(line.substr(34, 10), what), figureIn(line.substr(45, 10), what),
                         figureIn(line.substr(56, 5), what)};
        return;
    }
    if (line[32] != '1' && line[32] != '2')
        throw Error(Core::tr("column 33 must be 1 for km, or 2 for au."));
    seen.frame = Astrometry::Frame::geocentric;
    for (Index axis = 0; axis < 3; ++axis)
        seen.observer[axis] = figureIn(line.substr(34 + 12 * axis, 12), what) * (line[32] == '1' ? 1 : si::au / 1000);
}

} // namespace

bool readMpcLines(std::string_view text, ObservationSet* set) {
    bool hasBegun = false;
    char awaited = 0; // the mark of the second line that the last observation needs
    std::int64_t number = 0, radar = 0;
    const auto requireWhole = [&] {
        if (awaited != 0)
            atLine(set->astrometry.back().line,
                   [] { throw Error(Core::tr("the second line, with the observer's place, is missing.")); });
    };
    while (!text.empty() && (hasBegun || number < 500) && (!set || set->size() <= limits::observations)) {
        ++number;
        std::string line(takeLine(text));
        line.erase(line.find_last_not_of(" \t") + 1);
        const std::size_t date = dateColumnIn(line);
        if (line.empty() || isMpcHeader(line) || (!hasBegun && (date == std::string::npos || line.size() < date + 40)))
            continue;
        if (!set)
            return true;
        hasBegun = true;
        // A pasted line may have lost or gained blanks at its start.
        if (date < mpcDateColumn)
            line.insert(0, mpcDateColumn - date, ' ');
        else if (date != std::string::npos && date - mpcDateColumn <= line.find_first_not_of(' '))
            line.erase(0, date - mpcDateColumn);
        const char kind = line.size() > 14 ? line[14] : ' ';
        if (kind != awaited)
            requireWhole();
        atLine(number, [&] {
            if (line.size() != mpcWidth || dateColumnIn(line) != mpcDateColumn)
                throw Error(Core::tr(
                    "an observation has 80 columns, with the date from column 16 and the station's code last."));
            if (kind == 's' || kind == 'v') {
                if (std::exchange(awaited, 0) != kind)
                    throw Error(Core::tr("this second line follows no first one."));
                addSecondLine(line, set->astrometry.back());
            } else if (kind == 'O') {
                throw Error(Core::tr("an offset from a planet cannot be fitted."));
            } else if (kind == 'R') {
                ++radar;
            } else if (kind != 'r' && kind != 'X' && kind != 'x') { // the last two mark what the MPC has withdrawn
                set->astrometry.emplace_back(firstLine(line)).line = number;
                awaited = kind == 'S' ? 's' : kind == 'V' ? 'v' : '\0';
            }
        });
    }
    requireWhole();
    if (radar > 0)
        set->notes.push_back(
            Core::tr("Observations that are not positions on the sky, and are left out: %1.").arg(radar));
    return hasBegun;
}

} // namespace orrery
