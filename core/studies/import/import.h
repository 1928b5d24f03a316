#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

struct Imported {
    Scenario scenario;
    Index added = 0;
    std::vector<std::string> notes = {};
    /// The later rows of an ephemeris, for `compareWithTrack`.
    std::vector<Record> track = {};
    /// Whether the view was set to show the new bodies.
    bool aimed = false;
};

/// Turns a table into a scenario, or adds it to `onto`, at that scenario's date. Rows at other epochs are integrated
/// there, and a scenario without planets gets the built-in ones for that. Throws at the first bad row, unless
/// `skipBadRows`, which lists them in the notes.
Imported importTable(Table table, const Scenario* onto, bool skipBadRows, const Progress& progress = {});

} // namespace orrery
