#pragma once

#include "core/formats/json.h"
#include "core/formats/tables/layout.h"

// The forms that archives give a table in, other than CSV. Each becomes a layout, which any catalogue's reader takes.

namespace orrery {

/// Gathers rows of cells into a layout that numbers them as entries.
class LayoutBuilder {
public:
    /// The place of the column with this header, which is added if it is new.
    std::size_t column(std::string_view header, std::string_view unit = {});
    void addRow(const std::vector<std::string>& cells);
    Layout finish();

private:
    std::vector<Column> m_columns;
    std::map<std::string, std::size_t, std::less<>> m_places;
    std::string m_rows;
    std::vector<std::pair<std::size_t, std::size_t>> m_ends; // of each row: its end in the text, and its cells
};

/// A list of objects, or an object whose `data` is rows under its `fields` or `metadata`.
std::optional<Layout> layoutOfJson(const JsonValue& root);
/// The fixed columns of NASA's archives, under a header between bars.
std::optional<Layout> layoutOfIpac(std::string_view text);
/// Throws if the rows are in one of the binary encodings.
std::optional<Layout> layoutOfVotable(std::string_view text);

/// A text as it is, a number in full, and nothing for any other value.
std::string cellOf(const JsonValue& value);

} // namespace orrery
