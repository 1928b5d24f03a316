#pragma once

#include "core/formats/tables/columns.h"

#include <functional>

namespace orrery {

/// Where the rows of a table of cells are, and how they are parted.
struct Layout {
    char separator = ',';
    std::int64_t headerLine = 0; // the line before the rows
    std::string_view body;       // the rows
    std::vector<Column> columns;
    bool dimensionless = false;
    /// The last line of figures before the rows, such as a snapshot's count or time; 0 if there is none.
    std::int64_t passedOver = 0;
};

/// Without a header, the columns are numbered and mean nothing yet.
Layout findLayout(std::string_view text);
/// For a format that knows its own header: the first early line that holds `keyword`, in any case, and that passes.
std::optional<Layout> layoutWhere(std::string_view text, std::string_view keyword,
                                  const std::function<bool(const std::vector<std::string>&)>& isHeader);

/// None for a comment, or for a line that is not a sound row.
std::vector<std::string> cellsOf(std::string_view line, char separator);
/// A printed table's mark for an empty cell.
bool isDash(std::string_view cell);
/// A number whichever its decimal mark, for telling figures from words. The last mark in it is taken for that.
std::optional<double> looseNumber(std::string_view cell);
/// What a comma means, if one of the figures shows it.
Comma commaAmong(const std::vector<std::string>& figures);

} // namespace orrery
