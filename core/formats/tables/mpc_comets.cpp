#include "core/formats/tables/readers.h"

#include "core/formats/csv.h"
#include "core/formats/tables/calendar.h"

#include <unordered_set>

// The Minor Planet Center's format for comets, as in CometEls.txt: fixed columns.

namespace orrery {
namespace {

constexpr std::size_t pointOfDay = 24;

/// An unnumbered comet's line starts with blanks, which editors and mail strip. The first decimal point is the anchor.
std::string realigned(std::string_view line) {
    line = trimmed(line);
    const std::size_t point = line.find('.');
    return point <= pointOfDay ? std::string(pointOfDay - point, ' ').append(line) : std::string(line);
}

bool isCometLine(std::string_view line) {
    return line.size() >= 78 && std::string_view("CPDXAI").find(line[4]) != std::string_view::npos && line[18] == ' ' &&
           line[21] == ' ' && line[pointOfDay] == '.' && line[32] == '.' && line[42] == '.' && line[54] == '.' &&
           line[64] == '.' && line[74] == '.';
}

Record readCometLine(std::string_view line) {
    if (!isCometLine(line))
        throw Error(Core::tr("“%1” is not a line of the MPC's list of comets.").arg(excerpt(trimmed(line))));
    const auto cell = [&](std::size_t first, std::size_t last) {
        return trimmed(line.substr(std::min(first - 1, line.size()), last - first + 1));
    };
    const auto part = [&](std::size_t first, std::size_t last) {
        return figureOf(Field::periapsisDate, cell(first, last));
    };
    const double perihelion = dateFromHistorical(part(14, 18), part(20, 21), part(23, 29));
    Record record;
    record.real = true;
    record.epoch = cell(82, 89).empty() ? perihelion : dateFromDigits(figureOf(Field::epoch, cell(82, 89)));
    Orbit orbit;
    orbit.q = figureOf(Field::q, cell(31, 39));
    orbit.e = figureOf(Field::e, cell(42, 49));
    orbit.peri = figureOf(Field::peri, cell(52, 59));
    orbit.node = figureOf(Field::node, cell(62, 69));
    orbit.i = figureOf(Field::i, cell(72, 79));
    orbit.sincePeriapsis = (*record.epoch - perihelion) / si::day;
    record.orbit = checkedOrbit(orbit);
    const std::string_view name = cell(103, 158);
    record.body.name = name.empty() ? cell(1, 12) : name.substr(0, name.find("   "));
    return record;
}

} // namespace

std::optional<Table> readMpcComets(std::string_view text) {
    Table table;
    table.format = Core::tr("MPC list of comets");
    table.units = Units::astronomical();
    std::unordered_set<std::string> names;
    bool started = false;
    for (std::int64_t number = 1; !text.empty() && (started || number < 100); ++number) {
        const std::string line = realigned(takeLine(text).substr(0, 1000));
        started |= isCometLine(line);
        if (line.empty() || trimmed(line).starts_with('#') || (!started && std::ranges::count(line, '.') < 5))
            continue;
        table.addRow(number, [&] {
            Record record = readCometLine(line);
            if (const char fragment = line[11]; !names.insert(record.body.name).second && fragment >= 'a')
                record.body.name += {'-', static_cast<char>(fragment - 'a' + 'A')};
            return record;
        });
    }
    return started ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace orrery
