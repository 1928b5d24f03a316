#pragma once

#include "app/cli/command.h"
#include "core/sky/sky_tables.h"

// What `observe`, `almanac` and `transfer` share.

namespace orrery {

/// SCENARIO with the options that override it, and --csv.
void declareSkyScenario(Command& command);
void declareSite(Command& command);
/// The values of these options, as the core reads them.
SkyOptions skyOptionsOf(const Command& command, const Names& names);
void printNotes(const Names& notes);

/// The file of --csv, or else the standard output. It is opened first, so that long work does not end at a bad path.
class TableOutput {
public:
    explicit TableOutput(const Command& command);
    void write(const std::function<void(const TextSink&)>& table);

private:
    std::optional<OutputFile> m_file;
};

} // namespace orrery
