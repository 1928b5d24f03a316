#include "core/formats/tables/table.h"

#include "core/formats/csv.h"

#include <sstream>

// The universes of Princeton's N-body exercise: a count, a drawing radius, and then "x y vx vy mass image" in SI.

namespace orrery {
namespace {

Record readUniverseRow(std::string_view line) {
    std::istringstream words{std::string(line)};
    const auto number = [&](Field field) {
        return locating([&] { return Core::tr("column “%1”").arg(infoOf(field).label); },
                        [&] {
                            std::string word;
                            if (!(words >> word))
                                throw Error(Core::tr("the cell is empty."));
                            const double value = parseQuantity(word, infoOf(field).dimension, {});
                            if (std::abs(value) > limits::magnitude)
                                throw Error(Core::tr("“%1” is too large.").arg(word));
                            if (field == Field::mass && value < 0)
                                throw Error(Core::tr("must be at least %1, not %2.").arg(0, word));
                            return value;
                        });
    };
    Record record;
    const std::array values{number(Field::x), number(Field::y), number(Field::vx), number(Field::vy),
                            number(Field::mass)};
    record.body.motion = {{values[0], values[1], 0}, {values[2], values[3], 0}};
    record.body.mass = values[4];
    std::string image;
    words >> image;
    record.body.name = image.empty() || image[0] == '.' ? "Body" : image.substr(0, image.rfind('.'));
    if (char& first = record.body.name[0]; first >= 'a' && first <= 'z')
        first += 'A' - 'a';
    return record;
}

} // namespace

std::optional<Table> readPrinceton(std::string_view text) {
    std::int64_t number = 0;
    const auto nextLine = [&] {
        std::string_view line;
        for (; line.empty() && !text.empty(); ++number)
            line = trimmed(takeLine(text));
        return line;
    };
    const std::string_view first = nextLine();
    const auto count =
        first.find_first_not_of("0123456789") == std::string_view::npos ? parseNumber(first) : std::nullopt;
    if (!count || !parseNumber(nextLine(), Comma::grouping))
        return std::nullopt;

    Table table;
    table.format = Core::tr("Princeton N-body universe");
    std::unordered_map<std::string, int> uses;
    for (std::int64_t read = 0; static_cast<double>(read) < *count; ++read) {
        const std::string_view line = nextLine();
        if (line.empty())
            throw Error(Core::tr("line 1 promises %1 bodies, but the file ends after %2.").arg(*count, read));
        try {
            Record record = readUniverseRow(line);
            record.line = number;
            if (const int use = ++uses[record.body.name]; use > 1)
                record.body.name += " " + std::to_string(use);
            table.addRecord(std::move(record));
        } catch (const Error& error) {
            table.addProblem(number, error.what());
        }
    }
    if (const std::string_view after = nextLine(); !after.empty())
        table.notes.push_back(
            Core::tr("From line %1 on, the file is taken as notes: “%2”").arg(number, excerpt(after)));
    return table;
}

} // namespace orrery
