#pragma once

#include "core/formats/tables/layout.h"
#include "core/formats/tables/table.h"

// One reader for each format. All but the first give nothing for a text of another kind.

namespace orrery {

Table readDelimited(Layout layout, const TableOptions& options, const Progress& progress);
std::optional<Table> readHorizons(std::string_view text);
std::optional<Table> readMpcorb(std::string_view text, const Progress& progress);
std::optional<Table> readMpcComets(std::string_view text);
std::optional<Table> readJplElements(std::string_view text, const Progress& progress);
std::optional<Table> readTwoLineElements(std::string_view text, const Progress& progress);
std::optional<Table> readCcsds(std::string_view text, const TableOptions& options, const Progress& progress);
std::optional<Table> readFactSheet(std::string_view text, const TableOptions& options);
std::optional<Table> readPrinceton(std::string_view text);
/// `particles` is the text of tp.in, or empty.
std::optional<Table> readSwift(std::string_view planets, std::string_view particles, const TableOptions& options);
/// Any of big.in, small.in and param.in, in any order.
std::optional<Table> readMercury6(const std::vector<std::string_view>& texts);
/// "big", "small" or "param"; empty if the text is not one of Mercury6's.
std::string mercury6Role(std::string_view text);

// What the readers share.

/// A line that holds something, cut at any of the `separators`.
struct WordLine {
    std::int64_t number;
    std::vector<std::string_view> words;
};
std::vector<std::string_view> wordsOf(std::string_view line, std::string_view separators = " \t");
/// The lines as Fortran's list-directed input sees them, without what follows any of the `remarks` marks.
std::vector<WordLine> fortranLines(std::string_view text, std::string_view remarks, std::size_t most = SIZE_MAX);

/// A plain number. Each throws, naming the column, if it is none or is out of range.
double figureOf(std::string_view column, std::string_view cell, Comma comma = Comma::unknown);
double figureOf(Field field, std::string_view cell);
double sizeOf(Field field, std::string_view cell);
/// Whether it is a number with no comma in it.
bool isPlainNumber(std::string_view word);

/// Throws if the figures describe no orbit.
std::shared_ptr<const Orbit> checkedOrbit(const Orbit& orbit);
/// For a format that gives no phase: the node, the periapsis and the anomaly, spread by a seed taken from the name.
void spreadAngles(Orbit& orbit, std::string_view name);
/// Gives a body its H and G. Catalogues write 99 for an H that is unknown.
void setMagnitude(Body& body, std::optional<double> h, std::optional<double> g);
/// The row of a file's central body. A mass near the Sun's is taken for the Sun.
Record centralStar(double mass, const Units& units);
/// The first few, for a note.
std::string someOf(const std::vector<std::string>& names);
/// Adds a note with the first few names in place of its %1, unless there are none.
void noteFor(Table& table, const std::vector<std::string>& names, const std::string& text);

} // namespace orrery
