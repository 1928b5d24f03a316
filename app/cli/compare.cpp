#include "app/cli/command.h"
#include "core/io/exports.h"
#include "core/io/json.h"
#include "core/model/properties.h"

namespace orrery {
namespace {

/// Each entry is ID, or ID:VALUE with a step or, for an adaptive method, a tolerance.
std::vector<IntegratorSettings> chosenMethods(const Command& command, const Scenario& scenario) {
    if (command.has("integrator"))
        throw Error(Command::tr("compare takes --integrators, and not --integrator.").toStdString());
    std::vector<IntegratorSettings> methods;
    if (!command.has("integrators") && !scenario.comparison.methods.empty()) {
        methods = scenario.comparison.methods;
        for (IntegratorSettings& method : methods)
            method.step = command.has("step") ? scenario.integrator.step : method.step;
        return methods;
    }
    const std::vector<MethodInfo> known = methodsFor(scenario);
    for (const std::string& entry : split(command.required("integrators").toStdString(), ',')) {
        const std::vector<std::string> parts = split(entry, ':');
        Scenario holder = scenario;
        setProperty(holder, "integrator.method", parts[0]);
        const bool adaptive =
            holder.integrator.method != "auto" && methodNamed(known, holder.integrator.method).adaptive;
        if (parts.size() > 1)
            setProperty(holder, adaptive ? "integrator.tolerance" : "integrator.step",
                        entry.substr(parts[0].size() + 1));
        methods.push_back(holder.integrator);
    }
    return methods;
}

QJsonObject trialJson(const Comparison& comparison, const Trial& trial) {
    QJsonObject json{{"integrator", qs(trial.settings.method)}, {"seconds", trial.seconds}};
    if (!trial.reachedEnd()) {
        for (const char* key : {"steps", "energy_error", "position_error", "worst_body"})
            json[key] = QJsonValue();
        json["failure"] = qs(trial.failure);
        return json;
    }
    const Snapshot& end = trial.samples.back();
    const PositionError error = comparison.finalError(trial);
    json["steps"] = qint64{end.steps};
    json["evaluations"] = qint64{end.evaluations};
    json["energy_error"] = end.diagnostics.energyError;
    json["angular_momentum_error"] = end.diagnostics.angularMomentumError;
    json["position_error"] = error.distance;
    json["worst_body"] = qs(comparison.nameOf(error));
    return json;
}

std::string readableTable(const Comparison& comparison, const Units& units) {
    QList<QStringList> rows{{Command::tr("Method"), Command::tr("Steps"), Command::tr("Seconds"),
                             Command::tr("Energy error"), Command::tr("Position error"), Command::tr("Worst body")}};
    for (const Trial& trial : comparison.trials) {
        if (!trial.reachedEnd()) {
            rows.push_back({qs(trial.settings.method), qs(trial.failure)});
            continue;
        }
        const Snapshot& end = trial.samples.back();
        const PositionError error = comparison.finalError(trial);
        rows.push_back({qs(trial.settings.method), QString::number(end.steps), qs(formatNumber(trial.seconds, 3)),
                        qs(formatNumber(end.diagnostics.energyError, 2)),
                        qs(formatQuantity(error.distance, dimension::length, units, 3)), qs(comparison.nameOf(error))});
    }
    return alignedTable(rows);
}

} // namespace

int compareCommand(Command& command) {
    command.takesScenario();
    command.option(
        {"integrators"},
        Command::tr("The methods, each with its own step or tolerance if wanted, as in wh:4d,rk4,dopri5:1e-10."),
        "A,B");
    command.option({"csv"}, Command::tr("Write the table as CSV."), "F.csv");
    command.option({"curves"}, Command::tr("Write the errors over time as CSV."), "F.csv");
    command.option({"sweep"}, Command::tr("Sweep each step or tolerance, and write error against cost as CSV."),
                   "F.csv");
    command.parse();
    command.requireDistinctFiles({"csv", "curves", "sweep"});
    const Scenario scenario = command.scenario();
    const double until = command.has("until") || scenario.comparison.duration == 0 ? command.moment("until", scenario)
                                                                                   : comparisonEnd(scenario);
    const std::vector<IntegratorSettings> methods = chosenMethods(command, scenario);
    std::map<QString, OutputFile> files; // opened first, so that a bad path costs no run
    for (const char* name : {"csv", "curves", "sweep"})
        if (command.has(name))
            files.try_emplace(name, command.value(name));
    const auto write = [&](const char* name, const std::string& text) {
        files.at(name).write(text);
        files.at(name).commit();
    };
    const Comparison comparison = compare(
        scenario, methods, until, command.has("curves") ? samplingIntervals(scenario) : 1, ProgressBar().progress());

    QJsonArray list;
    for (const Trial& trial : comparison.trials) {
        list.append(trialJson(comparison, trial));
        if (const std::string warning = trial.report().warning; !warning.empty())
            printMessage(trial.settings.method + ": " + warning);
    }
    if (command.has("csv"))
        write("csv", comparisonTable(comparison));
    if (command.has("curves"))
        write("curves", comparisonCurves(comparison));
    if (command.has("sweep"))
        write("sweep", workPrecisionTable(sweepWorkPrecision(scenario, methods, until, ProgressBar().progress())));
    printResult(command.has("json") ? QJsonDocument(list).toJson().toStdString()
                                    : readableTable(comparison, scenario.units));
    return 0;
}

} // namespace orrery
