#pragma once

#include "core/formats/tables/columns.h"
#include "core/orbits/elements.h"

namespace orrery {

struct Catalog;

/// One body of a user's file, before it is placed in a scenario. Its values are in the table's units.
struct Record {
    std::int64_t line = 0;
    Body body;
    /// With an orbit, the body's own motion is unused.
    std::shared_ptr<const Orbit> orbit;
    /// Whether the motion is from the parent, and not inertial.
    bool relative = false;
    /// Whether the file gives no place at all, as for the star at the head of a list of orbits.
    bool central = false;
    std::optional<double> epoch;
};

struct Table {
    std::string format;
    Units units;
    std::vector<Record> records;
    /// Whether the records are one body at several epochs.
    bool ephemeris = false;
    /// The scenario's time, if the rows came from a trajectory.
    double time = 0;
    /// The API reply that the records came from, if any. It can place its bodies in a scenario at any date.
    std::shared_ptr<const Catalog> catalog;

    /// For a table with a header: how it was read, and its first rows as text.
    std::vector<Column> columns;
    std::vector<std::vector<std::string>> sample;

    /// The first of the bad rows, each named by line, column and value, and how many there are in all.
    std::vector<std::string> problems;
    std::int64_t problemCount = 0;
    /// Why nothing can be read until the columns are corrected; empty if they are sound.
    std::string columnProblem;
    /// What was assumed or left out.
    std::vector<std::string> notes;

    void addProblem(std::int64_t line, const std::string& what);
    void addRecord(Record record);
};

/// A user's corrections to what was guessed.
struct TableOptions {
    std::vector<Column> columns;
    Comma comma = Comma::unknown;
    /// Reads numbers without a unit in these units, in place of SI.
    std::optional<Units> bareUnits;
};

/// The one reader, for files, the clipboard and Horizons. It recognises the format, and reports bad rows in the table.
Table readTable(std::string_view text, const TableOptions& options = {}, const Progress& progress = {});

// The formats. All but the first give nothing for a text of another kind.
Table readDelimited(std::string_view text, const TableOptions& options, const Progress& progress);
std::optional<Table> readMpcorb(std::string_view text, const Progress& progress);
std::optional<Table> readPrinceton(std::string_view text);
std::optional<Table> readHorizons(std::string_view text);

} // namespace orrery
