#include "core/formats/tables/catalogues.h"

#include "core/base/dates.h"
#include "core/formats/tables/readers.h"
#include "core/formats/tables/sgp4.h"
#include "core/formats/tables/spacecraft.h"

// The mean elements of satellites of the Earth: two-line sets, and the same figures under the keywords of CCSDS.

namespace orrery {
namespace {

class SatelliteList {
public:
    explicit SatelliteList(const std::string& format) : table(spacecraftTable(format)) {}

    void add(std::int64_t line, const std::string& name, std::string_view number, double date,
             const MeanElements& elements) {
        Record record;
        record.line = line;
        record.epoch = date;
        record.relative = record.artificial = true;
        record.body.name = name;
        record.body.parent = "Earth";
        record.body.motion = inEcliptic(sgp4AtEpoch(elements), "TEME", date);
        table.addRecord(std::move(record));
        m_numbers.emplace_back(number.substr(std::min(number.find_first_not_of("0 "), number.size())));
    }

    /// The number tells satellites apart. Thousands of fragments share a name, and a new launch soon gets another.
    Table finish() {
        std::map<std::string, std::string> latestNames;
        for (std::size_t k = 0; k < m_numbers.size(); ++k)
            if (std::string& name = latestNames[m_numbers[k]]; !table.records[k].body.name.empty())
                name = table.records[k].body.name;
        std::map<std::string, int> uses;
        for (const auto& [number, name] : latestNames)
            ++uses[name];
        for (std::size_t k = 0; k < m_numbers.size(); ++k) {
            const std::string &number = m_numbers[k], &name = latestNames[number];
            if (!number.empty() || table.records[k].body.name.empty())
                table.records[k].body.name = name.empty()     ? "NORAD " + number
                                             : uses[name] > 1 ? name + " " + number
                                                              : name;
        }
        table.notes.push_back(Core::tr(
            "These are mean elements, so each state is that of SGP4 at its epoch, good to about a kilometre."));
        noteEarthSatellites(table);
        return std::move(table);
    }

    Table table;

private:
    Names m_numbers; // by record
};

void requireSgp4(bool isSgp4) {
    if (!isSgp4)
        throw Error(Core::tr("these elements are for another theory than SGP4, or another frame than TEME."));
}

/// This also accepts a line whose runs of blanks were squeezed, so that it can be refused later with a clear reason.
bool isTleLine(std::string_view line, char digit) {
    return line.size() >= 55 && line.size() < 140 && line[0] == digit && line[1] == ' ' &&
           std::ranges::count(line, '.') >= 2 &&
           (digit == '2' || (wordsOf(line).size() >= 7 &&
                             std::string_view("UCS").find(wordsOf(line)[1].back()) != std::string_view::npos));
}

void checkTleLine(std::string_view line, std::initializer_list<std::size_t> points) {
    if (line.size() < 63 || !std::ranges::all_of(points, [&](std::size_t column) { return line[column - 1] == '.'; }))
        throw Error(
            Core::tr("the figures of “%1” are not in their columns. Were its blanks changed?").arg(excerpt(line)));
    int sum = 0;
    for (const char letter : line.substr(0, 68))
        sum += letter >= '0' && letter <= '9' ? letter - '0' : letter == '-' ? 1 : 0;
    if (line.size() >= 69 && line[68] != ' ' && line[68] != '0' + sum % 10)
        throw Error(
            Core::tr("the checksum of “%1” should be %2, so a figure has been changed.").arg(excerpt(line), sum % 10));
}

void addTwoLineSet(SatelliteList& list, std::int64_t number, std::string_view name, std::string_view first,
                   std::string_view second) {
    const auto cell = [](std::string_view line, std::size_t from, std::size_t to) {
        return line.substr(from - 1, to - from + 1);
    };
    checkTleLine(first, {24, 35});
    checkTleLine(second, {12, 21, 38, 47, 55});
    if (cell(first, 3, 7) != cell(second, 3, 7))
        throw Error(Core::tr("its two lines are of different satellites."));
    requireSgp4(cell(first, 63, 63) != "4");
    const double year = sizeOf(Field::epoch, cell(first, 19, 20)), day = figureOf(Field::epoch, cell(first, 21, 32));
    if (!(day >= 0 && day < 367))
        throw Error(Core::tr("“%1” is too large.").arg(day));
    const double civil =
        dateFromCalendar(static_cast<int>(year) + (year < 57 ? 2000 : 1900), 1, 1) + (day - 1) * si::day;
    std::string e = "0." + std::string(cell(second, 27, 33));
    std::ranges::replace(e, ' ', '0');
    list.add(number, std::string(trimmed(name.substr(name.starts_with("0 ") ? 2 : 0))), cell(first, 3, 7),
             dateOfCcsdsTime(formatDate(civil), "UTC"),
             {julianFromDate(civil), figureOf("n", cell(second, 53, 63)), figureOf(Field::e, e),
              figureOf(Field::i, cell(second, 9, 16)), figureOf(Field::node, cell(second, 18, 25)),
              figureOf(Field::peri, cell(second, 35, 42)), figureOf(Field::meanAnomaly, cell(second, 44, 51))});
}

const Synonyms& meanElementSynonyms() {
    static const Synonyms all = [] {
        Synonyms keys;
        for (const char* keyword :
             {"OBJECT_NAME", "NORAD_CAT_ID", "EPOCH", "MEAN_MOTION", "ECCENTRICITY", "INCLINATION", "RA_OF_ASC_NODE",
              "ARG_OF_PERICENTER", "MEAN_ANOMALY", "EPHEMERIS_TYPE", "MEAN_ELEMENT_THEORY", "REF_FRAME", "TIME_SYSTEM"})
            keys.push_back({keyword, {{keyword}}});
        return keys;
    }();
    return all;
}

Table readMeanElementList(const Layout& layout, const TableOptions& options, const Progress& progress) {
    SatelliteList list(Core::tr("Mean elements of satellites (CCSDS OMM)"));
    const KeyedColumns columns(meanElementSynonyms(), layout, list.table.units, options.comma);
    columns.forEachRow(list.table, progress, [&](std::int64_t line, Cells row) {
        const auto figure = [&](const char* key) { return columns.needed(row, key); };
        const auto text = [&](const char* key, const char* usual) {
            return columns.text(row, key).empty() ? usual : columns.text(row, key);
        };
        const std::string theory = lowered(text("MEAN_ELEMENT_THEORY", "SGP4"));
        requireSgp4((theory == "sgp4" || theory == "sgp/sgp4" || theory == "tle") &&
                    lowered(text("REF_FRAME", "TEME")) == "teme" && text("EPHEMERIS_TYPE", "") != "4");
        const double date = dateOfCcsdsTime(text("EPOCH", ""), text("TIME_SYSTEM", "UTC"));
        list.add(line, text("OBJECT_NAME", ""), text("NORAD_CAT_ID", ""), date,
                 {julianFromDate(dateOfCcsdsTime(text("EPOCH", ""), "TDB")), figure("MEAN_MOTION"),
                  figure("ECCENTRICITY"), figure("INCLINATION"), figure("RA_OF_ASC_NODE"), figure("ARG_OF_PERICENTER"),
                  figure("MEAN_ANOMALY")});
    });
    return list.finish();
}

} // namespace

std::optional<Table> readTwoLineElements(std::string_view text, const Progress& progress) {
    const auto size = static_cast<double>(text.size());
    SatelliteList list(Core::tr("Two-line elements"));
    std::string_view name, first;
    std::int64_t firstNumber = 0;
    const auto dropUnpaired = [&] {
        if (!std::exchange(first, {}).empty())
            list.table.addProblem(firstNumber, Core::tr("the other line of this set is missing."));
    };
    for (std::int64_t number = 1; !text.empty() && (firstNumber > 0 || number < 100); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        if (number % 4096 == 0)
            reportProgress(progress, 1 - static_cast<double>(text.size()) / size);
        if (line.empty() || line.starts_with('#'))
            continue;
        if (isTleLine(line, '2') && first.empty()) {
            list.table.addProblem(number, Core::tr("the other line of this set is missing."));
        } else if (isTleLine(line, '2')) {
            try {
                addTwoLineSet(list, firstNumber, std::exchange(name, {}), std::exchange(first, {}), line);
            } catch (const Error& error) {
                list.table.addProblem(firstNumber, error.what());
            }
        } else {
            dropUnpaired();
            (isTleLine(line, '1') ? first : name) = line;
            firstNumber = first.empty() ? firstNumber : number;
        }
    }
    dropUnpaired();
    return firstNumber > 0 ? std::optional(list.finish()) : std::nullopt;
}

CatalogueFamily meanElementLists() {
    return {[](const std::vector<Column>& columns) {
                return listsKey(meanElementSynonyms(), columns, "MEAN_MOTION") &&
                       listsKey(meanElementSynonyms(), columns, "RA_OF_ASC_NODE");
            },
            readMeanElementList};
}

} // namespace orrery
