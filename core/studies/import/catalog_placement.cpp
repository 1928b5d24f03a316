#include "core/studies/import/catalog_placement.h"

#include "core/base/random.h"
#include "core/formats/examples.h"
#include "core/formats/tables/designation.h"
#include "core/formats/tables/readers.h"
#include "core/orbits/elements.h"
#include "core/orbits/kepler.h"
#include "core/run/run.h"
#include "core/studies/import/solar_system.h"

#include <set>

namespace orrery {
namespace {

constexpr auto serviceName = "Solar System OpenData";

class CatalogPlacer {
public:
    CatalogPlacer(Scenario& scenario, const Catalog& catalog, const Progress& progress)
        : m_scenario(scenario), m_catalog(catalog), m_existing(scenario.bodies) {
        const Scenario shipped = loadExample("solar-system-moons");
        Run run(shipped, Estimate::off);
        runTo(run, shipped.timeAt(scenario.dateAt(scenario.time)), progress);
        m_shipped = inUnits(run.snapshot(false).asScenario(), scenario.units);
        m_km = 1e3 / scenario.units.inSi(dimension::length);
        if (bodies().find("Sun") >= 0)
            return;
        if (const Index star = bodies().heaviest(); star >= 0 && bodies()[star].mass > 0.01 * m_shipped.bodies[0].mass)
            throw Error(
                Core::tr(
                    "These bodies orbit the Sun, but the star here is “%1”. Rename it “Sun”, or start a new scenario.")
                    .arg(excerpt(bodies()[star].name)));
        bodies().add(m_shipped.bodies[0]);
    }

    /// The row that the body had before any was added, or -1.
    Index existingRow(const CatalogEntry& entry) const { return m_existing.find(entry.name, entry.parentId); }

    /// Returns the body's row, adding it if need be. Throws the reason if it cannot be placed.
    Index place(const CatalogEntry& entry, int depth = 0) {
        if (entry.type == CatalogEntry::Type::star)
            return bodies().find("Sun");
        if (const Index row = existingRow(entry); row >= 0)
            return row;
        const CatalogEntry* parentEntry = m_catalog.find(entry.parentId);
        const Index shipped = m_shipped.bodies.find(entry.name);
        if (const Index row = bodies().find(entry.name); row >= 0 && !m_addedNames.contains(entry.name))
            return row;
        if (const auto done = m_placed.find(entry.id); done != m_placed.end())
            return done->second;
        if (shipped < 0 && !entry.parentId.empty() && (!parentEntry || depth > 4))
            throw Error(Core::tr("its parent is not in the table."));
        const Index row = shipped >= 0
                              ? placeShipped(shipped)
                              : placeRough(entry, parentEntry ? place(*parentEntry, depth + 1) : bodies().find("Sun"));
        if (shipped < 0)
            m_addedNames.insert(entry.name);
        return m_placed[entry.id] = row;
    }

    /// Those placed without knowing their inclination.
    std::vector<std::string> flattened;

private:
    BodyList& bodies() { return m_scenario.bodies; }

    Index placeShipped(Index source) {
        Body body = m_shipped.bodies[source];
        if (const Index row = bodies().find(body.name); row >= 0)
            return row;
        const Index shippedParent = m_shipped.bodies.find(body.parent), parent = placeShipped(shippedParent);
        // A planet comes with its moons folded in, as in JPL's ephemerides, and each moon is split off when it is
        // added.
        for (const Body& moon : m_shipped.bodies) {
            if (moon.parent != body.name)
                continue;
            body.mass += moon.mass;
            body.motion = body.motion + (moon.motion - body.motion) * (moon.mass / body.mass);
        }
        const Body& alone = m_shipped.bodies[shippedParent];
        const double surplus = bodies()[parent].mass - alone.mass;
        if (!alone.parent.empty() && surplus > body.mass / 2 && surplus < 0.2 * alone.mass)
            bodies().edit(parent).mass = massWithoutMoon(bodies()[parent].mass, alone.mass, body.mass);
        body.motion = body.motion - alone.motion;
        return attach(std::move(body), parent);
    }

    /// Adds a body whose motion is from its parent. A planet recoils, so that its system's barycentre keeps its orbit.
    Index attach(Body body, Index parent) {
        if (!bodies()[parent].parent.empty() && body.mass > 0) {
            double systemMass = bodies()[parent].mass + body.mass;
            for (const Body& moon : bodies())
                systemMass += moon.parent == bodies()[parent].name ? moon.mass : 0;
            Motion offset = body.motion; // from the barycentre of the planet and its other moons
            for (const Body& moon : bodies())
                if (moon.parent == bodies()[parent].name)
                    offset = offset - (moon.motion - bodies()[parent].motion) * (moon.mass / (systemMass - body.mass));
            const Motion recoil = offset * (body.mass / systemMass);
            for (Index i = 0; i < bodies().size(); ++i) // a rough moon further out circles the pair, and stays
                if (const Body& moon = bodies()[i];
                    moon.parent == bodies()[parent].name && moon.look().source == serviceName &&
                    (moon.motion - bodies()[parent].motion).position.norm() > body.motion.position.norm())
                    bodies().edit(i).motion = moon.motion + recoil;
            placeBody(m_scenario, parent, bodies()[parent].motion - recoil);
        }
        body.parent = bodies()[parent].name;
        body.motion = bodies()[parent].motion + body.motion;
        bodies().add(std::move(body));
        return bodies().size() - 1;
    }

    /// What a moon at some distance circles: its planet together with the moons further in, such as Charon.
    struct Centre {
        double mass;
        Motion barycentre; // from the planet
    };
    Centre centreWithin(const Body& planet, double distance) {
        Centre centre{planet.mass, {}};
        for (const Body& moon : bodies()) {
            const Motion relative = moon.motion - planet.motion;
            if (planet.parent.empty() || moon.parent != planet.name || relative.position.norm() > distance)
                continue;
            centre.mass += moon.mass;
            centre.barycentre = centre.barycentre + (relative - centre.barycentre) * (moon.mass / centre.mass);
        }
        return centre;
    }

    Index placeRough(const CatalogEntry& entry, Index parentRow) {
        const Body parent = bodies()[parentRow];
        if (!entry.semimajorAxis)
            throw Error(Core::tr("the size of its orbit is unknown."));
        if (entry.eccentricity.value_or(0) >= 1)
            throw Error(Core::tr("its eccentricity does not fit its semi-major axis."));
        if (parent.mass == 0)
            throw Error(Core::tr("the mass of its parent, %1, is unknown.").arg(parent.name));
        if (!entry.inclination && entry.type == CatalogEntry::Type::comet)
            throw Error(
                Core::tr("its inclination is unknown, and a comet may run either way round. Add it from Horizons."));
        Body body = describe(entry, parent);
        Random random(stableHash(entry.id));
        const auto angles = entry.nodePeriAnomaly.value_or(
            std::array{random.uniform(0, 360), random.uniform(0, 360), random.uniform(0, 360)});
        const Orbit orbit{*entry.semimajorAxis * m_km,
                          {},
                          entry.eccentricity.value_or(0),
                          entry.inclination.value_or(0),
                          angles[0],
                          angles[1],
                          angles[2],
                          {},
                          {}};
        const Centre centre = centreWithin(parent, *orbit.a);
        const double mu = m_scenario.units.gravitationalConstant() * (centre.mass + body.mass);
        body.motion = keplerDrift(motionOn(orbit, mu), mu,
                                  m_scenario.dateAt(m_scenario.time) / m_scenario.units.inSi(dimension::time));
        if (const Index sun = bodies().find(parent.parent); sun >= 0) {
            const ConicShape outer = conicShape(parent.motion - bodies()[sun].motion, m_scenario.gm(sun));
            if (*orbit.a * (1 + orbit.e) >
                hillRadius(outer.periapsis / (1 - outer.eccentricity), parent.mass, bodies()[sun].mass))
                throw Error(Core::tr("its orbit reaches beyond the pull of %1.").arg(parent.name));
            // The service names no plane. Close moons keep to their planet's equator, and far ones are given to the
            // ecliptic.
            const Mat3 frame = *orbit.a < 60 * parent.radius
                                   ? equatorFrame(std::copysign(1, parent.figure().spinPeriod) * parent.pole)
                                   : Mat3::Identity();
            body.motion = centre.barycentre + Motion{frame * body.motion.position, frame * body.motion.velocity};
        }
        if (!entry.inclination)
            flattened.push_back(body.name);
        return attach(std::move(body), parentRow);
    }

    Body describe(const CatalogEntry& entry, const Body& parent) {
        Body body;
        body.name = bodies().freeName(entry.name);
        body.mass = entry.mass.value_or(0) / m_scenario.units.inSi(dimension::mass);
        if (entry.massIsAbsurd || body.mass >= parent.mass)
            body.mass = 0;
        body.radius = entry.radius.value_or(0) * m_km;
        body.pole = Eigen::AngleAxisd(entry.tilt.value_or(0) * degree, Vec3::UnitX()) * Vec3::UnitZ();
        Look& look = body.editLook();
        body.editFigure().spinPeriod =
            std::abs(entry.rotation.value_or(0)) * 3600 / m_scenario.units.inSi(dimension::time);
        look.source = serviceName;
        look.approximate = true; // even where the service gives angles, it gives no epoch
        return body;
    }

    Scenario& m_scenario;
    const Catalog& m_catalog;
    KnownBodies m_existing;
    Scenario m_shipped;
    double m_km = 1;
    std::map<std::string, Index> m_placed;
    std::set<std::string> m_addedNames; // the service has namesakes, and they are different bodies
};

} // namespace

Scenario emptySolarSystem() {
    Scenario scenario = loadExample("solar-system");
    scenario.bodies = {};
    scenario.description.clear();
    return scenario;
}

std::vector<std::string> addFromCatalog(Scenario& scenario, const Catalog& catalog, const std::vector<std::string>& ids,
                                        const Progress& progress) {
    if (scenario.units.isDimensionless() || scenario.isCloth())
        throw Error(Core::tr("Real bodies need a gravity scenario with real units. Start one with File > New."));
    if (!scenario.epoch)
        scenario.epoch = 0;
    CatalogPlacer placer(scenario, catalog, progress);
    std::vector<std::string> notes, kept;
    for (const std::string& id : ids) {
        const CatalogEntry* entry = catalog.find(id);
        try {
            if (entry && placer.existingRow(*entry) >= 0)
                kept.push_back(entry->name);
            else if (entry)
                placer.place(*entry);
        } catch (const Error& error) {
            notes.push_back(Core::tr("%1 cannot be placed: %2").arg(entry->name, error.what()));
        }
    }
    if (!placer.flattened.empty())
        notes.push_back(
            Core::tr("The service knows no inclination for these, so 0 is taken: %1.").arg(someOf(placer.flattened)));
    if (!kept.empty())
        notes.push_back(Core::tr("In the scenario already, and kept as they are: %1.").arg(someOf(kept)));
    validateBodies(scenario);
    return notes;
}

} // namespace orrery
