#include "app/cli/command.h"
#include "core/io/exports.h"
#include "core/io/json.h"

namespace orrery {

int trustCommand(Command& command) {
    command.takesScenario();
    command.option({"limit"}, Command::tr("The position error that ends the horizon."), "LENGTH");
    command.option({"csv"}, Command::tr("Write the table as CSV."), "F.csv");
    command.parse();
    const Scenario scenario = command.scenario();
    const double limit = command.has("limit") ? command.quantity("limit", dimension::length, scenario.units)
                                              : scenario.comparison.trustLimit;
    const Trust trust = measureTrust(scenario, command.moment("until", scenario), limit, ProgressBar().progress());
    if (command.has("csv"))
        writeFile(command.value("csv"), trustTable(trust));

    QJsonArray list;
    std::string text;
    const auto json = [](const std::optional<double>& value) { return value ? QJsonValue(*value) : QJsonValue(); };
    for (const BodyTrust& body : trust.bodies) {
        list.append(QJsonObject{{"name", qs(body.name)},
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
    printResult(command.has("json") ? QJsonDocument(list).toJson().toStdString() : text);
    return 0;
}

} // namespace orrery
