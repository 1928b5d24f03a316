#include "core/studies/import/ephemeris.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"
#include "core/formats/tables/designation.h"
#include "core/run/run.h"
#include "core/studies/import/solar_system.h"

namespace orrery {
namespace {

std::map<std::string, std::pair<double, double>> spansOf(const Table& table) {
    std::map<std::string, std::pair<double, double>> spans;
    for (const Record& record : table.records) {
        auto& [first, last] = spans.try_emplace(record.body.name, *record.epoch, *record.epoch).first->second;
        first = std::min(first, *record.epoch);
        last = std::max(last, *record.epoch);
    }
    return spans;
}

/// The solar system at one date, corrected by the rows of that date as they are met.
class HostFinder {
public:
    explicit HostFinder(Scenario planets) : m_planets(std::move(planets)) {}

    void measure(Record& record, std::vector<std::string>& notes) {
        BodyList& bodies = m_planets.bodies;
        const Index centre = bodies.find(record.body.parent), self = bodies.find(record.body.name);
        if (centre < 0)
            return;
        const Motion origin = !record.fromBarycentre ? bodies[centre].motion
                              : centre == m_sun      ? Motion()
                                                     : barycentreOfSystem(bodies, centre);
        const Motion motion = origin + record.body.motion;
        if (self == m_sun) { // the Sun is what the others are measured from
            if (centre == m_sun)
                bodies.edit(self).motion = motion;
            record.central = true;
            record.relative = false;
            record.body.parent.clear();
            return;
        }
        const Index host = self >= 0 ? bodies.find(bodies[self].parent) : hostAt(motion.position, centre);
        if (record.hostUnknown && (host != centre || host == m_sun)) {
            record.body.parent = bodies[host].name;
            record.body.motion = motion - bodies[host].motion;
            record.fromBarycentre = host != m_sun && standsForSystem(host);
            if (host != m_sun && !m_given.contains(host))
                notes.push_back(
                    Core::tr("“%1” orbits %2, but the table measures it from elsewhere, so its orbit has the "
                             "error of the built-in %2. For the best orbit, ask Horizons for that centre.")
                        .arg(excerpt(record.body.name), bodies[host].name));
        }
        if (self < 0)
            return;
        placeBody(m_planets, self,
                  record.ofBarycentre ? motion + (bodies[self].motion - barycentreOfSystem(bodies, self)) : motion);
        m_given[self] = record.ofBarycentre;
    }

private:
    /// A craft that is measured from the Earth stays the Earth's, though it be passing the Moon.
    Index hostAt(const Vec3& position, Index centre) const {
        const BodyList& bodies = m_planets.bodies;
        const Index host = dominantBodyAt(m_planets, position);
        return centre != m_sun && bodies[host].parent == bodies[centre].name ? centre : host;
    }

    bool standsForSystem(Index row) const {
        const std::string& name = m_planets.bodies[row].name;
        return name != "Earth" && name != "Moon" && (!m_given.contains(row) || m_given.at(row));
    }

    Scenario m_planets;
    Index m_sun = m_planets.bodies.find("Sun");
    std::map<Index, bool> m_given; // whether the table gave the barycentre
};

double missOf(const TrackPoint& point) {
    return (point.simulated - point.tabled).norm();
}

} // namespace

double firstCommonDate(const Table& table) {
    double date = -INFINITY;
    for (const auto& [name, span] : spansOf(table))
        date = std::max(date, span.first);
    return date;
}

bool covers(const Table& table, double date) {
    return std::ranges::all_of(spansOf(table), [&](const auto& body) {
        return body.second.first - 1 <= date && date <= body.second.second + 1;
    });
}

std::vector<Record> keepNearestRows(Table& table, double date) {
    std::vector<Record> nearest, later;
    std::map<std::string, std::size_t> places;
    for (const Record& record : table.records) {
        const auto [place, fresh] = places.emplace(record.body.name, nearest.size());
        if (fresh)
            nearest.push_back(record);
        else if (std::abs(*record.epoch - date) < std::abs(*nearest[place->second].epoch - date))
            nearest[place->second] = record;
    }
    std::ranges::copy_if(table.records, std::back_inserter(later), [&](const Record& record) {
        return *record.epoch > *nearest[places[record.body.name]].epoch;
    });
    table.records = std::move(nearest);
    return later;
}

void findHosts(Table& table, const Progress& progress) {
    std::map<double, std::vector<Record*>> byDate;
    for (Record& record : table.records)
        byDate[*record.epoch].push_back(&record);
    std::erase_if(byDate, [](const auto& rows) { return std::ranges::none_of(rows.second, &Record::hostUnknown); });
    const auto count = static_cast<double>(byDate.size());
    for (double done = 0; auto& [date, records] : byDate) {
        const Scenario planets = solarSystemAt(date, table.units, stageOf(progress, done / count, (done + 1) / count));
        ++done;
        std::ranges::stable_sort(records, std::greater(), [&](const Record* record) {
            const Index row = planets.bodies.find(record->body.name);
            return row < 0 ? 0 : planets.bodies[row].mass;
        });
        for (HostFinder finder(planets); Record * record : records) {
            finder.measure(*record, table.notes);
            record->hostUnknown = false;
        }
    }
}

std::vector<TrackPoint> compareWithTrack(const Scenario& scenario, std::vector<Record> track,
                                         const Progress& progress) {
    std::ranges::stable_sort(track, {}, &Record::epoch);
    Scenario watched = scenario;
    watched.nbody().collisions = "none"; // so that the bodies keep their rows
    watched.nbody().events = {};
    const KnownBodies known(watched.bodies);
    Run run(watched, Estimate::off);
    std::vector<TrackPoint> points;
    const auto count = static_cast<double>(track.size());
    for (double done = 0; const Record& record : track) {
        const Progress stage = stageOf(progress, done / count, (done + 1) / count);
        ++done;
        const Index row = known.find(record.body.name), centre = known.find(record.body.parent);
        if (row < 0 || centre < 0)
            continue;
        runTo(run, watched.timeAt(*record.epoch), stage);
        const BodyList bodies = run.snapshot(false).asScenario().bodies;
        const auto place = [&](Index of, bool barycentre) {
            return barycentre ? barycentreOfSystem(bodies, of) : bodies[of].motion;
        };
        points.push_back({run.time(), bodies[row].name, bodies[centre].name, record.body.motion.position,
                          (place(row, record.ofBarycentre) - place(centre, record.fromBarycentre)).position});
    }
    return points;
}

std::string trackTable(const std::vector<TrackPoint>& points, const Scenario& scenario) {
    CsvRows rows;
    rows << "date"
         << "name"
         << "centre";
    for (const std::string heading : {"table x", "table y", "table z", "run x", "run y", "run z", "distance"})
        rows << heading + " (" + scenario.units.length + ")";
    rows.endRow();
    for (const TrackPoint& point : points) {
        rows << formatDate(scenario.dateAt(point.time)) << point.name << point.centre;
        for (const Vec3& position : {point.tabled, point.simulated})
            rows << position.x() << position.y() << position.z();
        (rows << missOf(point)).endRow();
    }
    return rows.text();
}

std::string describeTrack(const std::vector<TrackPoint>& points, const Scenario& scenario) {
    if (points.empty())
        return Core::tr("The table has no later rows to compare the run with.");
    const TrackPoint& worst = *std::ranges::max_element(points, {}, missOf);
    return Core::tr("Later rows compared with the run: %1. The largest distance is %2, for %3 at %4.")
        .arg(points.size(), formatQuantity(missOf(worst), dimension::length, scenario.units), excerpt(worst.name),
             formatDateBriefly(scenario.dateAt(worst.time)));
}

} // namespace orrery
