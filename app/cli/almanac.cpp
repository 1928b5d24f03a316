#include "app/cli/sky_command.h"

namespace orrery {

int almanacCommand(Command& command) {
    declareSite(command);
    command.option({"kinds"}, Core::tr("The kinds of event, such as solar-eclipse,rise,set. By default, all."), "A,B");
    command.option({"bodies"},
                   Core::tr("List only the events of these. By default, the Sun, the Moon and the planets."), "A,B");
    command.option({"stars"},
                   Core::tr("The faintest magnitude of the stars whose occultations are listed; 3 by default."), "MAG");
    declareSkyScenario(command);
    command.parse();
    const Scenario scenario = command.scenario();
    TableOutput output(command);
    const AlmanacAnswer answer =
        almanac(scenario, skyOptionsOf(command, {"from", "start", "stop", "kinds", "bodies", "stars"}),
                ProgressBar().progress());
    printNotes(answer.notes);
    output.write([&](const TextSink& sink) { writeAlmanac(sink, answer.events, scenario); });
    return 0;
}

} // namespace orrery
