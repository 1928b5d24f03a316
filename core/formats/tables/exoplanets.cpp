#include "core/formats/tables/catalogues.h"

#include "core/base/dates.h"
#include "core/formats/tables/readers.h"

#include <set>

// Catalogues of exoplanets. A row is a planet, or one paper's figures for it, and the star is only columns.
//
// The xy plane is the sky, and z points to the observer. So inclinations and arguments of periastron are kept as they
// are listed, and a planet transits at the true anomaly 90° - ω (Winn 2010, "Transits and Occultations").

namespace orrery {
namespace {

/// Empty if the columns are not those of such a catalogue.
std::string exoplanetSource(const std::vector<Column>& columns) {
    const auto lists = [&](const char* key) { return listsKey(exoplanetSynonyms(), columns, key); };
    if (lists("NASA"))
        return lists("planet") || lists("star") ? "NASA Exoplanet Archive" : "";
    if (!lists("planet") || !(lists("period") || lists("a")) || lists("own table"))
        return {};
    return lists("exoplanet.eu")                                           ? "exoplanet.eu"
           : lists("exoplanets.org") || (lists("star") && lists("period")) ? "Exoplanet Orbit Database"
                                                                           : "";
}

/// The star of "47 UMa b", "WASP-12b" or "K00749.01".
std::string starInName(const std::string& planet) {
    const std::size_t size = planet.size();
    if (size > 2 && planet.back() >= 'a' && planet.back() <= 'z' && planet[size - 2] >= '0' && planet[size - 2] <= '9')
        return planet.substr(0, size - 1);
    const std::size_t letter = planet.find_last_of(" .");
    return letter == std::string::npos ? "" : std::string(trimmed(planet.substr(0, letter)));
}

struct PlanetRow {
    std::int64_t line;
    std::vector<std::string> cells;
};
using PlanetRows = std::vector<const PlanetRow*>;

/// When a planet is at a known true anomaly.
struct Phase {
    double date, trueAnomaly;
};

double meanAnomalyAt(double trueAnomaly, double e) {
    const double f = trueAnomaly * degree, eccentric = std::atan2(std::sqrt(1 - e * e) * std::sin(f), e + std::cos(f));
    return (eccentric - e * std::sin(eccentric)) / degree;
}

class SystemReader {
public:
    SystemReader(const KeyedColumns& columns, const std::vector<PlanetRow>& rows, Table& table)
        : m_columns(columns), m_table(table) {
        for (const PlanetRow& row : rows)
            m_rows.push_back(&row);
        std::stable_partition(m_rows.begin(), m_rows.end(), [&](const PlanetRow* row) {
            return columns.text(row->cells, "default").starts_with('1');
        });
    }

    void read(const std::string& starName) {
        groupRows(starName);
        Record star;
        star.central = true;
        star.line = m_rows[0]->line;
        star.body.name = starName;
        locatingKey(excerpt(starName), [&] {
            star.body.radius = size(m_rows, "star radius").value_or(0);
            star.body.mass = starMass(star.body.radius);
        });
        star.body.editLook().source = m_table.format;
        m_table.addRecord(star);
        for (const auto& planet : m_planets)
            m_table.addRow(planet.second[0]->line, [&] { return readPlanet(planet.first, planet.second, star.body); });
        std::ranges::stable_sort(m_table.records, {}, [](const Record& r) { return r.orbit ? *r.orbit->a : 0; });
        orientPlanets(star.body);
        noteAssumptions();
    }

private:
    void groupRows(const std::string& star) {
        std::map<std::string, PlanetRows> all;
        for (const PlanetRow* row : m_rows) {
            const std::string name = m_columns.text(row->cells, "planet"),
                              letter = m_columns.text(row->cells, "letter");
            if (name.empty() && letter.empty())
                throw Error(Core::tr("a planet has no name. Export the table with the column pl_name."));
            all[name.empty() ? star + " " + letter : name].push_back(row);
        }
        for (const auto& [name, rows] : all) {
            const std::string status = squeezed(m_columns.text(rows[0]->cells, "status"));
            m_hasAlternatives |= rows.size() > 1;
            if (status == "falsepositive" || status == "fp" || status == "fa" || status == "retracted" ||
                status == "refuted")
                m_refuted.push_back(name);
            else
                m_planets[name] = rows;
        }
    }

    /// From the first row that has it.
    std::optional<double> figure(const PlanetRows& rows, const char* key, double above = -limits::magnitude) const {
        for (const PlanetRow* row : rows)
            if (const auto value = m_columns.figure(row->cells, key); value && *value > above)
                return value;
        return std::nullopt;
    }
    /// Some catalogues write 0 for a size that they do not know.
    std::optional<double> size(const PlanetRows& rows, const char* key) const { return figure(rows, key, 0); }

    double starMass(double radius) {
        if (const auto mass = size(m_rows, "star mass"))
            return *mass;
        for (const auto& [name, rows] : m_planets) {
            const auto a = size(rows, "a"), period = size(rows, "period");
            const double mass = a && period ? cubed(*a) * squared(2 * pi / *period) / m_g : 0;
            if (!(mass > 0 && mass < limits::magnitude))
                continue;
            note(Core::tr("The star's mass is not listed, and is taken from the orbit of %1.").arg(excerpt(name)));
            return mass;
        }
        if (const auto logG = size(m_rows, "star log g"); logG && *logG < 20 && radius > 0 && radius < 1e6) {
            note(Core::tr("The star's mass is not listed, and is taken from its radius and surface gravity."));
            return std::pow(10.0, *logG - 2) / m_table.units.inSi(dimension::acceleration) * squared(radius) / m_g;
        }
        throw Error(
            Core::tr("the star's mass is unknown. Export the table with that column: st_mass, star_mass or MSTAR."));
    }

    /// A time of transit is the better known. One of periastron holds only with the argument from the same paper.
    std::optional<Phase> phaseOf(const std::string& name, const PlanetRows& rows, double peri) {
        const auto withPeri =
            std::ranges::find_if(rows, [&](const PlanetRow* row) { return figure({row}, "peri").has_value(); });
        const auto transit = size(rows, "transit"),
                   periastron = size(withPeri == rows.end() ? rows : PlanetRows{*withPeri}, "periastron");
        const auto isJulianDate = [](const std::optional<double>& day) { return day && *day > 2.3e6 && *day < 2.7e6; };
        if (isJulianDate(transit))
            return Phase{dateFromJulian(*transit), 90 - peri};
        if (isJulianDate(periastron))
            return Phase{dateFromJulian(*periastron), 0};
        if (transit || periastron)
            m_badDates.push_back(name);
        return std::nullopt;
    }

    Record readPlanet(const std::string& name, const PlanetRows& rows, const Body& star) {
        const auto mass = size(rows, "mass"), least = size(rows, "least mass"), a = size(rows, "a"),
                   period = size(rows, "period"), e = figure(rows, "e"), i = size(rows, "i");
        if (!a && !period)
            throw Error(Core::tr("“%1” has neither a period nor a semi-major axis.").arg(excerpt(name)));
        if (e >= 1.0)
            throw Error(Core::tr("a period “P” must be above 0, and needs an eccentricity below 1."));
        Record record;
        Body& body = record.body;
        body.name = name;
        body.parent = star.name;
        body.mass = mass.value_or(least.value_or(0));
        body.radius = size(rows, "radius").value_or(0);
        body.editLook().source = m_table.format;
        Orbit orbit;
        spreadAngles(orbit, name);
        orbit.node = 0;
        orbit.peri = figure(rows, "peri").value_or(orbit.peri);
        orbit.e = e.value_or(0);
        // Periods are measured to many digits and axes to few, and the resonances depend on the periods.
        orbit.a = period ? std::cbrt(m_g * (star.mass + body.mass) * squared(*period / (2 * pi))) : *a;
        record.orbit = checkedOrbit(orbit);
        if (const std::optional<Phase> phase = phaseOf(name, rows, orbit.peri))
            m_phases[name] = *phase;
        if (i)
            m_inclinations[name] = *i;
        if (body.mass == 0)
            m_massless.push_back(name);
        else if (!mass || mass == least || m_columns.text(rows[0]->cells, "kind of mass") == "Msini")
            m_leastMass.push_back(name);
        if (!e)
            m_circular.push_back(name);
        if (a && std::abs(*orbit.a / *a - 1) > 0.05)
            m_resized.push_back(name);
        return record;
    }

    double usualInclination() const {
        double sum = 0;
        for (const auto& [name, i] : m_inclinations)
            sum += i;
        if (!m_inclinations.empty())
            return sum / static_cast<double>(m_inclinations.size());
        return size(m_rows, "transit") ? 90 : 0;
    }

    /// The system starts at the date of its innermost planet that has one, whose phase is the soonest lost.
    void orientPlanets(const Body& star) {
        const std::span<Record> planets = std::span(m_table.records).subspan(1);
        for (const Record& planet : planets)
            if (const auto phase = m_phases.find(planet.body.name); phase != m_phases.end() && !m_table.start)
                m_table.start = phase->second.date;
        for (Record& planet : planets) {
            const std::string& name = planet.body.name;
            Orbit orbit = *planet.orbit;
            orbit.i = m_inclinations.contains(name) ? m_inclinations[name] : usualInclination();
            if (!m_inclinations.contains(name))
                m_untilted.push_back(name);
            if (const auto phase = m_phases.find(name); phase != m_phases.end()) {
                const double rate = std::sqrt(m_g * (star.mass + planet.body.mass) / cubed(*orbit.a)) / degree;
                const double turned = rate * (*m_table.start - phase->second.date) / si::day;
                orbit.meanAnomaly = std::fmod(meanAnomalyAt(phase->second.trueAnomaly, orbit.e) + turned, 360);
                *orbit.meanAnomaly += *orbit.meanAnomaly < 0 ? 360 : 0;
            } else {
                planet.body.editLook().approximate = true;
                m_unphased.push_back(name);
            }
            planet.epoch = m_table.start;
            planet.orbit = std::make_shared<Orbit>(orbit);
        }
    }

    void note(const std::string& text) { m_table.notes.push_back(text); }

    void noteAssumptions() {
        if (m_table.start)
            note(Core::tr("The planets are placed by their times of transit or periastron, at %1.")
                     .arg(formatDateBriefly(*m_table.start)));
        noteFor(m_table, m_unphased,
                Core::tr("The table gives no phases for these, so they are spread out and marked approximate: %1."));
        noteFor(m_table, m_badDates,
                Core::tr("The time of transit or periastron is no whole Julian date, and is not used, for: %1."));
        if (usualInclination() == 0) {
            note(Core::tr("The table gives no inclinations, so the planets lie in the xy plane."));
        } else {
            note(Core::tr("The xy plane is the sky, and z points to the observer. Nodes are unknown, and taken as 0."));
            if (!m_untilted.empty())
                note(Core::tr("No inclination is known, so %1° is taken for: %2.")
                         .arg(usualInclination(), someOf(m_untilted)));
        }
        noteFor(m_table, m_massless, Core::tr("No mass is known, so these are test particles: %1."));
        noteFor(m_table, m_leastMass, Core::tr("The mass is only a minimum (M sin i) for: %1."));
        noteFor(m_table, m_circular, Core::tr("No eccentricity is known, so these are on circles: %1."));
        noteFor(m_table, m_resized, Core::tr("The listed axis does not fit the period, which is used, for: %1."));
        noteFor(m_table, m_refuted, Core::tr("The table lists these as false or retracted, so they are left out: %1."));
        if (m_hasAlternatives)
            note(Core::tr("Of several rows for a planet, the default one is used, and others fill its gaps."));
        if (size(m_rows, "stars").value_or(1) > 1)
            note(Core::tr("The system has other stars, whose orbits the archive does not give."));
    }

    const KeyedColumns& m_columns;
    Table& m_table;
    double m_g = Units::astronomical().gravitationalConstant();
    PlanetRows m_rows;
    std::map<std::string, PlanetRows> m_planets;
    std::map<std::string, Phase> m_phases;
    std::map<std::string, double> m_inclinations;
    bool m_hasAlternatives = false;
    Names m_massless, m_leastMass, m_circular, m_resized, m_refuted, m_unphased, m_untilted, m_badDates;
};

std::string askForSystem(const std::vector<std::string>& systems, const std::string& typed) {
    if (typed.empty())
        return Core::tr("the table holds %1 systems. Choose one: in the preview, or with --system. It has %2.")
            .arg(systems.size(), someOf(systems));
    std::vector<std::string> alike;
    std::ranges::copy_if(systems, std::back_inserter(alike), [start = squeezed(typed)](const std::string& system) {
        return squeezed(system).find(start) != std::string::npos;
    });
    return Core::tr("the table has no system “%1”. It has %2.")
        .arg(excerpt(typed), someOf(alike.empty() ? systems : alike));
}

struct HostStar {
    std::string name;
    /// The star's names, after `squeezed`. One star may be "Kepler-226", "K00749", "KOI-749" and "KIC 10601284".
    std::set<std::string> aliases;
};

/// What is the same in every row of a star, though only its confirmed planets bear its name.
std::string hostKey(const KeyedColumns& columns, Cells row) {
    const std::string koi = columns.text(row, "koi"), star = columns.text(row, "star");
    return !koi.empty() ? starInName(koi) : !star.empty() ? star : starInName(columns.text(row, "planet"));
}

std::map<std::string, HostStar> hostStars(const KeyedColumns& columns, const Progress& progress) {
    std::map<std::string, HostStar> stars;
    Table unused; // bad rows are reported when the chosen star's are read
    columns.forEachRow(unused, progress, [&](std::int64_t, Cells row) {
        const std::string key = hostKey(columns, row), kic = columns.text(row, "kic");
        if (key.empty())
            return;
        HostStar& star = stars.try_emplace(key, HostStar{key, {squeezed(key)}}).first->second;
        if (columns.text(row, "koi").empty())
            return;
        if (const std::string named = starInName(columns.text(row, "planet")); named != key && !named.empty())
            star.name = named;
        const std::string number = key.substr(std::min(key.find_first_not_of("Kk0"), key.size()));
        star.aliases.insert({squeezed(star.name), "koi" + number, kic, "kic" + kic});
    });
    return stars;
}

Table readExoplanets(const Layout& layout, const TableOptions& options, const Progress& progress) {
    Table table;
    table.format = exoplanetSource(layout.columns);
    table.units = Units::astronomical();
    table.wholeSystem = true;
    const KeyedColumns columns(exoplanetSynonyms(), layout, table.units, options.comma);
    const std::map<std::string, HostStar> stars = hostStars(columns, stageOf(progress, 0, 0.5));
    auto chosen = stars.end();
    for (auto star = stars.begin(); star != stars.end(); ++star) {
        const bool matches =
            options.system.empty() ? stars.size() == 1 : star->second.aliases.contains(squeezed(options.system));
        if (matches && (chosen == stars.end() || star->second.name == options.system))
            chosen = star;
        table.systems.push_back(star->second.name);
    }
    std::ranges::sort(table.systems);
    if (chosen == stars.end() && !stars.empty()) {
        table.columnProblem = askForSystem(table.systems, options.system);
        return table;
    }
    std::vector<PlanetRow> rows;
    Names starless;
    columns.forEachRow(table, stageOf(progress, 0.5, 1), [&](std::int64_t line, Cells row) {
        const std::string key = hostKey(columns, row);
        if (key.empty() && stars.size() <= 1)
            throw Error(Core::tr("it names no star."));
        if (key.empty()) // among many stars, it need not be of the chosen one
            starless.push_back(std::to_string(line));
        else if (key == chosen->first)
            rows.push_back({line, {row.begin(), row.end()}});
    });
    if (!rows.empty())
        SystemReader(columns, rows, table).read(chosen->second.name);
    noteFor(table, starless, Core::tr("These rows name no star, and are left out: %1."));
    return table;
}

} // namespace

CatalogueFamily exoplanetCatalogues() {
    return {[](const std::vector<Column>& columns) { return !exoplanetSource(columns).empty(); }, readExoplanets};
}

} // namespace orrery
