#include "core/formats/tables/catalog.h"

#include "core/base/language.h"
#include "core/formats/examples.h"
#include "core/formats/json.h"
#include "core/orbits/elements.h"

#include <set>

namespace orrery {
namespace {

using Type = CatalogEntry::Type;

/// The service writes 0 for what it does not know.
std::optional<double> known(double value) {
    return value != 0 && std::abs(value) < 1e30 ? std::optional(value) : std::nullopt;
}

std::optional<double> positive(double value) {
    return value > 0 ? known(value) : std::nullopt;
}

Type typeOf(const JsonValue& json, const CatalogEntry& entry) {
    const std::array<std::string, 6> names{"Star", "Planet", "Dwarf Planet", "Moon", "Asteroid", "Comet"};
    if (const auto at = std::ranges::find(names, textAt(json, "bodyType")) - names.begin(); at < std::ssize(names))
        return static_cast<Type>(at);
    if (!entry.parentId.empty())
        return Type::moon; // the 2020 format has no types
    if (const auto planet = memberOf(json, "isPlanet"); planet && planet->is_bool() && planet->get_bool().value())
        return entry.mass.value_or(0) > 1e23 ? Type::planet : Type::dwarfPlanet;
    return entry.mass.value_or(0) > 1e29 ? Type::star : Type::unknown;
}

void readSize(const JsonValue& json, CatalogEntry& entry) {
    const auto mean = positive(numberAt(json, "meanRadius")), equatorial = positive(numberAt(json, "equaRadius"));
    entry.radius = equatorial ? equatorial : mean;
    if (mean && equatorial && *mean > 1.8 * *equatorial)
        entry.doubts.push_back(
            Core::tr("The mean radius of %1 km looks like a diameter, so the equatorial radius is used.").arg(*mean));
    const JsonValue mass = memberOf(json, "mass").value_or(json);
    if (const auto value = positive(numberAt(mass, "massValue"));
        value && std::abs(numberAt(mass, "massExponent")) < 40)
        entry.mass = *value * std::pow(10.0, numberAt(mass, "massExponent"));
    if (!entry.mass || !entry.radius)
        return;
    const double density = *entry.mass / (4 * pi / 3 * cubed(*entry.radius)) * 1e-12;
    entry.massIsAbsurd = density > 8;
    if (density < 0.2 || density > 8)
        entry.doubts.push_back(
            Core::tr("The mass and radius give an impossible density of %1 g/cm³.").arg(formatNumber(density, 2)));
}

/// The service lacks the inclination of some steep orbits. These are from JPL's small-body database.
void readInclination(const JsonValue& json, CatalogEntry& entry) {
    static const std::map<std::string, double> published{{"halley", 162.2},  {"pallas", 34.9}, {"pholus", 24.7},
                                                         {"damocles", 61.9}, {"eureka", 20.3}, {"nessus", 15.6}};
    entry.inclination = known(numberAt(json, "inclination"));
    if (const auto found = published.find(entry.id); !entry.inclination && found != published.end()) {
        entry.inclination = found->second;
        entry.doubts.push_back(Core::tr("The service knows no inclination, so JPL's is used."));
    }
}

CatalogEntry readEntry(const JsonValue& json) {
    const auto text = [&](const char* key) { return std::string(trimmed(textAt(json, key))); };
    CatalogEntry entry;
    entry.id = text("id");
    if (entry.id.empty())
        throw Error(Core::tr("a body has no id."));
    entry.frenchName = text("name").empty() ? entry.id : text("name");
    entry.name = text("englishName").empty() ? entry.frenchName : text("englishName");
    entry.parentId = textAt(memberOf(json, "aroundPlanet").value_or(json), "planet");
    readSize(json, entry);
    entry.type = typeOf(json, entry);
    entry.semimajorAxis = positive(numberAt(json, "semimajorAxis"));
    entry.eccentricity = positive(numberAt(json, "eccentricity"));
    readInclination(json, entry);
    const std::array angles{known(numberAt(json, "longAscNode")).value_or(0),
                            known(numberAt(json, "argPeriapsis")).value_or(0),
                            known(numberAt(json, "mainAnomaly")).value_or(0)};
    if (angles != std::array<double, 3>{})
        entry.nodePeriAnomaly = angles;
    entry.tilt = known(numberAt(json, "axialTilt"));
    entry.rotation = known(numberAt(json, "sideralRotation"));
    entry.temperature = positive(numberAt(json, "avgTemp"));
    entry.discoverer = text("discoveredBy");
    entry.discoveryDate = text("discoveryDate");
    return entry;
}

} // namespace

std::string typeLabel(Type type) {
    static const std::array labels{Core::tr("Star"),      Core::tr("Planet"),   Core::tr("Dwarf planet"),
                                   Core::tr("Satellite"), Core::tr("Asteroid"), Core::tr("Comet"),
                                   Core::tr("Unknown")};
    return labels[static_cast<std::size_t>(type)];
}

const CatalogEntry* Catalog::find(const std::string& id) const {
    const auto found = std::ranges::find(entries, id, &CatalogEntry::id);
    return found == entries.end() ? nullptr : &*found;
}

std::vector<std::string> Catalog::moonsOf(const std::string& id) const {
    std::multimap<double, std::string, std::greater<>> bySize;
    for (const CatalogEntry& entry : entries)
        if (entry.parentId == id)
            bySize.emplace(entry.radius.value_or(0), entry.id);
    std::vector<std::string> ids;
    for (const auto& [radius, moon] : bySize)
        ids.push_back(moon);
    return ids;
}

std::vector<std::string> Catalog::majorBodies() const {
    std::vector<std::string> ids;
    for (const CatalogEntry& entry : entries)
        if (entry.type <= Type::dwarfPlanet || (entry.type == Type::moon && entry.radius.value_or(0) >= 190))
            ids.push_back(entry.id);
    return ids;
}

std::vector<std::string> Catalog::allBodies() const {
    std::vector<std::string> ids = majorBodies();
    const std::set<std::string> major(ids.begin(), ids.end());
    for (const CatalogEntry& entry : entries)
        if (!major.contains(entry.id))
            ids.push_back(entry.id);
    return ids;
}

Catalog parseCatalog(const std::string& reply) {
    Catalog catalog;
    locating([] { return Core::tr("The reply is malformed"); },
             [&] {
                 const JsonDocument document(reply);
                 const JsonValue root = document.root();
                 std::vector<JsonValue> list;
                 if (memberOf(root, "id"))
                     list.push_back(root);
                 else
                     for (const JsonValue body :
                          locatingKey("bodies", [&] { return arrayOf(memberOf(root, "bodies").value_or(root)); }))
                         list.push_back(body);
                 if (list.size() > 20'000)
                     throw Error(Core::tr("holds more than %1 entries.").arg(20'000));
                 for (std::set<std::string> ids; const auto& json : list) {
                     objectOf(json);
                     catalog.entries.push_back(readEntry(json));
                     if (!ids.insert(catalog.entries.back().id).second)
                         throw Error(Core::tr("two bodies are named “%1”; names must be unique.")
                                         .arg(excerpt(catalog.entries.back().id)));
                 }
             });
    if (catalog.entries.empty())
        throw Error(Core::tr("The reply lists no bodies."));
    return catalog;
}

Catalog shippedCatalog() {
    const Scenario scenario = inUnits(loadExample("solar-system-moons"), Units::kilometres());
    const std::vector<Index> parents = scenario.bodies.parentRows();
    Catalog catalog{{}, Catalog::Origin::shipped, {}};
    for (Index i = 0; i < scenario.bodies.size(); ++i) {
        const Body& body = scenario.bodies[i];
        CatalogEntry& entry = catalog.entries.emplace_back();
        entry.id = entry.name = body.name;
        entry.frenchName = inFrench(body.name);
        entry.type = parents[i] < 0             ? Type::star
                     : parents[parents[i]] >= 0 ? Type::moon
                     : body.mass > 1e23         ? Type::planet
                                                : Type::dwarfPlanet;
        entry.parentId = entry.type == Type::moon ? body.parent : "";
        entry.mass = body.mass;
        entry.radius = body.radius;
        entry.rotation = known(body.figure().spinPeriod / 3600);
        if (parents[i] < 0)
            continue;
        const Motion relative = body.motion - scenario.bodies[parents[i]].motion;
        const Orbit orbit = orbitOf(relative, scenario.gm(i) + scenario.gm(parents[i]));
        entry.semimajorAxis = orbit.a;
        entry.eccentricity = orbit.e;
        entry.inclination = orbit.i;
        const Vec3 spin = std::copysign(1, body.figure().spinPeriod) * body.pole.normalized();
        if (entry.rotation)
            entry.tilt = std::acos(spin.dot(relative.position.cross(relative.velocity).normalized())) / degree;
    }
    return catalog;
}

} // namespace orrery
