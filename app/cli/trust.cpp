#include "app/cli/outputs.h"
#include "core/formats/json_output.h"
#include "core/studies/study_tables.h"

namespace orrery {

int trustCommand(Command& command) {
    command.takesScenario();
    command.option({"limit"}, Core::tr("The position error that ends the horizon."), "LENGTH");
    command.option({"csv"}, Core::tr("Write the table as CSV."), "F.csv");
    command.parse();
    Outputs outputs(command, {"csv"});
    const Scenario scenario = command.scenario();
    const double limit = command.has("limit") ? command.quantity("limit", dimension::length, scenario.units)
                                              : scenario.comparison.trustLimit;
    const Trust trust = measureTrust(scenario, command.moment("until", scenario), limit, ProgressBar().progress());
    outputs.write("csv", [&](OutputFile& file) { file.write(trustTable(trust)); });
    outputs.commit();

    Json list = Json::array();
    std::string text;
    const auto json = [](const std::optional<double>& value) { return value ? Json(*value) : Json(); };
    for (const BodyTrust& body : trust.bodies) {
        list.push_back(Json{{"name", body.name},
                            {"limit", trust.limit},
                            {"horizon", json(body.horizon)},
                            {"method_error", body.methodError},
                            {"nudge_error", body.nudgeError},
                            {"lyapunov_time", json(body.lyapunovTime)}});
        const std::string within = formatQuantity(trust.limit, dimension::length, scenario.units);
        text +=
            body.horizon
                ? Core::tr("%1 stays within %2 until %3.").arg(body.name, within, describeTime(*body.horizon, scenario))
                : Core::tr("%1 stays within %2 throughout.").arg(body.name, within);
        if (body.lyapunovTime)
            text += " " + Core::tr("It is chaotic, with a Lyapunov time of about %1.")
                              .arg(formatQuantity(*body.lyapunovTime, dimension::time, scenario.units, 2));
        text += "\n";
    }
    printResult(command.has("json") ? jsonText(list, 4) + "\n" : text);
    outputs.reportFailures();
    return 0;
}

} // namespace orrery
