#include "core/formats/tables/readers.h"

#include "core/base/dates.h"
#include "core/formats/csv.h"
#include "core/formats/tables/calendar.h"

// JPL's ELEMENTS.NUMBR, ELEMENTS.UNNUM and ELEMENTS.COMET. Their widths have changed over the years, so they are read
// by words: a name, the epoch as a whole modified Julian date, and six elements.

namespace orrery {
namespace {

enum class ElementList { none, asteroids, comets };

ElementList listHeadedBy(std::string_view line) {
    std::string header;
    for (const std::string_view word : wordsOf(line.substr(0, 300)))
        header += lowered(word) + " ";
    if (!header.starts_with("num name ") && !header.starts_with("designation "))
        return ElementList::none;
    return header.find(" epoch q e i w node tp ") != std::string::npos  ? ElementList::comets
           : header.find(" epoch a e i w node m ") != std::string::npos ? ElementList::asteroids
                                                                        : ElementList::none;
}

Record readElementLine(std::string_view line, ElementList list) {
    const std::vector<std::string_view> words = wordsOf(line);
    const auto size = std::ranges::find_if(
        words, [](std::string_view word) { return word.find('.') != std::string_view::npos && isPlainNumber(word); });
    if (size - words.begin() < 2 || words.end() - size < 6)
        throw Error(Core::tr("“%1” does not hold a name, an epoch and six elements.").arg(excerpt(line)));
    Record record;
    record.real = true;
    record.body.name = joined({words.begin(), size - 1}, " ");
    const double day = figureOf(Field::epoch, size[-1]);
    if (std::abs(day) > 1e7)
        throw Error(Core::tr("“%1” is too large.").arg(excerpt(size[-1])));
    record.epoch = dateFromJulian(day + 2400000.5);
    Orbit orbit;
    orbit.e = figureOf(Field::e, size[1]);
    orbit.i = figureOf(Field::i, size[2]);
    orbit.peri = figureOf(Field::peri, size[3]);
    orbit.node = figureOf(Field::node, size[4]);
    if (list == ElementList::comets) {
        orbit.q = figureOf(Field::q, size[0]);
        orbit.sincePeriapsis = (*record.epoch - dateFromDigits(figureOf(Field::periapsisDate, size[5]))) / si::day;
    } else {
        orbit.a = figureOf(Field::a, size[0]);
        orbit.meanAnomaly = figureOf(Field::meanAnomaly, size[5]);
        if (words.end() - size >= 8)
            setMagnitude(record.body, parseNumber(size[6]), parseNumber(size[7]));
    }
    record.orbit = checkedOrbit(orbit);
    return record;
}

} // namespace

std::optional<Table> readJplElements(std::string_view text, const Progress& progress) {
    const auto size = static_cast<double>(text.size());
    Table table;
    table.format = Core::tr("JPL list of elements");
    table.units = Units::astronomical();
    ElementList list = ElementList::none;
    for (std::int64_t number = 1; !text.empty() && (list != ElementList::none || number < 100); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        if (line.empty() || line.starts_with("---") || line.starts_with('#'))
            continue;
        if (number % 4096 == 0)
            reportProgress(progress, 1 - static_cast<double>(text.size()) / size);
        const bool hasDigits = line.find_first_of("0123456789") != std::string_view::npos;
        if (const ElementList next = hasDigits ? ElementList::none : listHeadedBy(line); next != ElementList::none)
            list = next; // the lists may be joined in one file
        else if (list != ElementList::none)
            table.addRow(number, [&] { return readElementLine(line, list); });
    }
    return list == ElementList::none ? std::nullopt : std::optional(std::move(table));
}

} // namespace orrery
