#include "core/formats/tables/readers.h"

#include "core/formats/csv.h"
#include "core/formats/tables/layout.h"

// The universes of Princeton's N-body exercise: a count, a drawing radius, and then "x y vx vy mass image" in SI.

namespace orrery {
namespace {

constexpr double princetonG = 6.67e-11;

/// A cluster snapshot also starts with two lone numbers, but goes on with figures where a universe has an image, or in
/// the Barnes-Hut exercise a colour. Without an image, only a mass in kilograms tells them apart.
bool isUniverseRow(const std::vector<std::string_view>& words) {
    const auto isChannel = [](std::string_view word) {
        return word.size() <= 3 && word.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (words.size() > 5 && !looseNumber(words[5]))
        return true;
    const bool coloured = words.size() == 8 && std::all_of(words.begin() + 5, words.end(), isChannel);
    return (words.size() == 5 || coloured) && parseNumber(words[4], Comma::grouping).value_or(0) > 1e3;
}

Record readUniverseRow(std::vector<std::string_view> words) {
    const bool coloured = words.size() == 8 && isPlainNumber(words[5]);
    words.resize(6);
    Record record;
    record.body.motion = {{figureOf(Field::x, words[0]), figureOf(Field::y, words[1]), 0},
                          {figureOf(Field::vx, words[2]), figureOf(Field::vy, words[3]), 0}};
    record.body.mass = sizeOf(Field::mass, words[4]) * (princetonG / si::gravitationalConstant);
    const std::string_view image = coloured ? "" : words[5];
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
        const std::vector<std::string_view> words = wordsOf(nextLine());
        if (words.empty())
            throw Error(Core::tr("line 1 promises %1 bodies, but the file ends after %2.").arg(*count, read));
        if (read == 0 && !isUniverseRow(words))
            return std::nullopt;
        table.addRow(number, [&] {
            Record record = readUniverseRow(words);
            if (const int use = ++uses[record.body.name]; use > 1)
                record.body.name += " " + std::to_string(use);
            return record;
        });
    }
    if (const std::string_view after = nextLine(); !after.empty())
        table.notes.push_back(
            Core::tr("From line %1 on, the file is taken as notes: “%2”").arg(number, excerpt(after)));
    table.notes.push_back(Core::tr("This format takes G as 6.67e-11, so the masses are made 0.064% smaller to match."));
    return table;
}

} // namespace orrery
