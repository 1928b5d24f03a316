#include "core/base/units.h"

#include "core/base/error.h"
#include "core/base/vectors.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

struct Unit {
    std::string symbol;
    Dimension dimension;
    double inSi;
    std::vector<std::string> otherSpellings; // lower case
};

const std::vector<Unit>& knownUnits() {
    constexpr double parsec = si::au * 648000 / pi, g = si::gravitationalConstant;
    static const std::vector<Unit> units{
        {"mm", dimension::length, 1e-3, {}},
        {"cm", dimension::length, 1e-2, {}},
        {"m", dimension::length, 1, {"metre", "metres", "meter", "meters"}},
        {"km", dimension::length, 1e3, {"kilometre", "kilometres", "kilometer", "kilometers"}},
        {"Rearth", dimension::length, 6.3781e6, {"r_earth", "r⊕"}}, // the radii are IAU 2015 nominal values
        {"Rjup", dimension::length, 7.1492e7, {"r_jup"}},
        {"Rsun", dimension::length, 6.957e8, {"r_sun", "r☉"}},
        {"au", dimension::length, si::au, {"ua"}},
        {"ly", dimension::length, si::lightSpeed * si::year, {}},
        {"pc", dimension::length, parsec, {"parsec"}},
        {"kpc", dimension::length, 1e3 * parsec, {}},
        {"ms", dimension::time, 1e-3, {}},
        {"s", dimension::time, 1, {"sec", "second", "seconds"}},
        {"min", dimension::time, 60, {"minute", "minutes"}},
        {"h", dimension::time, 3600, {"hr", "hour", "hours"}},
        {"d", dimension::time, si::day, {"day", "days"}},
        {"yr", dimension::time, si::year, {"y", "year", "years"}},
        {"kyr", dimension::time, 1e3 * si::year, {}},
        {"Myr", dimension::time, 1e6 * si::year, {}},
        {"Gyr", dimension::time, 1e9 * si::year, {}},
        {"g", dimension::mass, 1e-3, {}},
        {"kg", dimension::mass, 1, {}},
        {"Mearth", dimension::mass, 3.98600435436e14 / g, {"m_earth", "m⊕"}},
        {"Mjup", dimension::mass, 1.26686534922e17 / g, {"m_jup", "mjupiter"}},
        {"Msun", dimension::mass, si::solarMass, {"m_sun", "msol", "solmass", "m☉"}},
        {"deg", dimension::angle, 1, {"°", "degree", "degrees"}},
        {"rad", dimension::angle, 1 / degree, {"radian", "radians"}},
        {"arcsec", dimension::angle, 1.0 / 3600, {}},
        {"N", dimension::force, 1, {}},
        {"J", dimension::energy, 1, {}}};
    return units;
}

const Unit& unitSpelled(std::string_view spelling) {
    const std::string lower = lowered(spelling);
    std::vector<std::string> symbols;
    for (const Unit& unit : knownUnits())
        if (unit.symbol == spelling)
            return unit;
    for (const Unit& unit : knownUnits()) {
        const bool megaNotMilli = spelling == "Mm" || spelling == "Ms";
        if (!megaNotMilli && (lowered(unit.symbol) == lower || std::ranges::count(unit.otherSpellings, lower) > 0))
            return unit;
        symbols.push_back(unit.symbol);
    }
    throw Error(Core::tr("“%1” is not a known unit. Choose from: %2.").arg(excerpt(spelling), joined(symbols, ", ")));
}

double raised(double base, int power) {
    double result = 1;
    for (int i = 0; i < std::abs(power); ++i)
        result *= base;
    return result;
}

/// Reads an exponent such as "^-2", "3" or "²"; 1 if there is none.
int takePower(std::string_view& text) {
    for (const auto& [sign, power] : {std::pair<std::string_view, int>{"²", 2}, {"³", 3}}) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return power;
        }
    }
    const std::size_t caret = text.starts_with('^') ? 1 : 0;
    const std::size_t digit = caret + (text.substr(caret).starts_with('-') ? 1 : 0);
    if (digit >= text.size() || text[digit] < '1' || text[digit] > '9')
        return 1;
    const int power = (text[digit] - '0') * (digit > caret ? -1 : 1);
    text.remove_prefix(digit + 1);
    return power;
}

} // namespace

double Units::inSi(Dimension dimension) const {
    if (isDimensionless())
        return 1;
    double above = 1, below = 1;
    for (const auto& [unit, power] :
         {std::pair{&length, dimension.length}, {&time, dimension.time}, {&mass, dimension.mass}})
        if (power != 0)
            (power > 0 ? above : below) *= raised(unitSpelled(*unit).inSi, power);
    return above / below;
}

double Units::gravitationalConstant() const {
    return isDimensionless() ? 1 : si::gravitationalConstant / inSi({3, -2, -1});
}

std::string Units::symbol(Dimension dimension) const {
    if (dimension == dimension::angle)
        return "deg";
    if (isDimensionless())
        return {};
    if (*this == Units()) {
        for (const auto& [named, name] : {std::pair{dimension::force, "N"},
                                          {dimension::energy, "J"},
                                          {dimension::stiffness, "N/m"},
                                          {dimension::viscosity, "N s/m"}})
            if (dimension == named)
                return name;
    }
    std::vector<std::string> above;
    std::string below;
    for (const auto& [unit, power] :
         {std::pair{&mass, dimension.mass}, {&length, dimension.length}, {&time, dimension.time}}) {
        const std::string factor = *unit + (std::abs(power) == 2 ? "²" : std::abs(power) == 3 ? "³" : "");
        if (power > 0)
            above.push_back(factor);
        if (power < 0)
            below += "/" + factor;
    }
    return joined(above, " ") + below;
}

std::vector<std::string> unitSymbols(Dimension base) {
    std::vector<std::string> symbols;
    for (const Unit& unit : knownUnits())
        if (unit.dimension == base)
            symbols.push_back(unit.symbol);
    return symbols;
}

std::string canonicalUnit(std::string_view spelling, Dimension base) {
    parseUnit(spelling, base);
    return unitSpelled(trimmed(spelling)).symbol;
}

double parseUnit(std::string_view text, Dimension dimension) {
    double above = 1, below = 1;
    Dimension found;
    int side = 1;
    std::string_view rest = trimmed(text.substr(0, 80));
    if (rest.starts_with("10^")) { // as in "mass (10^24 kg)"
        rest.remove_prefix(3);
        above = std::pow(10.0, takeNumber(rest).value_or(NAN));
    }
    while (!rest.empty()) {
        if (rest.find_first_of(" */") == 0) {
            side = rest[0] == '/' ? -1 : side;
            rest.remove_prefix(1);
            continue;
        }
        const std::size_t end =
            std::min({rest.find_first_of(" */^-0123456789"), rest.find("²"), rest.find("³"), rest.size()});
        const Unit& unit = unitSpelled(end == 0 ? rest : rest.substr(0, end));
        rest.remove_prefix(end);
        const int power = side * takePower(rest);
        (power > 0 ? above : below) *= raised(unit.inSi, power);
        found = {found.length + power * unit.dimension.length, found.time + power * unit.dimension.time,
                 found.mass + power * unit.dimension.mass, found.angle + power * unit.dimension.angle};
    }
    if (dimension == Dimension{.time = -1} && found == Dimension{.time = -1, .angle = 1}) { // such a rate is in radians
        above *= degree;
        found = dimension;
    }
    if (found != dimension && dimension == dimension::none)
        throw Error(Core::tr("this is a plain number, so the unit “%1” does not fit.").arg(excerpt(text)));
    if (found != dimension || !std::isnormal(above / below))
        throw Error(
            Core::tr("“%1” is the wrong kind of unit; use one like %2.").arg(excerpt(text), Units().symbol(dimension)));
    return above / below;
}

double parseQuantity(std::string_view text, Dimension dimension, const Units& units, Comma comma, const Units* bare) {
    std::string_view unit = text;
    const auto number = takeNumber(unit, comma);
    if (!number || unit.find_first_of("0123456789.,-:") == 0)
        throw Error(Core::tr("“%1” is not a number.").arg(excerpt(text)));
    if (unit.empty())
        return bare ? *number * (bare->inSi(dimension) / units.inSi(dimension)) : *number;
    if (units.isDimensionless() && dimension != dimension::angle)
        throw Error(
            Core::tr("this scenario has no dimensions (G = 1), so write “%1” as a plain number.").arg(excerpt(text)));
    const double value = *number * (parseUnit(unit, dimension) / units.inSi(dimension));
    if (!std::isfinite(value))
        throw Error(Core::tr("“%1” is too large.").arg(excerpt(text)));
    return value;
}

Reading readable(double value, Dimension dimension, const Units& units) {
    // The properties of materials are shown in SI, because nobody knows the density of air in kg/km^3.
    const bool ofMaterial = dimension == dimension::density || dimension == Dimension{.length = 2, .mass = -1};
    if (ofMaterial && !units.isDimensionless())
        return {value * units.inSi(dimension), Units().symbol(dimension)};
    if (dimension == dimension::speed && value == 0 && !units.isDimensionless())
        return {0, units.length == "m" ? "m/s" : "km/s"};
    std::vector<const char*> ladder;
    if (dimension == dimension::length)
        ladder = {"mm", "m", "km", "au", "pc", "kpc"};
    else if (dimension == dimension::time)
        ladder = {"ms", "s", "min", "h", "d", "yr", "Myr"};
    else if (dimension == dimension::speed)
        ladder = {"m/s", "km/s"};
    if (ladder.empty() || units.isDimensionless() || value == 0)
        return {value, units.symbol(dimension)};
    const double inSi = value * units.inSi(dimension);
    Reading best{inSi / parseUnit(ladder[0], dimension), ladder[0]};
    for (const std::string_view unit : ladder)
        if (const double size = inSi / parseUnit(unit, dimension);
            std::abs(size) >= (unit == "au" || unit == "pc" ? 0.05 : 0.9999))
            best = {size, std::string(unit)};
    return best;
}

std::string formatQuantity(double value, Dimension dimension, const Units& units, int digits) {
    const Reading reading = readable(value, dimension, units);
    const double rounded = parseNumber(formatNumber(reading.value, digits)).value_or(reading.value);
    const std::string number = Core::number(rounded, digits > 0 ? std::max(digits, 5) : 0); // 100, and not 1e+02
    return reading.unit.empty() ? number : number + " " + reading.unit;
}

} // namespace orrery
