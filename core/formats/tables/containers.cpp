#include "core/formats/tables/containers.h"

#include "core/formats/tables/readers.h"

#include <pugixml.hpp>

namespace orrery {
namespace {

/// One line of CSV without its end. Every cell is quoted, so that none is taken for a comment.
std::string quotedCells(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        line += line.empty() ? "\"" : ",\"";
        for (const char letter : trimmed(cell))
            line.append(letter == '"' ? 2 : 1, letter == '\n' || letter == '\r' ? ' ' : letter);
        line += '"';
    }
    return line;
}

Layout layoutOwning(std::string rows, std::vector<Column> columns, std::int64_t headerLine) {
    Layout layout{',', headerLine, {}, std::move(columns)};
    layout.storage = std::make_shared<const std::string>(std::move(rows));
    layout.body = *layout.storage;
    return layout;
}

Layout layoutOfObjects(const simdjson::dom::array& list) {
    LayoutBuilder builder;
    for (const JsonValue entry : list) {
        std::vector<std::string> cells;
        for (const auto& [key, value] : objectOf(entry)) {
            const std::size_t place = builder.column(key);
            cells.resize(std::max(cells.size(), place + 1));
            cells[place] = cellOf(value);
        }
        builder.addRow(cells);
    }
    return builder.finish();
}

/// The bars of the header mark the columns. A value ends, at the latest, under the bar after its column.
std::vector<std::string> cutAtBars(std::string_view line, const std::vector<std::size_t>& bars) {
    std::vector<std::string> cells;
    for (std::size_t k = 1; k < bars.size(); ++k) {
        const std::size_t from = std::min(k == 1 ? 0 : bars[k - 1] + 1, line.size());
        std::string cell(line.substr(from, bars[k] + 1 - std::min(from, bars[k])));
        std::erase(cell, '|');
        cells.emplace_back(trimmed(cell));
    }
    return cells;
}

/// An editor may have taken the blanks off the start of a row, or changed others to tabs.
bool fitsBars(std::string_view line, const std::vector<std::size_t>& bars) {
    return line.find('\t') == std::string_view::npos && std::ranges::all_of(bars, [&](std::size_t bar) {
               return bar + 1 >= line.size() || bar == 0 || line[bar] == ' ' || line[bar + 1] == ' ';
           });
}

} // namespace

std::size_t LayoutBuilder::column(std::string_view header, std::string_view unit) {
    if (const auto known = m_places.find(header); known != m_places.end())
        return known->second;
    if (m_columns.size() >= mostColumns)
        throw Error(Core::tr("a table has at most %1 columns.").arg(mostColumns));
    m_columns.push_back({std::string(header), Field::ignored, std::string(unit)});
    return m_places[std::string(header)] = m_columns.size() - 1;
}

void LayoutBuilder::addRow(const std::vector<std::string>& cells) {
    m_rows += quotedCells(cells);
    m_ends.emplace_back(m_rows.size(), cells.size());
}

Layout LayoutBuilder::finish() {
    std::string rows;
    for (std::size_t start = 0; const auto& [end, cells] : m_ends) { // a later row may have brought more columns
        rows.append(m_rows, start, end - start).append(m_columns.size() - std::min(cells, m_columns.size()), ',');
        rows += '\n';
        start = end;
    }
    Layout layout = layoutOwning(std::move(rows), m_columns, 0);
    layout.ofEntries = true;
    return layout;
}

std::string cellOf(const JsonValue& value) {
    if (value.is_int64()) // an identifier of Gaia's has more digits than a double
        return std::to_string(value.get_int64().value());
    if (value.is_number())
        return formatNumber(value.get_double().value());
    return value.is_string() ? textOf(value) : "";
}

std::optional<Layout> layoutOfJson(const JsonValue& root) {
    if (root.is_array())
        return layoutOfObjects(arrayOf(root));
    const auto data = memberOf(root, "data");
    const auto fields = memberOf(root, "fields") ? memberOf(root, "fields") : memberOf(root, "metadata");
    if (!fields || !fields->is_array())
        return std::nullopt;
    LayoutBuilder builder;
    std::vector<std::size_t> places;
    for (const JsonValue field : arrayOf(*fields))
        places.push_back(
            builder.column(field.is_string() ? textOf(field) : textAt(field, "name"), textAt(field, "unit")));
    if (!data) // JPL leaves it out when nothing matches
        return builder.finish();
    for (const JsonValue row : locatingKey("data", [&] { return arrayOf(*data); })) {
        if (!row.is_array() || arrayOf(row).size() != places.size())
            throw Error(
                Core::tr("each entry of “data” must be a list of %1 values, one for each field.").arg(places.size()));
        std::vector<std::string> cells(places.empty() ? 0 : std::ranges::max(places) + 1);
        for (std::size_t k = 0; const JsonValue value : arrayOf(row))
            cells[places[k++]] = cellOf(value);
        builder.addRow(cells);
    }
    return builder.finish();
}

std::optional<Layout> layoutOfIpac(std::string_view text) {
    std::int64_t number = 1;
    for (; !text.starts_with('|'); ++number)
        if (takeLine(text); text.empty() || number > 2000)
            return std::nullopt;
    std::vector<std::string_view> head; // names, and then perhaps types, units and the word for no value
    while (text.starts_with('|') && head.size() < 4)
        head.push_back(trimmed(takeLine(text)));
    std::vector<std::size_t> bars;
    for (std::size_t at = 0; (at = head[0].find('|', at)) != std::string_view::npos; ++at)
        bars.push_back(at);
    // A table that only has bars for separators has no line of types: char, double, float, int, long or real.
    const auto isType = [](std::string_view word) {
        return std::string_view("cdfilr").find(lowered(word)[0]) != std::string_view::npos;
    };
    const std::vector<std::string_view> types = wordsOf(head.size() < 2 ? "" : head[1], "|- ");
    if (bars.size() < 3 || bars.size() > mostColumns || types.size() + 1 != bars.size() ||
        !std::ranges::all_of(types, isType))
        return std::nullopt;
    head.resize(4);
    const auto names = cutAtBars(head[0], bars), units = cutAtBars(head[2], bars), nulls = cutAtBars(head[3], bars);
    std::vector<Column> columns;
    for (std::size_t c = 0; c < names.size(); ++c)
        columns.push_back({names[c], Field::ignored, units[c]});
    const std::int64_t headerLine = number - 1 + std::ssize(head) - std::ranges::count(head, "");
    std::string rows;
    for (number = headerLine + 1; !text.empty(); ++number, rows += '\n') {
        const std::string_view line = takeLine(text);
        if (trimmed(line).empty() || line.starts_with('\\') || line.starts_with('#'))
            continue;
        if (!fitsBars(line, bars))
            throw Error(
                Core::tr("line %1: %2").arg(number, Core::tr("its values do not lie between the bars of the header.")));
        std::vector<std::string> cells = cutAtBars(line, bars);
        for (std::size_t c = 0; c < cells.size(); ++c)
            if (cells[c] == nulls[c])
                cells[c].clear();
        rows += quotedCells(cells);
    }
    return layoutOwning(std::move(rows), std::move(columns), headerLine);
}

std::optional<Layout> layoutOfVotable(std::string_view text) {
    if (!trimmed(text).starts_with('<') || text.find("<VOTABLE") == std::string_view::npos)
        return std::nullopt;
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw Error(Core::tr("line %1: this is not valid XML.").arg(lineAt(text, parsed.offset)));
    const pugi::xml_node table =
        document.find_node([](pugi::xml_node node) { return node.name() == std::string_view("TABLE"); });
    const pugi::xml_node rows = table.child("DATA").child("TABLEDATA");
    if (!rows)
        throw Error(Core::tr("this VOTable has no rows in plain text. Download it as CSV, or as a plain VOTable."));
    LayoutBuilder builder;
    for (std::size_t count = 0; const pugi::xml_node field : table.children("FIELD"))
        if (builder.column(field.attribute("name").value(), field.attribute("unit").value()) != count++)
            throw Error(Core::tr("another column also gives “%1”.").arg(excerpt(field.attribute("name").value())));
    for (const pugi::xml_node row : rows.children("TR")) {
        std::vector<std::string> cells;
        for (const pugi::xml_node cell : row.children("TD"))
            cells.emplace_back(cell.text().get());
        builder.addRow(cells);
    }
    return builder.finish();
}

} // namespace orrery
