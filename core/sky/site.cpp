#include "core/sky/site.h"

#include "core/sky/orientation.h"
#include "core/sky/tabulated.h"
#include "core/sky/time_scales.h"

#include <erfa.h>
#include <erfam.h>

namespace orrery {
namespace {

constexpr double earthRadius = 6378137, earthFlattening = 1 / 298.257223563;

struct Observatory {
    std::string code;
    /// Its figures are NaN if it moves.
    NamedPlace place;
};

const std::vector<Observatory>& observatories() {
    static const auto all = [] {
        std::vector<Observatory> list;
        readSkyTable("observatories", [&](std::span<const std::string> cells) {
            Vec3 point = earthRadius *
                         (figureIn(cells[2]) * directionOf(figureIn(cells[1]), 0) + figureIn(cells[3]) * Vec3::UnitZ());
            NamedPlace place{cells[4], NAN, NAN, NAN};
            if (point.allFinite())
                eraGc2gd(ERFA_WGS84, point.data(), &place.longitude, &place.latitude, &place.height);
            list.push_back({cells[0], {place.name, place.longitude / degree, place.latitude / degree, place.height}});
        });
        return list;
    }();
    return all;
}

/// A few codes, like 500, stand for the Earth's centre.
bool isUnderground(const NamedPlace& place) {
    return place.height < -1e6;
}

/// The digits that a name such as "(433) Eros" or "433 Eros" starts with, and the rest.
std::pair<std::string, std::string> numberAndName(const std::string& text) {
    const std::size_t start = text.starts_with('(') ? 1 : 0,
                      end = std::min(text.find_first_not_of("0123456789", start), text.size());
    if (end == start || (end < text.size() && text[end] != (start == 1 ? ')' : ' ')))
        return {{}, text.substr(0, text.find(" ("))};
    const std::string rest(trimmed(text.substr(std::min(end + 1, text.size()))));
    return {text.substr(start, end - start), rest.substr(0, rest.find(" ("))};
}

Index findBody(std::string_view name, const Scenario& scenario) {
    if (const Index row = scenario.bodies.find(name); row >= 0)
        return row;
    // JPL's list of perturbers has numbers alone.
    static const std::map<std::string, std::string> numbers{
        {"ceres", "1"},    {"pallas", "2"},      {"juno", "3"},         {"vesta", "4"},  {"astraea", "5"},
        {"hebe", "6"},     {"iris", "7"},        {"flora", "8"},        {"metis", "9"},  {"hygiea", "10"},
        {"eunomia", "15"}, {"psyche", "16"},     {"lutetia", "21"},     {"eros", "433"}, {"davida", "511"},
        {"sylvia", "87"},  {"euphrosyne", "31"}, {"interamnia", "704"}, {"cybele", "65"}};
    const std::string wanted = lowered(trimmed(name));
    auto [number, word] = numberAndName(wanted);
    if (number.empty() && numbers.contains(word))
        number = numbers.at(word);
    Index alike = -1;
    for (Index row = 0; row < scenario.bodies.size() && !wanted.empty(); ++row) {
        const std::string own = lowered(scenario.bodies[row].name);
        if (own == wanted)
            return row;
        const auto [ownNumber, ownWord] = numberAndName(own);
        // "2024 YR4" is no asteroid 2024, so a number counts only where the names do not differ.
        const bool sameNumber =
            !number.empty() && number == ownNumber && (word.empty() || ownWord.empty() || word == ownWord);
        if (alike < 0 && (sameNumber || wanted == ownWord || own.ends_with("(" + wanted + ")")))
            alike = row;
    }
    return alike;
}

Index earthIn(const Scenario& scenario, std::string_view site) {
    const Index earth = scenario.bodies.find("Earth");
    if (earth < 0 || scenario.units.isDimensionless())
        throw Error(
            Core::tr("“%1” is a place on the Earth, which this scenario lacks. Name one of its bodies, or write "
                     "LONGITUDE,LATITUDE,HEIGHT@BODY.")
                .arg(excerpt(site)));
    return earth;
}

Site siteAtPlace(const NamedPlace& place, const Scenario& scenario, std::string_view text) {
    if (std::isnan(place.height))
        throw Error(Core::tr("the observatory “%1” (%2) moves, so its code gives no place. Add it to the scenario as a "
                             "body, and name that.")
                        .arg(excerpt(text), place.name));
    const Index earth = earthIn(scenario, text);
    return isUnderground(place) ? Site{earth} : siteOn(scenario, earth, place.longitude, place.latitude, place.height);
}

/// Between semicolons, a comma is a decimal mark.
Comma commaOfCell(std::string_view cell) {
    return cell.find(',') == std::string_view::npos ? Comma::unknown : Comma::decimal;
}

/// Degrees, with a sign or with a letter such as W.
std::optional<double> parseCoordinate(std::string_view cell, char positive, char negative) {
    std::string text = lowered(trimmed(cell));
    const bool lettered = text.ends_with(positive) || text.ends_with(negative);
    const double sign = text.ends_with(negative) ? -1 : 1;
    text = std::string(trimmed(text.substr(0, text.size() - (lettered ? 1 : 0))));
    if (text.ends_with("°"))
        text.resize(text.size() - 2);
    const auto value = parseNumber(text, commaOfCell(text));
    return value && !(lettered && *value < 0) ? std::optional(sign * *value) : std::nullopt;
}

std::optional<Site> siteAtCoordinates(std::string_view text, const Scenario& scenario, std::optional<Index> row) {
    const std::vector<std::string> cells = split(text, text.find(';') == std::string_view::npos ? ',' : ';');
    if (cells.size() < 2 || !std::ranges::any_of(cells[0], [](char letter) { return letter >= '0' && letter <= '9'; }))
        return std::nullopt;
    const auto longitude = parseCoordinate(cells[0], 'e', 'w'), latitude = parseCoordinate(cells[1], 'n', 's');
    if (!longitude || !latitude || cells.size() > 3 || !(std::abs(*longitude) <= 360 && std::abs(*latitude) <= 90))
        throw Error(Core::tr("“%1” is not LONGITUDE,LATITUDE,HEIGHT: degrees east up to 360, degrees north up to 90, "
                             "and metres.")
                        .arg(excerpt(text)));
    const double height =
        cells.size() == 3 ? parseQuantity(cells[2], dimension::length, Units(), commaOfCell(cells[2])) : 0;
    return siteOn(scenario, row ? *row : earthIn(scenario, text), *longitude, *latitude, height);
}

} // namespace

Ellipsoid::Ellipsoid(const Body& body, const Scenario& scenario)
    : radius(body.radius), flattening(body.look().flattening) {
    const double real = earthRadius / scenario.units.inSi(dimension::length);
    if (isRealEarth(body, scenario) && (radius == 0 || std::abs(radius / real - 1) < 0.002)) {
        radius = real;
        flattening = earthFlattening;
    }
}

Vec3 Ellipsoid::pointAt(double longitude, double latitude, double height) const {
    Vec3 point = height * directionOf(longitude, latitude);
    if (radius > 0)
        eraGd2gce(radius, flattening, longitude * degree, latitude * degree, height, point.data());
    return point;
}

std::pair<double, double> Ellipsoid::placeOf(const Vec3& point) const {
    const auto [longitude, latitude] =
        longitudeAndLatitude({point.x(), point.y(), point.z() / squared(1 - flattening)});
    return {std::remainder(longitude, 360), latitude};
}

Site siteOn(const Scenario& scenario, Index row, double longitude, double latitude, double height) {
    const Ellipsoid shape(scenario.bodies[row], scenario);
    return {row,      true,   longitude,
            latitude, height, shape.pointAt(longitude, latitude, height / scenario.units.inSi(dimension::length))};
}

Site parseSite(std::string_view text, const Scenario& scenario) {
    text = trimmed(text);
    const std::string wanted = lowered(text);
    const auto coded = std::ranges::find_if(
        observatories(), [&](const Observatory& one) { return text.size() == 3 && lowered(one.code) == wanted; });
    const Index exact = scenario.bodies.find(text);
    if (coded != observatories().end() && (exact < 0 || scenario.bodies.find("Earth") >= 0))
        return siteAtPlace(coded->place, scenario, text);
    if (exact >= 0)
        return {exact};
    if (const std::size_t at = text.find('@'); at != std::string_view::npos) {
        const Index row = bodyNamed(text.substr(at + 1), scenario);
        if (at == 0 || text.substr(0, at) == "500")
            return {row};
        if (const auto site = siteAtCoordinates(text.substr(0, at), scenario, row))
            return *site;
    }
    for (const NamedPlace& place : namedPlaces())
        if (lowered(place.name) == wanted)
            return siteAtPlace(place, scenario, text);
    // A mistyped code must not be taken for the number of an asteroid.
    if (const Index row =
            text.find_first_not_of("0123456789") == std::string_view::npos ? -1 : findBody(text, scenario);
        row >= 0)
        return {row};
    for (const Observatory& observatory : observatories())
        if (lowered(observatory.place.name) == wanted)
            return siteAtPlace(observatory.place, scenario, text);
    if (const auto site = siteAtCoordinates(text, scenario, std::nullopt))
        return *site;
    throw Error(Core::tr("“%1” is no site. Give an observatory's code such as 568, a town such as Paris, "
                         "LONGITUDE,LATITUDE,HEIGHT, or the name of a body.")
                    .arg(excerpt(text)));
}

const std::vector<NamedPlace>& namedPlaces() {
    static const auto all = [] {
        std::vector<NamedPlace> list;
        readSkyTable("places", [&](std::span<const std::string> cells) {
            list.push_back({cells[0], figureIn(cells[1]), figureIn(cells[2]), figureIn(cells[3])});
        });
        for (const auto& [code, place] : observatories())
            if (!std::isnan(place.height) && !isUnderground(place))
                list.push_back({code + " " + place.name, place.longitude, place.latitude, place.height});
        return list;
    }();
    return all;
}

Index bodyNamed(std::string_view name, const Scenario& scenario) {
    if (const Index row = findBody(name, scenario); row >= 0)
        return row;
    std::vector<std::string> names;
    for (const Body& body : scenario.bodies)
        if (!body.figure().minor && names.size() < 40)
            names.push_back(body.name);
    throw Error(Core::tr("no body is named “%1”. %2").arg(excerpt(name), suggestion(name, names)));
}

} // namespace orrery
