#include "core/formats/tables/readers.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"
#include "core/formats/tables/horizons_header.h"

// The rows of JPL Horizons, between $$SOE and $$EOE. A file may hold several tables, each under its own header.

namespace orrery {
namespace {

/// The cells of one row by their labels, in lower case. A row is a line of CSV, or a date and lines of figures, which
/// are either LABEL=VALUE or in the order of the headings.
class HorizonsRow {
public:
    HorizonsRow(std::string_view row, const HorizonsHeader& header) {
        const std::string_view first = takeLine(row);
        if (first.find('=') == std::string_view::npos) {
            label(split(first, ','), header.headings);
            return;
        }
        m_cells["jd"] = trimmed(first.substr(0, first.find('=')));
        const std::vector<std::string_view> words = wordsOf(row, " \t\n=");
        if (row.find('=') != std::string_view::npos) {
            for (std::size_t k = 0; k + 1 < words.size(); ++k)
                if (words[k].size() <= 2)
                    m_cells.emplace(lowered(words[k]), words[k + 1]);
            return;
        }
        std::vector<std::string> cells{m_cells["jd"]};
        cells.insert(cells.end(), words.begin(), words.end());
        label(cells, header.headings);
        if (cells.size() != header.headings.size())
            throw Error(Core::tr("it has %1 cells, but the header has %2.").arg(cells.size(), header.headings.size()));
    }

    bool has(const char* label) const { return m_cells.contains(lowered(label)); }
    double operator[](const char* label) const { return figureOf(label, has(label) ? m_cells.at(lowered(label)) : ""); }

private:
    void label(const std::vector<std::string>& cells, const std::vector<std::string>& headings) {
        if (headings.size() < 2)
            throw Error(Core::tr("the line of headings above $$SOE is missing. Keep the header with the table."));
        for (std::size_t c = 0; c < std::min(cells.size(), headings.size()); ++c)
            m_cells.emplace(c == 0 ? "jd" : headings[c], cells[c]);
    }

    std::map<std::string, std::string> m_cells;
};

/// Elements mean a state only with the GM that they were made with, which may not be the scenario's.
Motion motionOfElements(const HorizonsRow& row, const HorizonsHeader& header) {
    Orbit orbit;
    orbit.q = row["QR"];
    orbit.e = row["EC"];
    orbit.i = row["IN"];
    orbit.node = row["OM"];
    orbit.peri = row["W"];
    orbit.trueAnomaly = row["TA"];
    const double gm =
        header.keplerianGm > 0 ? header.keplerianGm : squared(row["N"] * degree) * cubed(std::abs(row["A"]));
    return motionOn(*checkedOrbit(orbit), gm);
}

Record recordOfRow(const HorizonsRow& row, const HorizonsHeader& header, const Units& units) {
    const double day = row["JD"];
    if (std::abs(day) > 1e9)
        throw Error(Core::tr("“%1” is too large.").arg(day));
    if (!header.elements && (!row.has("X") || !row.has("VX")))
        throw Error(Core::tr("it lacks the position or the velocity. Ask Horizons for both (VEC_TABLE=2)."));
    const Motion motion = header.elements ? motionOfElements(row, header)
                                          : Motion{{row["X"], row["Y"], row["Z"]}, {row["VX"], row["VY"], row["VZ"]}};
    const auto factor = [&](Dimension of) {
        return header.units == units ? 1 : header.units.inSi(of) / units.inSi(of);
    };
    Record record = header.record;
    record.epoch = dateFromJulian(day);
    record.body.radius *= factor(dimension::length);
    record.body.motion = {header.turn * motion.position * factor(dimension::length),
                          header.turn * motion.velocity * factor(dimension::speed)};
    return record;
}

/// Takes the lines before `mark` off the text, and the mark too. Nothing if there is no such mark.
std::optional<std::string> takeUntil(std::string_view& text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos)
        return std::nullopt;
    std::string lines;
    for (std::string_view rest = text.substr(0, at + mark.size()); !rest.empty();)
        lines.append(trimmed(takeLine(rest))).append(rest.empty() ? "" : "\n");
    text.remove_prefix(at + mark.size());
    return lines.substr(0, lines.size() - mark.size());
}

void readHorizonsRows(std::string_view rows, std::int64_t number, const HorizonsHeader& header, Table& table) {
    std::string pending;
    std::int64_t start = 0;
    const auto finish = [&] {
        if (!pending.empty())
            table.addRow(start, [&] { return recordOfRow(HorizonsRow(pending, header), header, table.units); });
        pending.clear();
    };
    for (; !rows.empty(); ++number) {
        const std::string_view line = takeLine(rows);
        if (line.empty())
            continue;
        if (line[0] >= '0' && line[0] <= '9' && line.find_first_of(",=") != std::string_view::npos)
            finish();
        start = pending.empty() ? number : start;
        pending.append(line).append("\n");
    }
    finish();
}

} // namespace

std::optional<Table> readHorizons(std::string_view text) {
    std::optional<Table> table;
    std::int64_t number = 1;
    while (const std::optional<std::string> above = takeUntil(text, "$$SOE")) {
        const std::optional<std::string> rows = takeUntil(text, "$$EOE");
        if (!rows || rows->find("$$SOE") != std::string::npos)
            throw Error(Core::tr("the Horizons table is cut off: it has no $$EOE line."));
        number += std::ranges::count(*above, '\n');
        const HorizonsHeader header = !table ? readHorizonsHeader(*above)
                                             : locating([&] { return Core::tr("line %1").arg(number); },
                                                        [&] { return readHorizonsHeader(*above); });
        if (!table) {
            table.emplace();
            table->format = header.elements ? Core::tr("JPL Horizons elements") : Core::tr("JPL Horizons vectors");
            table->units = header.units;
            table->ephemeris = true;
        }
        table->spacecraft |= header.spacecraft;
        readHorizonsRows(*rows, number, header, *table);
        number += std::ranges::count(*rows, '\n');
    }
    return table;
}

} // namespace orrery
