#include "core/formats/tables/horizons_header.h"

#include "core/formats/tables/readers.h"

#include <unicode/regex.h>

namespace orrery {
namespace {

/// The groups of the first match, from 1; empty texts if there is none.
std::array<std::string, 5> matchIn(const std::string& text, const std::string& pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const auto subject = icu::UnicodeString::fromUTF8(text);
    icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), subject,
                              UREGEX_MULTILINE | UREGEX_CASE_INSENSITIVE, status);
    std::array<std::string, 5> groups;
    const bool found = matcher.find(status) != 0;
    for (int k = 1; found && k <= matcher.groupCount(); ++k) {
        std::string group;
        groups[k] = trimmed(matcher.group(k, status).toUTF8String(group));
    }
    return groups;
}

std::string headerEntry(const std::string& header, const std::string& label) {
    return matchIn(header, "^" + label + R"(\h*:([^{\n]*))")[1];
}

bool holds(const std::string& text, std::string_view part) {
    return lowered(text).find(part) != std::string::npos;
}

/// A body as the header labels it, such as "Earth (399)", "1 Ceres (A801 AA)" or "Voyager 1 (spacecraft) (-31)".
struct Label {
    std::string name;
    std::optional<int> id;

    explicit Label(const std::string& text) : name(trimmed(text.substr(0, text.find(" (")))) {
        if (const std::string digits = matchIn(text, R"(\((-?[0-9]{1,9})\)$)")[1]; !digits.empty())
            id = std::stoi(digits);
        name = name.empty() ? text : name;
        if (isBarycentre())
            name = std::array{"Sun",     "Mercury", "Venus",  "Earth",   "Mars",
                              "Jupiter", "Saturn",  "Uranus", "Neptune", "Pluto"}[*id];
    }

    bool isBarycentre() const { return id && *id >= 0 && *id <= 9; }
    bool isPlanet() const { return id && *id > 0 && (*id <= 9 || (*id < 1000 && *id % 100 == 99)); }
    /// 5 for Jupiter, its barycentre and its moons; 0 for what belongs to no planet.
    int system() const { return !id || *id < 0 || *id == 10 || *id >= 100'000 ? 0 : std::to_string(*id)[0] - '0'; }
};

double powerOfTen(const std::string& exponent) {
    return std::pow(10.0, parseNumber(exponent).value_or(0));
}

/// The physical data is free text, laid out differently for each kind of body. Phobos has "Mass (10^20 kg ) = 1.08
/// (10^-4)" and no GM.
void readPhysicalData(const std::string& header, const Units& units, Body& body) {
    const std::string figure = R"(\h*=\h*~?\h*([\d.]+(?:e[-+]?\d+)?))", scale = R"((?:10\^(-?\d+)\h*)?)";
    const auto gm = matchIn(header, R"((?<!Keplerian )\bGM,?\h*(?:\(planet\)\h*)?\(?)" + scale +
                                        R"(\(?(?:km\^3(?:/s\^2|\h*s\^-2))?\)?)" + figure);
    const auto mass = matchIn(header, R"((?:^|\h\h)Mass,?\h*\(?x?\h*10\^(\d+)\h*\(?(k?g)\h*\)?)" + figure +
                                          R"((?:\h*\+-\h*[\d.]+)?(?:\h*\(10\^(-?\d+)\))?)");
    const double kilograms = !gm[2].empty()
                                 ? parseNumber(gm[2]).value_or(0) * powerOfTen(gm[1]) * 1e9 / si::gravitationalConstant
                                 : parseNumber(mass[3]).value_or(0) * powerOfTen(mass[1]) * powerOfTen(mass[4]) *
                                       (mass[2] == "g" ? 1e-3 : 1);
    const auto size = matchIn(header, R"((?:mean radius,?\h*\(?km\)?|\bRAD|(?:^|\h\h)Radius,? \(km[^)\n]*\)))" +
                                          figure + R"((?:\h*x\h*([\d.]+)\h*x\h*([\d.]+))?)");
    double kilometres = parseNumber(size[1]).value_or(0);
    if (!size[3].empty())
        kilometres = std::cbrt(kilometres * parseNumber(size[2]).value_or(0) * parseNumber(size[3]).value_or(0));
    if (kilograms < 1e35)
        body.mass = kilograms / units.inSi(dimension::mass);
    if (kilometres < 1e15)
        body.radius = kilometres * 1e3 / units.inSi(dimension::length);
}

Units outputUnits(const std::string& header) {
    const std::string label = lowered(headerEntry(header, "Output units").substr(0, 4));
    if (label == "km-s")
        return Units::kilometres();
    if (label == "km-d")
        return {"km", "d", "kg"};
    if (label == "au-d")
        return {"au", "d", "kg"};
    throw Error(Core::tr("the Horizons header gives no known output units. Keep the header with the table."));
}

Mat3 turnToEcliptic(const std::string& header) {
    const std::string frame = headerEntry(header, "Reference frame"), plane = headerEntry(header, "Coordinate syste?m");
    const bool modern = (holds(frame, "j2000") || holds(frame, "icrf")) && !holds(frame + plane, "of date");
    if (modern && holds(frame + plane, "ecliptic"))
        return Mat3::Identity();
    if (modern && (plane.empty() || holds(plane, "earth mean equator")) && !holds(frame, "body"))
        return eclipticFromEquatorial();
    throw Error(Core::tr("the reference frame “%1” is not supported. Ask Horizons for the ecliptic of J2000.")
                    .arg(excerpt(trimmed(frame + " " + plane))));
}

/// One line in CSV, and otherwise a block. Where they were cut away, a table of whole states has the usual ones.
std::vector<std::string> headingsOf(const std::string& header) {
    std::string line = lowered(matchIn(header, R"(^(JD\w*\h*,.*)$)")[1]);
    if (const std::string block = lowered(matchIn(header, R"(^(JD(?:TDB|CT|TT)\n[\w\s]{1,400})$)")[1]);
        line.empty() && !block.empty()) {
        const std::vector<std::string_view> words = wordsOf(block, " \t\n");
        return {words.begin(), words.end()};
    }
    const double format = parseNumber(matchIn(header, R"(^Output format\h*:\h*([0-9]+))")[1]).value_or(2);
    if (line.empty() && (format == 2 || format == 3) && !holds(header, "delta-t"))
        line = "jd,date,x,y,z,vx,vy,vz";
    std::vector<std::string> headings = split(line, ',');
    for (std::string& heading : headings)
        heading = std::string(trimmed(heading));
    return headings;
}

void requireTrueStates(const std::string& header) {
    const std::string type = headerEntry(header, "Output type"), site = headerEntry(header, "Center-site name");
    if ((!holds(type, "cartesian states") && !holds(type, "osculating elements")) ||
        header.find("JDUT") != std::string::npos)
        throw Error(Core::tr("this Horizons table does not hold state vectors or elements in TDB. Ask for a vector "
                             "table with position and velocity."));
    if (!holds(type, "geometric"))
        throw Error(Core::tr("this Horizons table is corrected for light time (“%1”), so it shows where the body was "
                             "seen. Ask for geometric states (VEC_CORR=NONE).")
                        .arg(excerpt(type)));
    if (!site.empty() && !holds(site, "body center") && lowered(site) != "geocentric")
        throw Error(Core::tr("this Horizons table is measured from the site “%1”, which turns with its planet. Ask for "
                             "the centre of a body, as in 500@399.")
                        .arg(excerpt(site)));
}

} // namespace

HorizonsHeader readHorizonsHeader(const std::string& header) {
    requireTrueStates(header);
    HorizonsHeader result{{}, outputUnits(header), turnToEcliptic(header), false, false, 0, {}};
    const Label target(headerEntry(header, "Target body name")), centre(headerEntry(header, "Center body name"));
    if (centre.name.empty() || target.name.empty())
        throw Error(
            Core::tr("the Horizons header does not name the target and the centre. Keep the header with the table."));
    result.elements = holds(headerEntry(header, "Output type"), "elements");
    result.spacecraft = target.id.value_or(0) < 0;
    const auto gm = matchIn(header, R"(^(?:Keplerian|System) GM\h*:\h*(\S+)\h*(\S*))");
    result.keplerianGm = parseNumber(gm[1]).value_or(0);
    if (!gm[2].empty())
        result.keplerianGm *= parseUnit(gm[2], dimension::gm) / result.units.inSi(dimension::gm);
    result.headings = headingsOf(header);

    Record& record = result.record;
    record.real = record.relative = true;
    record.body.name = target.name;
    record.body.parent = centre.name;
    record.fromBarycentre = centre.isBarycentre();
    record.ofBarycentre = target.isBarycentre();
    const bool isMoon = target.system() != 0 && !target.isPlanet();
    record.hostUnknown = isMoon ? !centre.isPlanet() || centre.system() != target.system()
                                : result.spacecraft || centre.id != 10 || target.name == "Sun";
    record.body.editLook().source = "JPL Horizons";
    if (!result.spacecraft)
        readPhysicalData(header, result.units, record.body);
    return result;
}

} // namespace orrery
