#include "app/cli/sky_command.h"

namespace orrery {

int observeCommand(Command& command) {
    command.option({"bodies"}, Core::tr("The bodies to look at. By default, all but the minor ones."), "A,B");
    declareSite(command);
    command.option({"every"}, Core::tr("The time between rows."), "DT");
    command.option({"at"}, Core::tr("A list of dates, in place of --start, --stop and --every."), "A,B");
    command.option({"refraction"}, Core::tr("Add the air's refraction to the elevation."));
    declareSkyScenario(command);
    command.parse();
    const Scenario scenario = command.scenario();
    TableOutput output(command);
    const Observations seen =
        observe(scenario, skyOptionsOf(command, {"bodies", "from", "start", "stop", "every", "at", "refraction"}), {},
                ProgressBar().progress());
    printNotes(seen.notes);
    output.write([&](const TextSink& sink) { writeObservations(sink, seen, scenario); });
    return 0;
}

} // namespace orrery
