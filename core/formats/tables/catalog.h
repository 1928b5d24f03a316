#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

namespace orrery {

/// One body of the solar-system API, in kg, km, degrees, hours and kelvin. What the service does not know is empty.
struct CatalogEntry {
    enum class Type { star, planet, dwarfPlanet, moon, asteroid, comet, unknown };

    std::string id, name, frenchName, parentId;
    Type type = Type::unknown;
    std::optional<double> mass, radius, semimajorAxis, eccentricity, inclination;
    /// All three or none.
    std::optional<std::array<double, 3>> nodePeriAnomaly;
    std::optional<double> tilt, rotation, temperature;
    std::string discoverer, discoveryDate;
    /// Why some of the figures are suspect.
    std::vector<std::string> doubts;
    /// The mass is too large to be true, and would disturb the body's neighbours.
    bool massIsAbsurd = false;
};

std::string typeLabel(CatalogEntry::Type type);

struct Catalog {
    enum class Origin { service, cache, shipped };

    std::vector<CatalogEntry> entries;
    Origin origin = Origin::service;
    std::int64_t fetched = 0; // seconds of Unix time

    const CatalogEntry* find(const std::string& id) const;
    /// The moons of a body, largest first.
    std::vector<std::string> moonsOf(const std::string& id) const;
    /// The Sun, the planets, the dwarf planets and the moons of 190 km radius or more.
    std::vector<std::string> majorBodies() const;
    /// The major bodies first, and then the rest.
    std::vector<std::string> allBodies() const;
};

/// Reads a reply in the present or the 2020 format, for all bodies or for one. Throws if it is malformed or empty.
Catalog parseCatalog(const std::string& reply);
Catalog shippedCatalog();

} // namespace orrery
