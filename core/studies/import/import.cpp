#include "core/studies/import/import.h"

#include "core/base/dates.h"
#include "core/formats/examples.h"
#include "core/formats/tables/designation.h"
#include "core/formats/tables/questions.h"
#include "core/formats/tables/readers.h"
#include "core/studies/import/carry.h"
#include "core/studies/import/catalog_placement.h"
#include "core/studies/import/covariances.h"
#include "core/studies/import/ephemeris.h"
#include "core/studies/import/names.h"
#include "core/studies/import/placement.h"
#include "core/studies/import/solar_system.h"

namespace orrery {
namespace {

void requireImportable(const Table& table, const Scenario* onto, bool skipBadRows) {
    if (!table.columnProblem.empty())
        throw Error(table.columnProblem);
    if (table.problemCount > 0 && !skipBadRows)
        throw Error(table.problems.front() +
                    (table.problemCount > 1 ? "\n" + Core::tr("Bad rows in all: %1.").arg(table.problemCount) : ""));
    if (table.records.empty())
        throw Error(Core::tr("it has no rows that can be read."));
    if (onto && onto->isCloth())
        throw Error(Core::tr("a table of bodies cannot be added to a cloth."));
    questionScale(table, onto);
    const Body& star = table.records[0].body;
    if (onto && table.wholeSystem && table.records[0].central && onto->bodies.find(star.name) < 0 &&
        !onto->bodies.empty() && onto->bodies[onto->bodies.heaviest()].mass > 0)
        throw Error(Core::tr("the file has a star of its own, “%1”, which would lie on top of “%2”. Import it as a "
                             "scenario by itself.")
                        .arg(excerpt(star.name), excerpt(onto->bodies[onto->bodies.heaviest()].name)));
}

void convertTable(Table& table, const Units& units) {
    if (table.units == units)
        return;
    if (table.units.isDimensionless() != units.isDimensionless())
        throw Error(Core::tr(
            "one of the table and the scenario has units, and the other has none (G = 1), so they cannot be joined."));
    const auto factor = [&](Dimension of) { return table.units.inSi(of) / units.inSi(of); };
    const double length = factor(dimension::length), time = factor(dimension::time), mass = factor(dimension::mass),
                 speed = factor(dimension::speed);
    for (Record& record : table.records) {
        record.body.mass *= mass;
        record.body.radius *= length;
        record.body.motion = {length * record.body.motion.position, speed * record.body.motion.velocity};
        if (record.body.figure().spinPeriod != 0)
            record.body.editFigure().spinPeriod *= time;
        if (const Look& look = record.body.look(); look.ringOuter != 0) {
            Look& edited = record.body.editLook();
            edited.ringInner *= length;
            edited.ringOuter *= length;
        }
        if (!record.orbit)
            continue;
        Orbit orbit = *record.orbit;
        for (auto [value, by] : {std::pair{&orbit.a, length}, {&orbit.q, length}, {&orbit.sincePeriapsis, time}})
            if (*value)
                **value *= by;
        record.orbit = std::make_shared<Orbit>(orbit);
    }
    table.units = units;
}

/// A state that lies by the origin, far from its parent, was probably meant from that parent.
void noteStrayStates(const Scenario& scenario, Index first, std::vector<std::string>& notes) {
    const std::vector<Index> parents = scenario.bodies.parentRows();
    for (Index row = first; row < scenario.bodies.size(); ++row) {
        const Body& body = scenario.bodies[row];
        if (parents[row] >= 0 && parents[parents[row]] >= 0 &&
            body.motion.position.norm() < 0.1 * scenario.bodies[parents[row]].motion.position.norm())
            return notes.push_back(Core::tr("“%1” is far from its parent. Positions and velocities are read as "
                                            "inertial, not as from the parent.")
                                       .arg(excerpt(body.name)));
    }
}

/// An orbit without a parent is about the table's central body, or else the scenario's, or else a new Sun.
void settleCentre(Scenario& scenario, Table& table) {
    std::string centre = scenario.bodies.empty() || scenario.bodies.find("Sun") >= 0
                             ? "Sun"
                             : scenario.bodies[scenario.bodies.heaviest()].name;
    const auto isCentre = [](const Record& record) {
        return record.central || (!record.orbit && !record.relative && record.body.mass > 0 &&
                                  record.body.motion.position == Vec3::Zero());
    };
    if (const auto own = std::ranges::find_if(table.records, isCentre); own != table.records.end())
        centre = own->body.name;
    if (std::ranges::count_if(table.records, &Record::central) > 1) {
        const Record& second = *std::ranges::find_if(
            table.records, [&](const Record& record) { return record.central && record.body.name != centre; });
        throw Error(Core::tr("line %1: %2")
                        .arg(second.line, Core::tr("“%1” has no position or orbit.").arg(excerpt(second.body.name))));
    }
    bool wantsSun = false, hasSun = scenario.bodies.find("Sun") >= 0;
    for (Record& record : table.records) {
        if (record.orbit && record.body.parent.empty())
            record.body.parent = centre;
        wantsSun |= record.body.parent == "Sun";
        hasSun |= record.body.name == "Sun";
    }
    if (!wantsSun || hasSun)
        return;
    Body sun = inUnits(loadExample("solar-system"), scenario.units).bodies[0];
    sun.motion = {};
    if (scenario.units.isDimensionless())
        sun = {};
    sun.name = "Sun";
    sun.mass = scenario.units.isDimensionless() ? 1 : sun.mass;
    for (const Body& body : scenario.bodies)
        if (body.mass > 0 && body.motion.position.norm() <= body.radius + 10 * sun.radius)
            throw Error(Core::tr("The rows orbit a Sun, which would be added on top of “%1”. Make that their parent, "
                                 "or import them into another scenario.")
                            .arg(excerpt(body.name)));
    scenario.bodies.add(sun);
    table.notes.push_back(Core::tr("The rows are heliocentric, so a Sun was added."));
}

/// Gives the scenario a date if the table has one, and returns the rows of an ephemeris that follow it.
std::vector<Record> settleDate(Scenario& scenario, Table& table, const Progress& progress) {
    std::optional<double> own = table.ephemeris ? firstCommonDate(table) : table.start;
    if (!own)
        own = medianEpoch(table.records);
    if (!own)
        return {};
    if (!scenario.epoch) {
        scenario.epoch = (table.undated ? 0 : *own) - scenario.dateAt(scenario.time);
    } else if (table.spacecraft && !covers(table, scenario.dateAt(scenario.time))) {
        scenario = startedAt(scenario, *own, stageOf(progress, 0, 0.5));
        table.notes.push_back(
            Core::tr("A spacecraft steers, so its table holds only for its own dates. The scenario was "
                     "run to %1, and starts there.")
                .arg(formatDateBriefly(*own)));
    }
    const double date = scenario.dateAt(scenario.time);
    for (Record& record : table.records)
        if (table.undated && record.epoch)
            *record.epoch += date - *own;
    if (!table.ephemeris)
        return {};
    if (table.rowsAt) {
        Table exact{.units = Units::kilometres(), .records = table.rowsAt(date)};
        convertTable(exact, table.units);
        table.records.insert(table.records.begin(), exact.records.begin(), exact.records.end());
    }
    const std::size_t rows = table.records.size();
    std::vector<Record> track = keepNearestRows(table, date);
    if (table.records.size() < rows)
        table.notes.push_back(
            Core::tr("Of the table's dates, %1 is used.").arg(formatDateBriefly(*table.records[0].epoch)));
    findHosts(table, stageOf(progress, 0.5, 1));
    return track;
}

/// Whether the rows are of the solar system, and need planets that neither the scenario nor the table has.
bool needsPlanets(const Scenario& scenario, const Table& table) {
    if (!scenario.epoch || scenario.units.isDimensionless() || table.wholeSystem || table.undated)
        return false;
    const double sun = si::solarMass / scenario.units.inSi(dimension::mass);
    const auto isSun = [&](const Body& body) { return body.name == "Sun" && std::abs(body.mass / sun - 1) < 0.01; };
    const auto isPlanet = [&](const Body& body) { return !isSun(body) && body.mass > 1e-7 * sun; };
    if (table.ephemeris) {
        const KnownBodies known(scenario.bodies);
        const auto isAbsent = [&](const std::string& name) {
            return known.find(name) < 0 &&
                   std::ranges::count(table.records, name, [](const Record& r) { return r.body.name; }) == 0;
        };
        if (scenario.bodies.empty() || std::ranges::any_of(table.records, [&](const Record& record) {
                return !record.central && isAbsent(record.body.parent);
            }))
            return true;
    }
    const double date = scenario.dateAt(scenario.time);
    return std::ranges::any_of(table.records,
                               [&](const Record& record) {
                                   return needsCarrying(record, date) || record.uncertainty || record.nongravitational;
                               }) &&
           (scenario.bodies.empty() || std::any_of(scenario.bodies.begin(), scenario.bodies.end(), isSun)) &&
           std::none_of(scenario.bodies.begin(), scenario.bodies.end(), isPlanet) &&
           std::ranges::none_of(table.records, [&](const Record& record) {
               return record.central ? !isSun(record.body) : record.body.name == "Sun" || isPlanet(record.body);
           });
}

/// A Horizons table may be measured from a moon, which Orrery ships but the scenario lacks.
void addMissingMoons(Scenario& scenario, const Table& table, const Progress& progress) {
    const KnownBodies known(scenario.bodies);
    for (const Record& record : table.records) {
        const std::string& host = record.body.parent;
        const auto isHost = [&](const Record& other) { return other.body.name == host; };
        if (!record.central && known.find(host) < 0 && std::ranges::none_of(table.records, isHost))
            if (const Catalog shipped = shippedCatalog(); shipped.find(host))
                addFromCatalog(scenario, shipped, {host}, progress);
    }
}

void addRecords(Scenario& scenario, Table& table, const Progress& progress) {
    const std::string date = formatDateBriefly(scenario.dateAt(scenario.time));
    const auto uncertain = static_cast<double>(
        std::ranges::count_if(table.records, [](const Record& r) { return r.uncertainty != nullptr; }));
    const double share = 1 / (1 + uncertain); // of the work
    const Index carried = locating([&] { return Core::tr("While bringing the rows to %1").arg(date); },
                                   [&] { return carryRecords(scenario, table.records, stageOf(progress, 0, share)); });
    if (carried > 0)
        table.notes.push_back(table.undated
                                  ? Core::tr("Rows at other epochs, integrated to the start: %1.").arg(carried)
                                  : Core::tr("Rows at other epochs, integrated to %1: %2.").arg(date, carried));
    std::vector<Record*> records;
    records.reserve(table.records.size());
    for (Record& record : table.records)
        records.push_back(&record);
    const Index first = scenario.bodies.size();
    const std::vector<Index> rows = placeRecords(scenario, records);
    validateBodies(scenario);
    Names pushed, spread;
    for (std::size_t k = 0; k < records.size(); ++k) {
        const Record& record = *records[k];
        if (record.nongravitational)
            pushed.push_back(record.body.name);
        if (!record.uncertainty)
            continue;
        spread.push_back(record.body.name);
        const double done = share * static_cast<double>(spread.size());
        locatingKey(excerpt(record.body.name),
                    [&] { carryCovariance(scenario, rows[k], record, stageOf(progress, done, done + share)); });
    }
    noteFor(table, pushed, Core::tr("Non-gravitational terms were added to the forces, for: %1."));
    noteFor(table, spread,
            Core::tr("The covariance is kept, at the scenario's date, and scan --clones draws from it, for: %1."));
    noteStrayStates(scenario, first, table.notes);
}

/// A satellite is lost in a view of the solar system, and a cluster soon leaves a view that stands still.
bool aimView(Scenario& scenario, const Table& table) {
    if (table.equatorial) {
        scenario.view.frame = "barycentre";
        scenario.view.distance = 0;
        return true;
    }
    if (!table.spacecraft || table.records.empty())
        return false;
    const std::string& host = table.records[0].body.parent;
    const Index centre = scenario.bodies.find(host);
    if (centre < 0 || host == "Sun" || scenario.bodies[centre].mass == 0)
        return false;
    std::vector<double> distances;
    for (const Record& record : table.records)
        distances.push_back(record.body.parent == host ? record.body.motion.position.norm() : 0);
    std::ranges::sort(distances);
    const double usual = std::max(distances[distances.size() * 9 / 10], scenario.bodies[centre].radius);
    scenario.view.follow = scenario.view.frameBody = host;
    scenario.view.frame = "body";
    scenario.view.enlarged = false;
    scenario.view.distance = 4 * usual;
    scenario.view.speed = std::sqrt(cubed(usual) / scenario.gm(centre)) / 3;
    return true;
}

} // namespace

Imported importTable(Table table, const Scenario* onto, bool skipBadRows, const Progress& progress) {
    requireImportable(table, onto, skipBadRows);
    if (table.catalog) {
        Imported result{onto ? *onto : emptySolarSystem()};
        result.notes = addFromCatalog(result.scenario, *table.catalog, table.catalog->allBodies(), progress);
        result.added = result.scenario.bodies.size() - (onto ? onto->bodies.size() : 0);
        return result;
    }
    for (const std::string& problem : table.problems)
        table.notes.push_back(Core::tr("Left out, %1").arg(problem));
    if (table.problemCount > 0)
        table.notes.push_back(Core::tr("Bad rows in all: %1.").arg(table.problemCount));

    Scenario scenario = onto ? *onto : inUnits({}, table.units);
    if (!onto)
        scenario.time = table.time;
    scenario.resume.reset();
    convertTable(table, scenario.units);
    if (table.equatorial && scenario.epoch)
        for (Record& record : table.records)
            record.body.motion = {eclipticFromEquatorial() * record.body.motion.position,
                                  eclipticFromEquatorial() * record.body.motion.velocity};
    respellNames(scenario, table);
    std::vector<Record> track = settleDate(scenario, table, stageOf(progress, 0, 0.05));

    const Index before = scenario.bodies.size();
    if (needsPlanets(scenario, table)) {
        if (!onto)
            scenario.nbody().forces = inUnits(loadExample("solar-system"), scenario.units).nbody().forces;
        scenario.nbody().forces.relativity |= before == 0; // the planets' states were fitted with it
        addSolarSystem(scenario, stageOf(progress, 0.05, 0.1));
        if (scenario.bodies.size() > before)
            table.notes.push_back(Core::tr("The built-in Sun, planets and Moon were added, because the rows move under "
                                           "their pull."));
    }
    if (table.ephemeris && !scenario.units.isDimensionless())
        addMissingMoons(scenario, table, stageOf(progress, 0.1, 0.1));
    matchExisting(scenario, before, table);
    settleNames(scenario, table);
    settleCentre(scenario, table);
    addRecords(scenario, table, stageOf(progress, 0.1, 1));
    if (table.undated && !(onto && onto->epoch))
        scenario.epoch.reset();
    const Index added = scenario.bodies.size() - before;
    const bool aimed = (!onto || onto->bodies.empty()) && aimView(scenario, table);
    return {std::move(scenario), added, std::move(table.notes), std::move(track), aimed};
}

} // namespace orrery
