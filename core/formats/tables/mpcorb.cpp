#include "core/formats/tables/readers.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"

// The Minor Planet Center's export format: fixed columns, and a packed epoch such as K2669.

namespace orrery {
namespace {

int unpacked(char letter) {
    return letter >= '0' && letter <= '9' ? letter - '0' : letter >= 'A' && letter <= 'V' ? letter - 'A' + 10 : -1;
}

bool isRecord(std::string_view line) {
    return line.size() >= 103 && line[19] == ' ' && line[20] >= 'I' && line[20] <= 'L' && line[25] == ' ' &&
           line[29] == '.' && line[71] == '.';
}

Record readRecord(std::string_view line) {
    if (!isRecord(line))
        throw Error(Core::tr("“%1” is not a line of MPCORB.").arg(excerpt(line)));
    const auto number = [&](Field field, std::size_t first, std::size_t last) {
        return figureOf(field, line.substr(first - 1, last - first + 1));
    };
    Orbit orbit;
    orbit.meanAnomaly = number(Field::meanAnomaly, 27, 35);
    orbit.peri = number(Field::peri, 38, 46);
    orbit.node = number(Field::node, 49, 57);
    orbit.i = number(Field::i, 60, 68);
    orbit.e = number(Field::e, 71, 79);
    orbit.a = number(Field::a, 93, 103);
    if (std::ranges::any_of(line.substr(21, 4), [](char letter) { return unpacked(letter) < 0; }))
        throw Error(Core::tr("“%1” is not a packed date.").arg(line.substr(20, 5)));
    Record record;
    record.real = true;
    record.epoch = dateFromCalendar(100 * unpacked(line[20]) + 10 * unpacked(line[21]) + unpacked(line[22]),
                                    unpacked(line[23]), unpacked(line[24]));
    record.orbit = checkedOrbit(orbit);
    setMagnitude(record.body, parseNumber(trimmed(line.substr(8, 5))), parseNumber(trimmed(line.substr(14, 5))));
    const std::string_view readable = line.size() > 166 ? trimmed(line.substr(166, 28)) : "";
    record.body.name = readable.empty() ? trimmed(line.substr(0, 7)) : readable;
    return record;
}

} // namespace

std::optional<Table> readMpcorb(std::string_view text, const Progress& progress) {
    const auto size = static_cast<double>(text.size());
    Table table;
    table.format = "MPCORB";
    table.units = Units::astronomical();
    bool started = false, ruled = false; // the header ends with a rule
    for (std::int64_t number = 1; !text.empty() && (started || number < 100); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        started |= isRecord(line);
        if (!started && ruled && line.size() >= 103)
            table.addProblem(number, Core::tr("“%1” is not a line of MPCORB.").arg(excerpt(line)));
        ruled |= line.starts_with("----------");
        if (!started || line.empty())
            continue;
        if (number % 4096 == 0)
            reportProgress(progress, 1 - static_cast<double>(text.size()) / size);
        table.addRow(number, [&] { return readRecord(line); });
    }
    return started ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace orrery
