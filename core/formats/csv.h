#pragma once

#include "core/base/files.h"

#include <span>

namespace orrery {

/// Receives a row and the number of the line that it starts on. Returning false stops the reading.
using RowHandler = std::function<bool(std::int64_t line, std::span<const std::string> cells)>;

/// Splits text into rows, leaving out empty ones and lines that start with #. With ' ' as the separator, any run of
/// blanks separates cells. A cell keeps its padding only inside quotes. Throws, naming the line, at a stray quote.
void readCsv(std::string_view text, char separator, std::int64_t firstLine, const RowHandler& handle);

/// Takes the first line off `text`, whichever way lines end.
std::string_view takeLine(std::string_view& text);

/// Builds rows that read back exactly, and that a spreadsheet will not run as formulas.
class CsvRows {
public:
    explicit CsvRows(char separator = ',') : m_separator(separator) {}

    CsvRows& operator<<(std::string_view text);
    /// 17 digits; an empty cell for a value that is not finite.
    CsvRows& operator<<(double number);
    void endRow();

    const std::string& text() const { return m_text; }
    /// Moves what has been built to the file.
    void flushTo(OutputFile& file);

private:
    void startCell();

    std::string m_text;
    char m_separator;
    bool m_inRow = false;
};

/// Undoes the guard that `CsvRows` puts before a text that looks like a formula.
std::string_view unguarded(std::string_view cell);

} // namespace orrery
