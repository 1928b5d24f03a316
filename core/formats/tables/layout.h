#pragma once

#include "core/formats/csv.h"
#include "core/formats/tables/columns.h"

namespace orrery {

inline constexpr std::size_t mostColumns = 1000;

/// Where the rows of a table of cells are, and how they are parted.
struct Layout {
    char separator = ',';
    std::int64_t headerLine = 0; // the line before the rows
    std::string_view body;       // the rows
    std::vector<Column> columns;
    bool dimensionless = false;
    /// The last line of figures before the rows, such as a snapshot's count or time; 0 if there is none.
    std::int64_t passedOver = 0;
    /// Whether the file has entries and not lines, as JSON does. They are counted from 1.
    bool ofEntries = false;
    /// What `body` points into, if the rows were not CSV in the file.
    std::shared_ptr<const std::string> storage = {};

    void forEachRow(const RowHandler& handle) const { readCsv(body, separator, headerLine + 1, handle); }
};

/// Without a header, the columns are numbered and mean nothing yet.
Layout findLayout(std::string_view text);
/// For a format that knows its own header: the first early line that holds `keyword`, in any case, and that passes.
std::optional<Layout> layoutWhere(std::string_view text, std::string_view keyword,
                                  const std::function<bool(const std::vector<std::string>&)>& isHeader,
                                  bool inComment = false);
/// The same for a catalogue, whose header may be a comment, and may have a line of units under it.
std::optional<Layout> catalogueLayout(std::string_view text,
                                      const std::function<bool(const std::vector<Column>&)>& isKnown);
/// The layout with its columns guessed from their headers, and the units that it had for them.
Layout withColumnsRecognised(Layout layout);

/// None for a comment, or for a line that is not a sound row.
std::vector<std::string> cellsOf(std::string_view line, char separator);
/// A printed table's mark for an empty cell.
bool isDash(std::string_view cell);
/// What a spreadsheet's last row may be called.
bool isTotalLabel(std::string_view cell);
/// A number whichever its decimal mark, for telling figures from words. The last mark in it is taken for that.
std::optional<double> looseNumber(std::string_view cell);
/// What a comma means, if one of the figures shows it.
Comma commaAmong(const std::vector<std::string>& figures);
/// The same, from the first rows of these columns.
Comma commaIn(const Layout& layout, const std::vector<std::size_t>& columns);
/// The number of the line that holds a byte.
std::int64_t lineAt(std::string_view text, std::ptrdiff_t offset);

} // namespace orrery
