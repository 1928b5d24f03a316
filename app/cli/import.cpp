#include "core/catalog/import.h"
#include "app/cli/command.h"
#include "core/io/scenario_file.h"

#include <QFileInfo>

namespace orrery {

int importCommand(Command& command) {
    command.takesOperand(
        "FILE", Command::tr("A CSV or TSV table, an SBDB, MPCORB, Horizons or API file, or a Princeton universe."));
    command.option({"o", "output"}, Command::tr("The scenario to write."), "OUT.json");
    command.option({"onto"}, Command::tr("Add the bodies to this scenario, at its epoch."), "SCENARIO");
    command.option({"decimal"}, Command::tr("The decimal mark, where the file leaves it in doubt."), "comma|point");
    command.option({"skip-bad-rows"}, Command::tr("List bad rows and leave them out, in place of stopping."));
    command.parse();
    const QString output = command.required("output"), mark = command.value("decimal");
    if (command.has("decimal") && mark != u"comma" && mark != u"point")
        throw Error(Command::tr("--decimal must be comma or point.").toStdString());
    TableOptions options;
    options.comma = mark.isEmpty() ? Comma::unknown : mark == u"comma" ? Comma::decimal : Comma::grouping;
    const std::optional<Scenario> onto =
        command.has("onto") ? std::optional(loadScenario(command.value("onto"))) : std::nullopt;
    if (onto && onto->units.isDimensionless())
        options.bareUnits = onto->units;

    Imported imported = locating([&] { return command.operand().toStdString(); },
                                 [&] {
                                     ProgressBar bar;
                                     Table table = readTable(decodeText(readFile(command.operand())), options,
                                                             stageOf(bar.progress(), 0, 0.4));
                                     return importTable(std::move(table), onto ? &*onto : nullptr,
                                                        command.has("skip-bad-rows"), stageOf(bar.progress(), 0.4, 1));
                                 });
    if (!onto)
        imported.scenario.name = QFileInfo(command.operand()).completeBaseName().toStdString();
    saveScenario(imported.scenario, output, ProgressBar().progress());
    for (const std::string& note : imported.notes)
        printMessage(note);
    printResult(Core::tr("Bodies added: %1.").arg(imported.added) + "\n");
    return 0;
}

} // namespace orrery
