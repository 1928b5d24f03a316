#pragma once

#include "core/formats/tables/table.h"

namespace orrery {

struct Imported {
    Scenario scenario;
    Index added = 0;
    std::vector<std::string> notes;
};

/// Turns a table into a scenario, or adds it to `onto`, at that scenario's date. Rows at other epochs are integrated
/// there under the scenario's planets, or under the built-in ones if it has none. Throws at the first bad row, unless
/// `skipBadRows`, which lists them in the notes.
Imported importTable(Table table, const Scenario* onto, bool skipBadRows, const Progress& progress = {});

} // namespace orrery
