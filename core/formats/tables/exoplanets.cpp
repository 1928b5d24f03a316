#include "core/formats/tables/readers.h"

#include "core/formats/csv.h"
#include "core/formats/tables/layout.h"

#include <set>

// Exports of the NASA Exoplanet Archive. A row is a planet, or one paper's figures for it, and the star is only
// columns.

namespace orrery {
namespace {

/// Before 2020 the star was pl_hostname, and two of the tables put an f or an m before each name.
std::string archiveKey(std::string_view header) {
    std::string key = lowered(trimmed(header));
    std::ranges::replace(key, ' ', '_');
    if (key.starts_with("fpl_") || key.starts_with("fst_") || key.starts_with("mpl_") || key.starts_with("mst_"))
        key.erase(0, 1);
    return key == "pl_hostname" ? "hostname"
           : key == "pl_def"    ? "default_flag"
           : key == "pl_smax"   ? "pl_orbsmax"
           : key == "pl_eccen"  ? "pl_orbeccen"
                                : key;
}

bool isArchiveHeader(const std::vector<std::string>& cells) {
    const auto has = [&](const char* key) { return std::ranges::count(cells, key, archiveKey) > 0; };
    return has("pl_name") || (has("hostname") && (has("pl_letter") || has("pl_orbper")));
}

struct ArchiveRow {
    std::int64_t line;
    std::vector<std::string> cells;
};
using ArchiveRows = std::vector<const ArchiveRow*>;

class PlanetArchive {
public:
    explicit PlanetArchive(const Layout& layout) {
        for (std::size_t c = 0; c < layout.columns.size(); ++c)
            m_places.emplace(archiveKey(layout.columns[c].header), c);
    }

    Comma comma = Comma::unknown;

    std::string_view text(std::span<const std::string> cells, const std::string& key) const {
        const auto place = m_places.find(key);
        const std::string_view cell =
            place == m_places.end() || place->second >= cells.size() ? "" : trimmed(cells[place->second]);
        const std::string lower = lowered(cell);
        const bool missing = isDash(cell) || lower == "na" || lower == "n/a" || lower == "null" || lower == "nan";
        return missing ? "" : cell;
    }

    std::string star(std::span<const std::string> cells) const {
        const std::string_view host = text(cells, "hostname"), planet = text(cells, "pl_name");
        const std::size_t letter = planet.find_last_of(" .");
        return std::string(!host.empty() || letter == std::string_view::npos ? host : planet.substr(0, letter));
    }

    std::string planet(std::span<const std::string> cells) const {
        const std::string_view name = text(cells, "pl_name");
        const std::string_view letter = text(cells, "pl_letter");
        if (name.empty() && letter.empty())
            throw Error(Core::tr("a planet has no name. Export the table with the column pl_name."));
        return name.empty() ? star(cells) + " " + std::string(letter) : std::string(name);
    }

    /// From the first row that has it, in the first of the keys that it has. A mere limit counts as unknown.
    std::optional<double> figure(const ArchiveRows& rows,
                                 std::initializer_list<std::pair<std::string, double>> keys) const {
        for (const ArchiveRow* row : rows)
            for (const auto& [key, factor] : keys) {
                const std::string_view cell = text(row->cells, key), limit = text(row->cells, key + "lim");
                if (cell.empty() || (!limit.empty() && figureOf(key + "lim", limit, comma) != 0))
                    continue;
                if (const double value = figureOf(key, cell, comma);
                    value > 0 || key == "pl_orblper" || key == "pl_orbeccen")
                    return value * factor;
            }
        return std::nullopt;
    }

private:
    std::map<std::string, std::size_t> m_places;
};

double unitInSuns(const char* unit, Dimension of) {
    return parseUnit(unit, of) / Units::astronomical().inSi(of);
}

class SystemReader {
public:
    SystemReader(const PlanetArchive& archive, const std::vector<ArchiveRow>& rows, Table& table)
        : m_archive(archive), m_table(table) {
        for (const ArchiveRow& row : rows)
            m_rows.push_back(&row);
        std::stable_partition(m_rows.begin(), m_rows.end(), [&](const ArchiveRow* row) {
            return archive.text(row->cells, "default_flag").starts_with('1');
        });
        for (const ArchiveRow* row : m_rows)
            m_planets[archive.planet(row->cells)].push_back(row);
    }

    void read() {
        Record star;
        star.central = true;
        star.line = m_rows[0]->line;
        star.body.name = m_archive.star(m_rows[0]->cells);
        locatingKey(excerpt(star.body.name), [&] {
            star.body.mass = starMass();
            star.body.radius =
                m_archive.figure(m_rows, {{"st_rad", unitInSuns("Rsun", dimension::length)}}).value_or(0);
        });
        star.body.editLook().source = source;
        m_table.addRecord(star);
        for (const auto& planet : m_planets)
            m_table.addRow(planet.second[0]->line, [&] { return readPlanet(planet.first, planet.second, star.body); });
        std::ranges::stable_sort(m_table.records, {}, [](const Record& r) { return r.orbit ? *r.orbit->a : 0; });

        note(Core::tr("The archive gives no phases or nodes, so the planets are spread out in one plane, and are "
                      "marked approximate."));
        noteFor(m_massless, Core::tr("No mass is known, so these are test particles: %1."));
        noteFor(m_leastMass, Core::tr("The mass is only a minimum (M sin i) for: %1."));
        noteFor(m_circular, Core::tr("No eccentricity is known, so these are on circles: %1."));
        noteFor(m_resized, Core::tr("The listed axis does not fit the period, which is used, for: %1."));
        if (m_rows.size() > m_planets.size())
            note(Core::tr("Of several rows for a planet, the default one is used, and others fill its gaps."));
        if (m_archive.figure(m_rows, {{"sy_snum", 1}}).value_or(1) > 1)
            note(Core::tr("The system has other stars, whose orbits the archive does not give."));
    }

private:
    static constexpr auto source = "NASA Exoplanet Archive";

    void note(const std::string& text) { m_table.notes.push_back(text); }
    void noteFor(const std::vector<std::string>& names, const Text& text) {
        if (!names.empty())
            note(text.arg(someOf(names)));
    }

    double starMass() {
        if (const auto mass = m_archive.figure(m_rows, {{"st_mass", 1}}))
            return *mass;
        for (const auto& [name, rows] : m_planets) {
            const auto a = m_archive.figure(rows, {{"pl_orbsmax", 1}}),
                       period = m_archive.figure(rows, {{"pl_orbper", 1}});
            const double mass = a && period ? cubed(*a) * squared(2 * pi / *period) / m_g : 0;
            if (!(mass > 0 && mass < limits::magnitude))
                continue;
            note(Core::tr("The star's mass is not listed, and is taken from the orbit of %1.").arg(excerpt(name)));
            return mass;
        }
        throw Error(Core::tr("the star's mass is unknown. Export the table with the column st_mass."));
    }

    Record readPlanet(const std::string& name, const ArchiveRows& rows, const Body& star) {
        const double earth = unitInSuns("Mearth", dimension::mass), jupiter = unitInSuns("Mjup", dimension::mass);
        const auto mass = m_archive.figure(
            rows, {{"pl_bmasse", earth}, {"pl_bmassj", jupiter}, {"pl_masse", earth}, {"pl_massj", jupiter}});
        const auto least = m_archive.figure(rows, {{"pl_msinie", earth}, {"pl_msinij", jupiter}});
        const auto a = m_archive.figure(rows, {{"pl_orbsmax", 1}}), period = m_archive.figure(rows, {{"pl_orbper", 1}}),
                   e = m_archive.figure(rows, {{"pl_orbeccen", 1}});
        if (!a && !period)
            throw Error(Core::tr("“%1” has neither a period nor a semi-major axis.").arg(excerpt(name)));
        Record record;
        Body& body = record.body;
        body.name = name;
        body.parent = star.name;
        body.mass = mass.value_or(least.value_or(0));
        body.radius = m_archive
                          .figure(rows, {{"pl_rade", unitInSuns("Rearth", dimension::length)},
                                         {"pl_radj", unitInSuns("Rjup", dimension::length)}})
                          .value_or(0);
        body.editLook().source = source;
        body.editLook().approximate = true;
        Orbit orbit;
        spreadAngles(orbit, name);
        orbit.node = 0;
        orbit.peri = m_archive.figure(rows, {{"pl_orblper", 1}}).value_or(orbit.peri);
        orbit.e = e.value_or(0);
        // Periods are measured to many digits and axes to few, and the resonances depend on the periods.
        orbit.a = period ? std::cbrt(m_g * (star.mass + body.mass) * squared(*period / (2 * pi))) : *a;
        record.orbit = checkedOrbit(orbit);
        if (body.mass == 0)
            m_massless.push_back(name);
        else if (!mass || m_archive.text(rows[0]->cells, "pl_bmassprov") == "Msini")
            m_leastMass.push_back(name);
        if (!e)
            m_circular.push_back(name);
        if (a && std::abs(*orbit.a / *a - 1) > 0.05)
            m_resized.push_back(name);
        return record;
    }

    const PlanetArchive& m_archive;
    Table& m_table;
    double m_g = Units::astronomical().gravitationalConstant();
    ArchiveRows m_rows;
    std::map<std::string, ArchiveRows> m_planets;
    std::vector<std::string> m_massless, m_leastMass, m_circular, m_resized;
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

} // namespace

std::optional<Table> readExoplanets(std::string_view text, const TableOptions& options) {
    const std::optional<Layout> layout = layoutWhere(text, "pl", isArchiveHeader);
    if (!layout)
        return std::nullopt;
    Table table;
    table.format = "NASA Exoplanet Archive";
    table.units = Units::astronomical();
    table.wholeSystem = true;
    PlanetArchive archive(*layout);
    std::set<std::string> stars;
    std::vector<ArchiveRow> rows; // of the chosen star, or else the first
    std::vector<std::string> figures;
    const std::size_t width = layout->columns.size();
    readCsv(layout->body, layout->separator, layout->headerLine + 1,
            [&](std::int64_t line, std::span<const std::string> cells) {
                const std::string star = archive.star(cells);
                if (cells.size() == 1 || archiveKey(star) == "hostname") // a footnote, or the header again
                    return true;
                if (star.empty()) {
                    table.addProblem(line, Core::tr("it names no star."));
                    return true;
                }
                stars.insert(star);
                for (const char* key : {"pl_orbper", "pl_orbsmax", "st_mass"})
                    if (figures.size() < 3000)
                        figures.emplace_back(archive.text(cells, key));
                if (options.system.empty() ? stars.size() > 1 : squeezed(star) != squeezed(options.system))
                    return true;
                if (cells.size() > width && !std::ranges::all_of(cells.subspan(width), &std::string::empty))
                    table.addProblem(line,
                                     Core::tr("it has %1 cells, but the header has %2.").arg(cells.size(), width));
                else
                    rows.push_back({line, {cells.begin(), cells.end()}});
                return true;
            });
    table.systems.assign(stars.begin(), stars.end());
    archive.comma = options.comma == Comma::unknown ? commaAmong(figures) : options.comma;
    if (options.system.empty() ? stars.size() > 1 : rows.empty() && table.problemCount == 0)
        table.columnProblem = askForSystem(table.systems, options.system);
    else if (!rows.empty())
        SystemReader(archive, rows, table).read();
    return table;
}

} // namespace orrery
