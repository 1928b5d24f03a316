#include "core/catalog/catalog.h"

#include "core/io/examples.h"
#include "core/io/json.h"
#include "core/io/language.h"
#include "core/orbits/elements.h"

#include <QFileInfo>

#include <set>

namespace orrery {
namespace {

using Type = CatalogEntry::Type;
constexpr auto cacheName = "bodies.json";

/// The service writes 0 for what it does not know.
std::optional<double> known(const QJsonValue& value) {
    return value.toDouble() != 0 && std::abs(value.toDouble()) < 1e30 ? std::optional(value.toDouble()) : std::nullopt;
}

std::optional<double> positive(const QJsonValue& value) {
    return value.toDouble() > 0 ? known(value) : std::nullopt;
}

Type typeOf(const QJsonObject& json, const CatalogEntry& entry) {
    const QStringList names{"Star", "Planet", "Dwarf Planet", "Moon", "Asteroid", "Comet"};
    if (const qsizetype at = names.indexOf(json[u"bodyType"].toString()); at >= 0)
        return static_cast<Type>(at);
    if (!entry.parentId.empty())
        return Type::moon; // the 2020 format has no types
    if (json[u"isPlanet"].toBool())
        return entry.mass.value_or(0) > 1e23 ? Type::planet : Type::dwarfPlanet;
    return entry.mass.value_or(0) > 1e29 ? Type::star : Type::unknown;
}

void readSize(const QJsonObject& json, CatalogEntry& entry) {
    const auto mean = positive(json[u"meanRadius"]), equatorial = positive(json[u"equaRadius"]);
    entry.radius = equatorial ? equatorial : mean;
    if (mean && equatorial && *mean > 1.8 * *equatorial)
        entry.doubts.push_back(
            Core::tr("The mean radius of %1 km looks like a diameter, so the equatorial radius is used.").arg(*mean));
    const QJsonObject mass = json[u"mass"].toObject();
    if (const auto value = positive(mass[u"massValue"]); value && std::abs(mass[u"massExponent"].toDouble()) < 40)
        entry.mass = *value * std::pow(10.0, mass[u"massExponent"].toDouble());
    if (!entry.mass || !entry.radius)
        return;
    const double density = *entry.mass / (4 * pi / 3 * cubed(*entry.radius)) * 1e-12;
    entry.massIsAbsurd = density > 8;
    if (density < 0.2 || density > 8)
        entry.doubts.push_back(
            Core::tr("The mass and radius give an impossible density of %1 g/cm³.").arg(formatNumber(density, 2)));
}

CatalogEntry readEntry(const QJsonObject& json) {
    const auto text = [&](const char* key) { return json[QLatin1String(key)].toString().trimmed().toStdString(); };
    CatalogEntry entry;
    entry.id = text("id");
    if (entry.id.empty())
        throw Error(Core::tr("a body has no id."));
    entry.frenchName = text("name").empty() ? entry.id : text("name");
    entry.name = text("englishName").empty() ? entry.frenchName : text("englishName");
    entry.parentId = json[u"aroundPlanet"][u"planet"].toString().toStdString();
    readSize(json, entry);
    entry.type = typeOf(json, entry);
    entry.semimajorAxis = positive(json[u"semimajorAxis"]);
    entry.eccentricity = positive(json[u"eccentricity"]);
    entry.inclination = known(json[u"inclination"]);
    const std::array angles{known(json[u"longAscNode"]).value_or(0), known(json[u"argPeriapsis"]).value_or(0),
                            known(json[u"mainAnomaly"]).value_or(0)};
    if (angles != std::array<double, 3>{})
        entry.nodePeriAnomaly = angles;
    entry.tilt = known(json[u"axialTilt"]);
    entry.rotation = known(json[u"sideralRotation"]);
    entry.temperature = positive(json[u"avgTemp"]);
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

Catalog parseCatalog(const QByteArray& reply) {
    Catalog catalog;
    locating([] { return Core::tr("The reply is malformed"); },
             [&] {
                 const QJsonObject root = parseJson(reply).object();
                 const QJsonArray list =
                     root.contains(u"id") ? QJsonArray{root}
                                          : locating([] { return "bodies"; }, [&] { return arrayOf(root[u"bodies"]); });
                 if (list.size() > 20'000)
                     throw Error(Core::tr("holds more than %1 entries.").arg(20'000));
                 for (std::set<std::string> ids; const auto& json : list) {
                     catalog.entries.push_back(readEntry(objectOf(json)));
                     if (!ids.insert(catalog.entries.back().id).second)
                         throw Error(Core::tr("two bodies are named “%1”; names must be unique.")
                                         .arg(excerpt(catalog.entries.back().id)));
                 }
             });
    if (catalog.entries.empty())
        throw Error(Core::tr("The reply lists no bodies."));
    return catalog;
}

Catalog fetchCatalog(const ServiceSettings& settings, const Progress& progress, int timeoutMs) {
    const QByteArray key = settings.apiKey.trimmed().toUtf8();
    if (std::ranges::any_of(key, [](char letter) { return letter <= ' ' || letter > '~'; }))
        throw Error(Core::tr("The API key holds blanks or other characters that no key has. Paste it again."));
    const QUrl url(settings.apiUrl.trimmed() + (settings.apiUrl.trimmed().endsWith(u'/') ? "bodies/" : "/bodies/"));
    const WebReply reply = httpGet({.url = url, .key = key, .timeoutMs = timeoutMs}, progress);
    try {
        if (reply.status == 401)
            throw Error(Core::tr("The service needs an API key (401). Get a free one at %1, and put it in the "
                                 "Catalogue dock or in ORRERY_API_KEY.")
                            .arg("https://api.le-systeme-solaire.net/generatekey.html"));
        if (reply.status == 403)
            throw Error(Core::tr("The service refused the API key (403). Check it for typing errors, and that you have "
                                 "confirmed it by e-mail."));
        if (reply.status != 200)
            throw Error(Core::tr("The service answered with the unexpected status %1.").arg(reply.status));
        Catalog catalog = parseCatalog(reply.body);
        catalog.fetched = QDateTime::currentDateTime();
        writeCache(cacheName, reply.body);
        return catalog;
    } catch (const Error& error) {
        throw Error(error.what(), Error::Cause::outside);
    }
}

Catalog offlineCatalog() {
    try {
        Catalog catalog = parseCatalog(readFile(cachePath(cacheName)));
        catalog.origin = Catalog::Origin::cache;
        catalog.fetched = QFileInfo(cachePath(cacheName)).lastModified();
        return catalog;
    } catch (const Error&) {
        return shippedCatalog();
    }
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
        entry.rotation = known(body.look().spinPeriod / 3600);
        if (parents[i] < 0)
            continue;
        const Motion relative = body.motion - scenario.bodies[parents[i]].motion;
        const Orbit orbit = orbitOf(relative, scenario.gm(i) + scenario.gm(parents[i]));
        entry.semimajorAxis = orbit.a;
        entry.eccentricity = orbit.e;
        entry.inclination = orbit.i;
        const Vec3 spin = std::copysign(1, body.look().spinPeriod) * body.pole.normalized();
        if (entry.rotation)
            entry.tilt = std::acos(spin.dot(relative.position.cross(relative.velocity).normalized())) / degree;
    }
    return catalog;
}

} // namespace orrery
