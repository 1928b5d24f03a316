#include "core/formats/tables/import.h"

#include "core/base/dates.h"
#include "core/formats/examples.h"
#include "core/formats/tables/catalog.h"
#include "core/orbits/kepler.h"
#include "core/run/run.h"

#include <unordered_set>

namespace orrery {
namespace {

void convert(Table& table, const Units& units) {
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

std::optional<double> commonestEpoch(const std::vector<Record>& records) {
    std::map<double, Index> uses;
    for (const Record& record : records)
        if (record.epoch)
            ++uses[*record.epoch];
    if (uses.empty())
        return std::nullopt;
    return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

Motion motionAbout(const Body& parent, const Orbit& orbit, double mu) {
    const Motion motion = motionOn(orbit, mu);
    if (conicShape(motion, mu).apoapsis < parent.radius)
        throw Error(Core::tr("the orbit lies inside “%1”. Does a column need its unit, as in “a (au)”?")
                        .arg(excerpt(parent.name)));
    return motion;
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

/// Appends the records in order, each on its orbit or at its offset from its parent.
void appendRecords(Scenario& scenario, const std::vector<const Record*>& records) {
    const Index first = scenario.bodies.size();
    for (const Record* record : records)
        scenario.bodies.add(record->body);
    validateFamily(scenario.bodies);
    const std::vector<Index> parents = scenario.bodies.parentRows();
    const double g = scenario.units.gravitationalConstant();
    std::vector<bool> placed(records.size(), false);
    const std::function<void(Index)> place = [&](Index row) {
        if (row < first || placed[row - first])
            return;
        placed[row - first] = true;
        const Record& record = *records[row - first];
        if (!record.orbit && !record.relative)
            return;
        if (parents[row] < 0)
            throw Error(Core::tr("“%1” needs a parent to move about.").arg(excerpt(record.body.name)));
        place(parents[row]);
        Body& body = scenario.bodies.edit(row);
        const Body& parent = scenario.bodies[parents[row]];
        body.motion =
            parent.motion +
            (record.relative
                 ? body.motion
                 : locating([&] { return Core::tr("line %1").arg(record.line); },
                            [&] { return motionAbout(parent, *record.orbit, g * (parent.mass + body.mass)); }));
    };
    for (Index row = first; row < scenario.bodies.size(); ++row)
        place(row);
}

Scenario advanced(const Scenario& scenario, double date, const Progress& progress) {
    Run run(scenario);
    runTo(run, scenario.timeAt(date), progress);
    return run.snapshot(false).asScenario();
}

/// Takes the planets out to the farthest epoch and back to `date`, picking up the records on the way. All the records
/// lie on one side of that date. Each comes out relative to its parent, or to the heaviest body.
void carryToDate(const Scenario& planets, std::vector<Record*> records, double date, const Progress& progress) {
    if (records.empty())
        return;
    std::ranges::stable_sort(records, std::greater(),
                             [&](const Record* record) { return std::abs(*record->epoch - date); });
    const double farthest = *records.front()->epoch;
    Scenario moving = advanced(planets, farthest, stageOf(progress, 0, 0.1));
    for (std::size_t next = 0; next < records.size();) {
        const double from = *records[next]->epoch;
        std::vector<const Record*> group;
        for (; next < records.size() && *records[next]->epoch == from; ++next)
            group.push_back(records[next]);
        appendRecords(moving, group);
        const double to = next < records.size() ? *records[next]->epoch : date;
        const auto share = [&](double when) { return 0.1 + 0.9 * (when - farthest) / (date - farthest); };
        reportProgress(progress, share(from));
        moving = advanced(moving, to, stageOf(progress, share(from), share(to)));
    }
    const std::vector<Index> hosts = hostRows(moving.bodies);
    for (Index k = 0, row = planets.bodies.size(); k < std::ssize(records); ++k, ++row) {
        Record& record = *records[k];
        record.relative = !record.body.parent.empty();
        record.body.motion =
            moving.bodies[row].motion - (record.relative ? moving.bodies[hosts[row]].motion : Motion());
        record.orbit.reset();
    }
}

bool needsCarrying(const Record& record, double date) {
    return record.epoch && !record.central && std::abs(*record.epoch - date) > 1e-3;
}

/// The bodies whose pull counts, with nothing that could remove one on the way.
Scenario perturbers(const Scenario& scenario, const std::vector<Record>& records, double date) {
    Scenario planets = scenario;
    const auto centre = std::ranges::find_if(records, &Record::central);
    if (centre != records.end() && centre->body.name != "Sun") { // another star's system
        planets.bodies = {};
        planets.bodies.add(centre->body);
        planets.epoch = date - scenario.time * scenario.units.inSi(dimension::time);
    } else if (!scenario.epoch || scenario.bodies.size() < 2) {
        planets = inUnits(loadExample("solar-system"), scenario.units);
    }
    planets.integrator = {};
    planets.nbody().collisions = "none";
    planets.nbody().events = {};
    std::unordered_set<std::string_view> parents, carried;
    for (const Record& record : records) {
        parents.insert(record.body.parent);
        if (needsCarrying(record, date))
            carried.insert(record.body.name);
    }
    std::vector<bool> unneeded;
    for (const Body& body : planets.bodies) // a row for Mars must not meet the built-in Mars
        unneeded.push_back(carried.contains(body.name) || (body.mass == 0 && !parents.contains(body.name)));
    planets.bodies.remove(unneeded);
    return planets;
}

void bringToDate(const Scenario& scenario, Table& table, double date, std::vector<std::string>& notes,
                 const Progress& progress) {
    std::vector<Record*> earlier, later;
    for (Record& record : table.records)
        if (needsCarrying(record, date))
            (*record.epoch < date ? earlier : later).push_back(&record);
    if (earlier.empty() && later.empty())
        return;
    if (scenario.units.isDimensionless())
        throw Error(Core::tr("rows at different epochs need a scenario with real units."));
    const Scenario planets = perturbers(scenario, table.records, date);
    locating([&] { return Core::tr("While bringing the rows to %1").arg(formatDateBriefly(date)); },
             [&] {
                 carryToDate(planets, earlier, date, stageOf(progress, 0, later.empty() ? 1 : 0.5));
                 carryToDate(planets, later, date, stageOf(progress, earlier.empty() ? 0 : 0.5, 1));
             });
    notes.push_back(Core::tr("Rows at other epochs, integrated to %1 under the planets: %2.")
                        .arg(formatDateBriefly(date), earlier.size() + later.size()));
}

/// A parent or a central body may be typed in another case, as "sun".
void respellNames(const Scenario& scenario, Table& table) {
    std::unordered_map<std::string, std::string> spellings; // by what was typed
    for (const Record& record : table.records)
        if (!record.body.parent.empty())
            spellings.emplace(record.body.parent, "");
    std::unordered_multimap<std::string, std::string> typedByLower;
    for (const auto& [typed, spelling] : spellings)
        typedByLower.emplace(lowered(typed), typed);
    const auto offer = [&](const std::string& name) {
        for (auto [it, end] = typedByLower.equal_range(lowered(name)); it != end; ++it)
            if (std::string& spelling = spellings[it->second]; spelling.empty() || name == it->second)
                spelling = name;
    };
    for (Record& record : table.records) {
        if (record.central && lowered(record.body.name) == "sun")
            record.body.name = "Sun";
        offer(record.body.name);
    }
    for (const Body& body : scenario.bodies)
        offer(body.name);
    for (Record& record : table.records) {
        std::string& parent = record.body.parent;
        if (!parent.empty() && !spellings[parent].empty())
            parent = spellings[parent];
        else if (lowered(parent) == "sun")
            parent = "Sun";
    }
}

/// Names must be unique in the file. One that the scenario has already is the same central body, or gets a number.
void settleNames(const Scenario& scenario, Table& table, std::vector<std::string>& notes) {
    const auto existing = scenario.bodies.rowsByName();
    std::erase_if(table.records,
                  [&](const Record& record) { return record.central && existing.contains(record.body.name); });
    std::unordered_map<std::string, std::int64_t> lines(table.records.size());
    for (const Record& record : table.records)
        if (const auto [other, fresh] = lines.emplace(record.body.name, record.line); !fresh)
            throw Error(Core::tr("line %1: the name “%2” is on line %3 already.")
                            .arg(record.line, excerpt(record.body.name), other->second));
    std::unordered_map<std::string, std::string> renamed;
    for (Record& record : table.records) {
        const std::string name = record.body.name;
        for (int number = 2;
             existing.contains(record.body.name) || (record.body.name != name && lines.contains(record.body.name));
             ++number)
            record.body.name = name + " " + std::to_string(number);
        if (record.body.name != name)
            renamed[name] = record.body.name;
    }
    for (Record& record : table.records) {
        const std::string& parent = record.body.parent;
        if (renamed.contains(parent))
            record.body.parent = renamed[parent];
        else if (!parent.empty() && parent != "Sun" && !lines.contains(parent) && !existing.contains(parent))
            throw Error(Core::tr("line %1: %2")
                            .arg(record.line, Core::tr("the parent of “%1” is “%2”, but no body has that name.")
                                                  .arg(excerpt(record.body.name), excerpt(parent))));
    }
    if (!renamed.empty())
        notes.push_back(Core::tr("Bodies renamed because their names were taken: %1.").arg(renamed.size()));
}

/// An orbit without a parent is about the table's central body, or else the scenario's, or else a new Sun.
void settleCentre(Scenario& scenario, Table& table, std::vector<std::string>& notes) {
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
    scenario.bodies.add(sun);
    notes.push_back(Core::tr("The rows are heliocentric, so a Sun was added."));
}

} // namespace

Imported importTable(Table table, const Scenario* onto, bool skipBadRows, const Progress& progress) {
    if (!table.columnProblem.empty())
        throw Error(table.columnProblem);
    if (table.problemCount > 0 && !skipBadRows)
        throw Error(table.problems.front() +
                    (table.problemCount > 1 ? "\n" + Core::tr("Bad rows in all: %1.").arg(table.problemCount) : ""));
    if (table.records.empty())
        throw Error(Core::tr("it has no rows that can be read."));
    if (onto && onto->isCloth())
        throw Error(Core::tr("a table of bodies cannot be added to a cloth."));
    if (onto && table.catalog) {
        Imported result{*onto};
        result.notes = addFromCatalog(result.scenario, *table.catalog, table.catalog->allBodies(), progress);
        result.added = result.scenario.bodies.size() - onto->bodies.size();
        return result;
    }
    if (onto && table.ephemeris && onto->bodies.find(table.records[0].body.name) >= 0)
        throw Error(Core::tr("“%1” is in the scenario already. Refresh it to get its state from Horizons.")
                        .arg(table.records[0].body.name));

    Imported result{onto ? *onto : inUnits({}, table.units), 0, table.notes};
    Scenario& scenario = result.scenario;
    for (const std::string& problem : table.problems)
        result.notes.push_back(Core::tr("Left out, %1").arg(problem));
    if (table.problemCount > 0)
        result.notes.push_back(Core::tr("Bad rows in all: %1.").arg(table.problemCount));
    if (!onto)
        scenario.time = table.time;
    scenario.resume.reset();
    convert(table, scenario.units);

    const std::optional<double> date = scenario.epoch ? scenario.dateAt(scenario.time) : commonestEpoch(table.records);
    if (table.ephemeris && table.records.size() > 1) {
        table.records = {*std::ranges::min_element(
            table.records, {}, [&](const Record& record) { return std::abs(*record.epoch - *date); })};
        result.notes.push_back(
            Core::tr("Of the table's dates, %1 is used.").arg(formatDateBriefly(*table.records[0].epoch)));
    }
    const Index before = scenario.bodies.size();
    respellNames(scenario, table);
    settleNames(scenario, table, result.notes);
    settleCentre(scenario, table, result.notes);
    if (date)
        bringToDate(scenario, table, *date, result.notes, progress);
    if (date && !scenario.epoch)
        scenario.epoch = *date - scenario.dateAt(scenario.time);

    std::vector<const Record*> records;
    records.reserve(table.records.size());
    for (const Record& record : table.records)
        records.push_back(&record);
    appendRecords(scenario, records);
    validateBodies(scenario);
    noteStrayStates(scenario, before, result.notes);
    result.added = scenario.bodies.size() - before;
    return result;
}

} // namespace orrery
