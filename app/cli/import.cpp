#include "core/formats/tables/import.h"
#include "app/cli/command.h"
#include "core/formats/scenario_file.h"

#include <filesystem>

namespace orrery {

int importCommand(Command& command) {
    command.takesOperand(
        "FILE", Core::tr("A CSV or TSV table, an SBDB, MPCORB, Horizons or API file, or a Princeton universe."));
    command.option({"o", "output"}, Core::tr("The scenario to write."), "OUT.json");
    command.option({"onto"}, Core::tr("Add the bodies to this scenario, at its epoch."), "SCENARIO");
    command.option({"decimal"}, Core::tr("The decimal mark, where the file leaves it in doubt."), "comma|point");
    command.option({"skip-bad-rows"}, Core::tr("List bad rows and leave them out, in place of stopping."));
    command.parse();
    command.requireDistinctFiles({"output"});
    const std::string output = command.required("output"), mark = command.value("decimal");
    if (command.has("decimal") && mark != "comma" && mark != "point")
        throw Error(Core::tr("--decimal must be comma or point."));
    TableOptions options;
    options.comma = mark.empty() ? Comma::unknown : mark == "comma" ? Comma::decimal : Comma::grouping;
    const std::optional<Scenario> onto =
        command.has("onto") ? std::optional(loadScenario(command.value("onto"))) : std::nullopt;
    if (onto && onto->units.isDimensionless())
        options.bareUnits = onto->units;

    Imported imported = locating([&] { return command.operand(); },
                                 [&] {
                                     ProgressBar bar;
                                     Table table = readTable(decodeText(readFile(command.operand())), options,
                                                             stageOf(bar.progress(), 0, 0.4));
                                     return importTable(std::move(table), onto ? &*onto : nullptr,
                                                        command.has("skip-bad-rows"), stageOf(bar.progress(), 0.4, 1));
                                 });
    if (!onto)
        imported.scenario.name = std::filesystem::path(command.operand()).stem();
    saveScenario(imported.scenario, output, ProgressBar().progress());
    for (const std::string& note : imported.notes)
        printMessage(note);
    printResult(Core::tr("Bodies added: %1.").arg(imported.added) + "\n");
    return 0;
}

} // namespace orrery
