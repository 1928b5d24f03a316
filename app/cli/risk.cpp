#include "app/cli/outputs.h"
#include "app/cli/sky_command.h"
#include "core/fitting/fit_reports.h"
#include "core/sky/time_scales.h"

namespace orrery {

int riskCommand(Command& command) {
    command.option({"until"}, Core::tr("The last date."), "DATE");
    command.option({"body"}, Core::tr("The body whose orbit is uncertain. By default, the last that has a covariance."),
                   "NAME");
    command.option({"height"}, Core::tr("The height above the Earth at which an impact is timed; 100 km by default."),
                   "LENGTH");
    command.option({"clones"}, Core::tr("How many orbits search for passes; 200 by default."), "N");
    command.option({"json"}, Core::tr("Print the result as JSON."));
    declareSkyScenario(command);
    command.parse();
    Outputs outputs(command, {"csv"});
    const Scenario scenario = command.scenario();
    RiskRequest request{locatingKey("--until", [&] { return parseSkyTime(command.required("until"), scenario); }),
                        command.value("body")};
    if (command.has("height"))
        request.height = locatingKey("--height", [&] { return parseHeight(command.value("height"), scenario.units); });
    if (command.has("clones"))
        request.clones = command.wholeNumber("clones", 1);
    const Risk risk = riskOf(scenario, request, ProgressBar().progress());
    outputs.write("csv", [&](OutputFile& file) {
        file.write(csvOf(approachRows(risk, scenario), {"name", "target", "utc", "distance", "sigma", "speed"}));
    });
    outputs.commit();
    printNotes(risk.notes);
    printResult((command.has("json") ? jsonText(impactRows(risk, scenario)) : describeRisk(risk, scenario)) + "\n");
    outputs.reportFailures();
    return 0;
}

} // namespace orrery
