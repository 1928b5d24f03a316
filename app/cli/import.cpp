#include "core/studies/import/import.h"
#include "app/cli/command.h"
#include "core/formats/scenario_file.h"
#include "core/studies/import/ephemeris.h"

#include <filesystem>

namespace orrery {
namespace {

void declareImportOptions(Command& command) {
    command.takesOperand("FILE", Core::tr("A table, or a catalogue of small bodies, exoplanets, stars or satellites."));
    command.option({"o", "output"}, Core::tr("The scenario to write."), "OUT.json");
    command.option({"onto"}, Core::tr("Add the bodies to this scenario, at its epoch."), "SCENARIO");
    command.option({"existing"}, Core::tr("What becomes of a real body that the scenario has already."),
                   "keep|replace");
    command.option({"system"}, Core::tr("The star to take from a table of exoplanets."), "NAME");
    command.option({"columns"},
                   Core::tr("What the columns hold: all in order, as in mass,x,y,z, or some by header, as in Ecc=e."),
                   "LIST");
    command.option({"units"}, Core::tr("The units of numbers that name none: nbody, si, or a list like au,d,Msun."),
                   "UNITS");
    command.option({"decimal"}, Core::tr("The decimal mark, where the file leaves it in doubt."), "comma|point");
    command.option({"skip-bad-rows"}, Core::tr("List bad rows and leave them out, in place of stopping."));
    command.option({"track"}, Core::tr("Compare the run with the later rows of an ephemeris."), "F.csv");
}

TableOptions tableOptionsOf(const Command& command) {
    const std::string mark = command.value("decimal"), existing = command.value("existing");
    if (command.has("decimal") && mark != "comma" && mark != "point")
        throw Error(Core::tr("--decimal must be comma or point."));
    if (command.has("existing") && existing != "keep" && existing != "replace")
        throw Error(Core::tr("--existing must be keep or replace."));
    TableOptions options;
    options.comma = mark.empty() ? Comma::unknown : mark == "comma" ? Comma::decimal : Comma::grouping;
    options.existing = existing == "replace" ? Existing::replace : Existing::keep;
    options.system = command.value("system");
    if (command.has("units"))
        options.bareUnits = locatingKey("--units", [&] { return parseUnitSystem(command.value("units")); });
    for (const std::string& list : command.values("columns")) {
        const bool onePair = std::ranges::count(list, '=') == 1; // its header may hold a comma
        for (const std::string& meaning : onePair ? std::vector{list} : split(list, ','))
            options.meanings.emplace_back(trimmed(meaning));
    }
    return options;
}

} // namespace

int importCommand(Command& command) {
    declareImportOptions(command);
    command.parse();
    const std::string output = command.required("output");
    TableOptions options = tableOptionsOf(command);
    const std::optional<Scenario> onto =
        command.has("onto") ? std::optional(loadScenario(command.value("onto"))) : std::nullopt;
    if (onto && onto->units.isDimensionless() && !options.bareUnits)
        options.bareUnits = onto->units;

    Imported imported = locatingKey(command.operand(), [&] {
        ProgressBar bar;
        Table table = readTableFile(command.operand(), options, stageOf(bar.progress(), 0, 0.1));
        return importTable(std::move(table), onto ? &*onto : nullptr, command.has("skip-bad-rows"),
                           stageOf(bar.progress(), 0.1, 1));
    });
    if (!onto)
        imported.scenario.name =
            options.system.empty() ? std::filesystem::path(command.operand()).stem().string() : options.system;
    saveScenario(imported.scenario, output, ProgressBar().progress());
    for (const std::string& note : imported.notes)
        printMessage(note);
    if (command.has("track")) {
        const std::vector<TrackPoint> points =
            compareWithTrack(imported.scenario, imported.track, ProgressBar().progress());
        writeFile(command.value("track"), trackTable(points, imported.scenario));
        printMessage(describeTrack(points, imported.scenario));
    } else if (!imported.track.empty()) {
        printMessage(Core::tr("Later rows: %1. --track F.csv compares the run with them.").arg(imported.track.size()));
    }
    const std::string summary = Core::tr("Bodies added: %1.").arg(imported.added);
    if (output == "/dev/stdout" || command.value("track") == "/dev/stdout")
        printMessage(summary);
    else
        printResult(summary + "\n");
    return 0;
}

} // namespace orrery
