#include "core/formats/tables/layout.h"

#include <algorithm>
#include <array>
#include <map>
#include <regex>

namespace orrery {
namespace {

constexpr std::array separators{',', ';', '\t', '|', ' '};

/// The header is the early line that names the most known columns, under whichever separator does best.
Layout headedLayout(std::string_view text) {
    Layout best;
    std::ptrdiff_t mostKnown = 0;
    bool dimensionless = false;
    for (std::int64_t number = 1; number <= 200 && !text.empty() && (mostKnown == 0 || number <= best.headerLine + 20);
         ++number) {
        std::string_view line = takeLine(text).substr(0, 20'000);
        dimensionless |= line.starts_with("# units: nbody");
        if (line.starts_with('#'))
            line.remove_prefix(1);
        for (const char separator : separators) {
            const std::vector<std::string> cells = cellsOf(line, separator);
            std::vector<Column> columns = recogniseColumns(cells);
            const auto known = std::ssize(columns) - std::ranges::count(columns, Field::ignored, &Column::field);
            const bool prose = separator == ' ' && 2 * known <= std::ssize(columns);
            if (known > mostKnown && (known > 2 || (known == 2 && placesBodies(columns))) && !prose) {
                mostKnown = known;
                best = {separator, number, text, std::move(columns), dimensionless};
            }
        }
    }
    return best;
}

/// Some tables give the units in a row of their own, under the names.
void takeUnitsRow(Layout& layout) {
    std::string_view rest = layout.body;
    std::vector<Column> columns = layout.columns;
    const std::vector<std::string> cells = cellsOf(takeLine(rest), layout.separator);
    bool any = !cells.empty() && (cells[0].empty() || isDash(cells[0])) &&
               std::ranges::all_of(cells, [](const std::string& cell) {
                   return cell.find_first_of("0123456789") == std::string::npos;
               });
    for (std::size_t c = 0; c < std::min(cells.size(), columns.size()); ++c) {
        const Dimension of = infoOf(columns[c].field).dimension;
        if (of == dimension::none || cells[c].empty() || isDash(cells[c]))
            continue;
        columns[c].unit = cells[c];
        std::erase_if(columns[c].unit,
                      [](char letter) { return std::string_view("()[]").find(letter) != std::string_view::npos; });
        try {
            parseUnit(columns[c].unit, of);
        } catch (const Error&) {
            return;
        }
        any = true;
    }
    if (any)
        layout = {layout.separator, layout.headerLine + 1, rest, std::move(columns), layout.dimensionless};
}

bool isFigure(const std::string& cell) {
    return cell.find(' ') == std::string::npos && looseNumber(cell);
}

/// The separator that yields the most figures, and the number of cells that most rows of figures then have.
std::pair<char, std::size_t> gridOf(std::string_view text) {
    std::map<std::pair<std::size_t, std::size_t>, std::ptrdiff_t> figures; // by separator and width
    for (int number = 0; number < 200 && !text.empty(); ++number) {
        const std::string_view line = takeLine(text).substr(0, 20'000);
        for (std::size_t k = 0; k < separators.size(); ++k) {
            std::vector<std::string> cells = cellsOf(line, separators[k]);
            while (!cells.empty() && cells.back().empty())
                cells.pop_back();
            if (cells.size() > 1)
                figures[{k, cells.size()}] += std::ranges::count_if(cells, isFigure);
        }
    }
    if (figures.empty())
        return {',', 0};
    const auto [k, width] = std::ranges::max_element(figures, {}, [](const auto& grid) { return grid.second; })->first;
    return {separators[k], std::min<std::size_t>(width, 500)};
}

/// The rows start after what cannot be one: a title, a count, a time, or a header in words that Orrery does not know.
Layout headlessLayout(std::string_view text) {
    const auto [separator, width] = gridOf(text);
    Layout layout{separator, 0, text, std::vector<Column>(width)};
    for (std::size_t c = 0; c < width; ++c)
        layout.columns[c].header = std::to_string(c + 1);
    for (std::int64_t number = 1; number <= 200 && !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        const std::vector<std::string> cells = cellsOf(line.substr(line.starts_with('#') ? 1 : 0), separator);
        const auto figures = static_cast<std::size_t>(std::ranges::count_if(cells, isFigure));
        layout.dimensionless |= line.starts_with("# units: nbody");
        if (figures > 0 && (cells.size() >= width || figures > 3) &&
            (!line.starts_with('#') || 2 * figures > cells.size()))
            break;
        if (cells.size() == width && figures == 0) {
            layout.columns = recogniseColumns(cells);
            layout.passedOver = 0;
        } else if (figures > 0 && !line.starts_with('#')) {
            layout.passedOver = number;
        }
        layout.headerLine = number;
        layout.body = text;
    }
    return layout;
}

/// The Exoplanet Orbit Database and VizieR put units under the names, and VizieR a rule under those.
void takeCatalogueUnits(Layout& layout) {
    const auto isUnit = [](const std::string& cell) {
        return cell == "mas" ||
               (!cell.empty() &&
                std::ranges::any_of(std::array{dimension::length, dimension::time, dimension::mass, dimension::angle},
                                    [&](Dimension of) { return measures(cell, of); }));
    };
    const auto isRule = [](const std::string& cell) { return cell.find_first_not_of('-') == std::string::npos; };
    std::string_view rest = layout.body;
    for (std::int64_t number = layout.headerLine + 1; !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        const std::vector<std::string> cells = cellsOf(line, layout.separator);
        if (cells.empty() && !trimmed(line).empty()) // it may be the start of a row of several lines
            return;
        const bool units = std::ranges::none_of(cells, isFigure) &&
                           std::ranges::count_if(cells, isUnit) > (cells.empty() || cells[0].empty() ? 0 : 1);
        if (!units && !std::ranges::all_of(cells, isRule))
            return;
        for (std::size_t c = 0; units && c < std::min(cells.size(), layout.columns.size()); ++c)
            layout.columns[c].unit = cells[c];
        layout.headerLine = number;
        layout.body = rest;
    }
}

std::vector<Column> columnsHeaded(const std::vector<std::string>& cells) {
    std::vector<Column> columns;
    for (const std::string& cell : cells)
        columns.push_back({std::string(trimmed(cell)), Field::ignored, {}});
    return columns;
}

} // namespace

std::vector<std::string> cellsOf(std::string_view line, char separator) {
    std::vector<std::string> cells;
    try {
        readCsv(line, separator, 1, [&](std::int64_t, std::span<const std::string> row) {
            cells.assign(row.begin(), row.end());
            return false;
        });
    } catch (const Error&) { // a title may hold any quotes that it likes
        cells.clear();
    }
    return cells;
}

bool isDash(std::string_view cell) {
    return cell == "-" || cell == "–" || cell == "—";
}

bool isTotalLabel(std::string_view cell) {
    const std::string word = lowered(cell);
    return word == "total" || word == "totals" || word == "sum";
}

Layout findLayout(std::string_view text) {
    Layout layout = headedLayout(text);
    if (layout.columns.empty())
        return headlessLayout(text);
    takeUnitsRow(layout);
    return layout;
}

std::optional<Layout> layoutWhere(std::string_view text, std::string_view keyword,
                                  const std::function<bool(const std::vector<std::string>&)>& isHeader,
                                  bool inComment) {
    for (std::int64_t number = 1; number <= 1000 && !text.empty(); ++number) {
        const std::string_view line = takeLine(text).substr(0, 20'000);
        if (line.starts_with('#') != inComment || lowered(line).find(keyword) == std::string::npos)
            continue;
        for (const char separator : separators)
            if (const std::vector<std::string> cells = cellsOf(line.substr(inComment ? 1 : 0), separator);
                isHeader(cells))
                return Layout{separator, number, text, columnsHeaded(cells)};
    }
    return std::nullopt;
}

std::optional<Layout> catalogueLayout(std::string_view text,
                                      const std::function<bool(const std::vector<Column>&)>& isKnown) {
    const auto isHeader = [&](const std::vector<std::string>& cells) {
        return cells.size() > 1 && std::ranges::none_of(cells, isFigure) && isKnown(columnsHeaded(cells));
    };
    std::optional<Layout> layout = layoutWhere(text, "", isHeader);
    if (!layout) // as exoplanet.eu writes it
        layout = layoutWhere(text, "", isHeader, true);
    if (layout)
        takeCatalogueUnits(*layout);
    return layout;
}

Layout withColumnsRecognised(Layout layout) {
    std::vector<std::string> headers;
    for (const Column& column : layout.columns)
        headers.push_back(column.header);
    std::vector<Column> columns = recogniseColumns(headers);
    for (std::size_t c = 0; c < columns.size(); ++c)
        if (!layout.columns[c].unit.empty() && infoOf(columns[c].field).dimension != dimension::none)
            columns[c].unit = layout.columns[c].unit;
    layout.columns = std::move(columns);
    return layout;
}

std::optional<double> looseNumber(std::string_view cell) {
    std::string text(trimmed(cell));
    const std::size_t mark = text.find_last_of(".,");
    if (mark != std::string::npos && text[mark] == ',' && text.find(',') == mark) {
        std::erase(text, '.');
        std::ranges::replace(text, ',', '.');
    }
    return parseNumber(text, Comma::grouping);
}

Comma commaAmong(const std::vector<std::string>& figures) {
    static const std::regex decimal(
        R"([-+]?(\d*,(\d\d?|\d{4,})([eEdD].*)?|(0|\d{4,}),\d+.*|\d+,\d+[eE].*|\d+(\.\d{3})+,\d+))");
    static const std::regex grouping(R"([-+]?(\d+(,\d{3})+\.\d*|\d+(,\d{3}){2,}))");
    bool isDecimal = false, isGrouping = false;
    for (const std::string& figure : figures) {
        if (figure.size() > 60 || figure.find(',') == std::string::npos)
            continue;
        isDecimal |= std::regex_match(figure, decimal);
        isGrouping |= std::regex_match(figure, grouping);
    }
    return isDecimal == isGrouping ? Comma::unknown : isDecimal ? Comma::decimal : Comma::grouping;
}

Comma commaIn(const Layout& layout, const std::vector<std::size_t>& columns) {
    std::vector<std::string> figures;
    int rows = 0;
    layout.forEachRow([&](std::int64_t, std::span<const std::string> cells) {
        for (const std::size_t column : columns)
            if (column < cells.size())
                figures.push_back(cells[column]);
        return ++rows < 1000;
    });
    return commaAmong(figures);
}

std::int64_t lineAt(std::string_view text, std::ptrdiff_t offset) {
    return std::ranges::count(text.substr(0, offset), '\n') + 1;
}

} // namespace orrery
