#include "core/formats/tables/readers.h"

// pl.in and tp.in of Swift and Swifter. After a count, a planet is a line with its GM, a position and a velocity.
// Swifter puts an id before the GM, and may give the radius a line of its own.

namespace orrery {
namespace {

constexpr std::string_view swiftRemarks = "!#";

bool isWhole(std::string_view word) {
    return word.size() < 10 && word.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isCount(const WordLine& line) {
    return line.words.size() == 1 && isWhole(line.words[0]);
}

/// Where the GM has two harmonics after it, only the central body's place at the origin tells this from a list of
/// vectors.
bool startsLikeSwift(const std::vector<WordLine>& lines) {
    return lines.size() == 4 && isCount(lines[0]) && lines[1].words.size() <= 3 && lines[2].words.size() == 3 &&
           lines[3].words.size() == 3 && std::ranges::all_of(lines[1].words, isPlainNumber) &&
           std::ranges::all_of(lines[2].words, isPlainNumber) &&
           (lines[1].words.size() < 3 ||
            std::ranges::all_of(lines[2].words, [](std::string_view word) { return parseNumber(word) == 0.0; }));
}

/// With three words, the star's line may be an id, a GM and a Hill radius, or a GM of 1 and two harmonics.
bool startsWithIds(const std::vector<WordLine>& lines) {
    const auto hasId = [&](std::size_t k) {
        return k < lines.size() && lines[k].words.size() > 1 && isWhole(lines[k].words[0]);
    };
    return hasId(1) && (lines[1].words.size() == 2 || hasId(4));
}

Vec3 vectorOn(const WordLine& line, Field first) {
    return locating([&] { return Core::tr("line %1").arg(line.number); },
                    [&] {
                        if (line.words.size() != 3)
                            throw Error(Core::tr("a vector needs 3 numbers, not %1.").arg(line.words.size()));
                        Vec3 vector;
                        for (int k = 0; k < 3; ++k)
                            vector[k] = figureOf(static_cast<Field>(static_cast<int>(first) + k), line.words[k]);
                        return vector;
                    });
}

/// The files name no units. The star's GM shows the usual ones.
std::optional<Units> unitsForStar(double gm) {
    if (std::abs(gm - 1) < 1e-4)
        return Units::nbody();
    for (const Units& units : {Units::astronomical(), Units{"au", "yr", "Msun"}, Units()})
        if (const double suns = gm * units.inSi(dimension::gm) / (si::gravitationalConstant * si::solarMass);
            suns > 0.05 && suns < 20)
            return units;
    return std::nullopt;
}

/// The masses are still GM.
std::vector<Record> readSwiftPlanets(const std::vector<WordLine>& lines, bool hasIds, Table& table) {
    const auto count = static_cast<std::size_t>(*parseNumber(lines[0].words[0]));
    std::vector<Record> records;
    std::size_t next = 1;
    const auto take = [&]() -> const WordLine& {
        if (next == lines.size())
            throw Error(Core::tr("line 1 promises %1 bodies, but the file ends after %2.").arg(count, records.size()));
        return lines[next++];
    };
    while (records.size() < count) {
        const WordLine& head = take();
        Record record;
        record.line = head.number;
        locating([&] { return Core::tr("line %1").arg(head.number); },
                 [&] {
                     record.body.mass = sizeOf(Field::gm, !hasIds                 ? head.words[0]
                                                          : head.words.size() > 1 ? head.words[1]
                                                                                  : "");
                     if (hasIds && next < lines.size() && lines[next].words.size() == 1)
                         record.body.radius = sizeOf(Field::radius, take().words[0]);
                     if (!hasIds && !records.empty() && head.words.size() == 3) // SyMBA: GM, Hill radius, radius
                         record.body.radius = sizeOf(Field::radius, head.words[2]);
                 });
        record.body.name =
            Core::tr("Body %1").arg(hasIds ? std::string(head.words[0]) : std::to_string(records.size() + 1));
        record.body.motion.position = vectorOn(take(), Field::x);
        record.body.motion.velocity = vectorOn(take(), Field::vx);
        records.push_back(std::move(record));
    }
    if (next < lines.size())
        table.notes.push_back(Core::tr("From line %1 on, the file is taken as notes: “%2”")
                                  .arg(lines[next].number, excerpt(lines[next].words[0])));
    return records;
}

/// Swifter's particle is an id and two vectors. Swift's is two vectors, and then status lines that vary by build.
void readSwiftParticles(const std::vector<WordLine>& lines, std::vector<Record>& records) {
    if (lines.empty() || !isCount(lines[0]))
        throw Error(Core::tr("it does not start with the number of particles."));
    const auto count = static_cast<std::size_t>(*parseNumber(lines[0].words[0]));
    if (count == 0)
        return;
    const bool hasIds = lines.size() > 1 && lines[1].words.size() == 1;
    const std::size_t each = (lines.size() - 1) / count;
    if ((lines.size() - 1) % count != 0 || (hasIds ? each != 3 : each < 2))
        throw Error(Core::tr("its lines do not make up the %1 particles that it promises.").arg(count));
    for (std::size_t k = 0; k < count; ++k) {
        const WordLine* line = &lines[1 + k * each];
        Record& record = records.emplace_back();
        record.line = line->number;
        record.body.name = Core::tr("Particle %1").arg(hasIds ? std::string(line++->words[0]) : std::to_string(k + 1));
        record.body.motion = {vectorOn(line[0], Field::x), vectorOn(line[1], Field::vx)};
    }
}

} // namespace

std::optional<Table> readSwift(std::string_view planets, std::string_view particles, const TableOptions& options) {
    if (!startsLikeSwift(fortranLines(planets, swiftRemarks, 4)))
        return std::nullopt;
    const std::vector<WordLine> lines = fortranLines(planets, swiftRemarks);
    const bool hasIds = startsWithIds(lines);
    Table table;
    table.format = hasIds ? "Swifter" : "Swift";
    table.wholeSystem = true;
    std::vector<Record> records = readSwiftPlanets(lines, hasIds, table);
    if (records.empty())
        return table;
    const std::optional<Units> units = options.bareUnits ? options.bareUnits : unitsForStar(records[0].body.mass);
    if (!units) {
        table.columnProblem = Core::tr("the central GM of %1 fits none of the usual units. Give them: in the preview, "
                                       "or with --units, as in --units au,d.")
                                  .arg(records[0].body.mass);
        return table;
    }
    table.units = *units;
    if (!options.bareUnits)
        table.notes.push_back(units->isDimensionless()
                                  ? Core::tr("The central GM is 1, so the file is read without units (G = 1).")
                                  : Core::tr("The file names no units. By its central GM, they are %1 and %2.")
                                        .arg(units->length, units->time));
    if (!hasIds && lines[1].words.size() == 3 && parseNumber(lines[1].words[1]) != 0.0)
        table.notes.push_back(Core::tr("The central body's oblateness is left out, because its radius is not given."));
    const double g = units->gravitationalConstant();
    Record star = centralStar(records[0].body.mass / g, *units);
    star.line = records[0].line;
    for (Record& record : std::span(records).subspan(1))
        record.body.motion = record.body.motion - records[0].body.motion;
    if (!trimmed(particles).empty())
        locatingKey("tp.in", [&] { readSwiftParticles(fortranLines(particles, swiftRemarks), records); });
    table.addRecord(star);
    for (Record& record : std::span(records).subspan(1)) {
        record.body.mass /= g;
        record.body.parent = star.body.name;
        record.relative = true;
        table.addRecord(std::move(record));
    }
    return table;
}

} // namespace orrery
