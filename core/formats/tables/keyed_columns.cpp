#include "core/formats/tables/keyed_columns.h"

#include "core/formats/tables/readers.h"

namespace orrery {
namespace {

/// Without its unit. Before 2020, two tables of NASA's archive put an f or an m before each name.
std::string plainHeader(std::string_view header) {
    const std::string lower = lowered(trimmed(header.substr(0, header.find_first_of("(["))));
    const bool prefixed = std::ranges::count(std::array{"fpl_", "fst_", "mpl_", "mst_"}, lower.substr(0, 4)) > 0;
    return squeezed(lower.substr(prefixed ? 1 : 0));
}

/// The size in SI, or in degrees.
double catalogueUnit(std::string_view unit, Dimension of) {
    static const std::map<std::string, std::string> spellings{{"rjupiter", "Rjup"}, {"jovrad", "Rjup"},
                                                              {"jovmass", "Mjup"},  {"solrad", "Rsun"},
                                                              {"km.s**-1", "km/s"}, {"km.s-1", "km/s"}};
    const std::string lower = lowered(unit);
    if (lower == "mas" && of == dimension::angle)
        return parseUnit("arcsec", of) / 1000;
    return parseUnit(spellings.contains(lower) ? spellings.at(lower) : unit, of);
}

double unitOfColumn(const Column& column, const Synonym& synonym, Dimension of) {
    const std::size_t open = column.header.find_first_of("([");
    const std::string given = open == std::string::npos
                                  ? column.unit
                                  : column.header.substr(open + 1, column.header.find_last_of(")]") - open - 1);
    try {
        return catalogueUnit(given.empty() || isDash(given) ? synonym.unit : given, of);
    } catch (const Error& error) {
        // The archives' own names, such as pl_bmasse, fix the unit, whatever words the table has for it.
        if (open == std::string::npos && std::string_view(synonym.header).find('_') != std::string_view::npos)
            return catalogueUnit(synonym.unit, of);
        throw Error(Core::tr("%1: %2").arg(Core::tr("column “%1”").arg(excerpt(column.header)), error.what()));
    }
}

std::string_view filledCell(Cells row, std::size_t column) {
    const std::string_view cell = column < row.size() ? trimmed(row[column]) : "";
    const bool missing =
        cell.size() <= 4 &&
        (isDash(cell) || std::ranges::count(std::array{"na", "n/a", "null", "nan", "none", "--"}, lowered(cell)) > 0);
    return missing ? "" : cell;
}

} // namespace

bool listsKey(const Synonyms& synonyms, const std::vector<Column>& columns, std::string_view key) {
    const std::vector<Synonym>& wanted = std::ranges::find(synonyms, key, &CatalogueKey::key)->synonyms;
    return std::ranges::any_of(columns, [&](const Column& column) {
        return std::ranges::count(wanted, plainHeader(column.header),
                                  [](const Synonym& one) { return squeezed(one.header); }) > 0;
    });
}

KeyedColumns::KeyedColumns(const Synonyms& synonyms, const Layout& layout, const Units& units, Comma comma)
    : m_layout(layout), m_comma(comma) {
    std::map<std::string, std::size_t> places;
    for (std::size_t c = 0; c < layout.columns.size(); ++c)
        places.emplace(plainHeader(layout.columns[c].header), c);
    std::vector<std::size_t> used;
    for (const auto& [key, spellings, of] : synonyms) {
        std::vector<Source>& sources = m_sources[key];
        for (const Synonym& synonym : spellings) {
            const auto place = places.find(squeezed(synonym.header)),
                       flag = places.find(squeezed(synonym.header) + "lim");
            if (place == places.end())
                continue;
            const double factor =
                of == dimension::none ? 1 : unitOfColumn(layout.columns[place->second], synonym, of) / units.inSi(of);
            sources.push_back({place->second, flag == places.end() ? std::nullopt : std::optional(flag->second), factor,
                               synonym.zero});
            used.push_back(place->second);
        }
    }
    if (comma == Comma::unknown)
        m_comma = commaIn(layout, used);
}

std::string KeyedColumns::text(Cells row, std::string_view key) const {
    for (const Source& source : m_sources.at(key))
        if (const std::string_view cell = filledCell(row, source.column); !cell.empty())
            return std::string(cell);
    return {};
}

std::optional<double> KeyedColumns::figure(Cells row, std::string_view key) const {
    const auto number = [&](std::size_t c) { return figureOf(m_layout.columns[c].header, row[c], m_comma); };
    for (const Source& source : m_sources.at(key)) {
        if (filledCell(row, source.column).empty() ||
            (source.limitFlag && !filledCell(row, *source.limitFlag).empty() && number(*source.limitFlag) != 0))
            continue;
        return number(source.column) * source.factor + source.zero;
    }
    return std::nullopt;
}

double KeyedColumns::needed(Cells row, std::string_view key) const {
    if (const std::optional<double> value = figure(row, key))
        return *value;
    const std::vector<Source>& sources = m_sources.at(key);
    return figureOf(sources.empty() ? key : m_layout.columns[sources[0].column].header,
                    ""); // this throws, and says that the cell is empty
}

void KeyedColumns::forEachRow(Table& table, const Progress& progress,
                              const std::function<void(std::int64_t, Cells)>& visit) const {
    const std::size_t width = m_layout.columns.size();
    const auto lines = static_cast<double>(std::ranges::count(m_layout.body, '\n') + m_layout.headerLine + 1);
    table.ofEntries = m_layout.ofEntries;
    m_layout.forEachRow([&](std::int64_t line, Cells cells) {
        if (line % 4096 == 0)
            reportProgress(progress, std::min(1.0, static_cast<double>(line) / lines));
        if (cells.size() == 1 || (!cells[1].empty() && width > 1 && cells[1] == m_layout.columns[1].header))
            return true;
        try {
            // A cell too many or too few shifts the rest.
            if (cells.size() < width || !std::ranges::all_of(cells.subspan(width), &std::string::empty))
                throw Error(Core::tr("it has %1 cells, but the header has %2.").arg(cells.size(), width));
            if (isTotalLabel(cells[0]))
                throw Error(
                    Core::tr("“%1” looks like a sum of the other rows. Delete the row, or rename it.").arg(cells[0]));
            visit(line, cells);
        } catch (const Error& error) {
            table.addProblem(line, error.what());
        }
        return true;
    });
}

} // namespace orrery
