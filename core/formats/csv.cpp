#include "core/formats/csv.h"

#include "core/base/numbers.h"

#include <csv.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace orrery {
namespace {

/// A row may start with a spreadsheet's error, which must be refused and not passed over.
bool isComment(std::string_view line) {
    static constexpr std::array errors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    return line.starts_with('#') &&
           std::ranges::none_of(errors, [&](const char* error) { return line.starts_with(error); });
}

bool needsGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r#").find(text[first]) != std::string_view::npos;
}

bool isPadded(std::string_view text) {
    return text.starts_with(' ') || text.ends_with(' ') || text.starts_with('\t') || text.ends_with('\t');
}

class RowCollector {
public:
    explicit RowCollector(char separator) : m_blanks(separator == ' ') {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        csv_set_delim(&m_parser, separator);
    }
    ~RowCollector() { csv_free(&m_parser); }
    RowCollector(const RowCollector&) = delete;

    /// False at a syntax error.
    bool feed(std::string_view line) {
        m_complete = false;
        if (m_blanks && line.find('\t') != std::string_view::npos) {
            m_spaced = line;
            std::ranges::replace(m_spaced, '\t', ' ');
            line = m_spaced;
        }
        return csv_parse(&m_parser, line.data(), line.size(), addCell, endRow, this) == line.size() &&
               csv_parse(&m_parser, "\n", 1, addCell, endRow, this) == 1;
    }
    bool isComplete() const { return m_complete; }
    std::span<const std::string> takeRow() { return std::span(m_cells).first(std::exchange(m_used, 0)); }

private:
    static void addCell(void* bytes, std::size_t size, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        if (collector.m_blanks && size == 0)
            return;
        if (collector.m_used == collector.m_cells.size())
            collector.m_cells.emplace_back();
        const std::string_view cell(static_cast<const char*>(bytes),
                                    size); // libcsv has trimmed it, unless it was quoted
        collector.m_cells[collector.m_used++] = isPadded(cell) && !trimmed(cell).empty() ? cell : trimmed(cell);
    }
    static void endRow(int /*terminator*/, void* self) { static_cast<RowCollector*>(self)->m_complete = true; }

    csv_parser m_parser{};
    std::vector<std::string> m_cells; // kept between rows, with their storage
    std::string m_spaced;
    std::size_t m_used = 0;
    bool m_blanks;
    bool m_complete = true;
};

} // namespace

std::string_view takeLine(std::string_view& text) {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }) - text.begin());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

void readCsv(std::string_view text, char separator, std::int64_t firstLine, const RowHandler& handle) {
    RowCollector collector(separator);
    std::int64_t rowLine = firstLine;
    const auto refuse = [&] {
        throw Error(Core::tr("line %1 has a quotation mark that is stray, or never closed.").arg(rowLine));
    };
    for (std::int64_t number = firstLine; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (collector.isComplete()) {
            if (trimmed(line).empty() || isComment(line))
                continue;
            rowLine = number;
        }
        if (!collector.feed(line))
            refuse();
        if (!collector.isComplete())
            continue;
        const auto cells = collector.takeRow();
        if (!std::ranges::all_of(cells, &std::string::empty) && !handle(rowLine, cells))
            return;
    }
    if (!collector.isComplete())
        refuse();
}

void CsvRows::startCell() {
    if (std::exchange(m_inRow, true))
        m_text += m_separator;
}

CsvRows& CsvRows::operator<<(std::string_view text) {
    startCell();
    const std::string safe = (needsGuard(text) ? "'" : "") + std::string(text);
    if (safe.find_first_of(",;\t\"\r\n") == std::string::npos && !isPadded(safe)) {
        m_text += safe;
        return *this;
    }
    const std::size_t start = m_text.size();
    m_text.resize(start + csv_write(nullptr, 0, safe.data(), safe.size()));
    csv_write(m_text.data() + start, m_text.size() - start, safe.data(), safe.size());
    return *this;
}

CsvRows& CsvRows::operator<<(double number) {
    startCell();
    if (std::isfinite(number))
        m_text += formatNumber(number + 0.0, 17);
    return *this;
}

void CsvRows::endRow() {
    m_text += '\n';
    m_inRow = false;
}

void CsvRows::flushTo(OutputFile& file) {
    file.write(std::exchange(m_text, {}));
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
}

} // namespace orrery
