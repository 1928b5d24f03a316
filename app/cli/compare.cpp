#include "app/cli/outputs.h"
#include "core/formats/json_output.h"
#include "core/model/properties.h"
#include "core/studies/study_tables.h"

namespace orrery {
namespace {

/// Each entry is ID, or ID:VALUE with a step or, for an adaptive method, a tolerance.
std::vector<IntegratorSettings> chosenMethods(const Command& command, const Scenario& scenario) {
    if (command.has("integrator"))
        throw Error(Core::tr("compare takes --integrators, and not --integrator."));
    std::vector<IntegratorSettings> methods;
    if (!command.has("integrators") && !scenario.comparison.methods.empty()) {
        methods = scenario.comparison.methods;
        for (IntegratorSettings& method : methods)
            method.step = command.has("step") ? scenario.integrator.step : method.step;
        return methods;
    }
    const std::vector<MethodInfo> known = methodsFor(scenario);
    for (const std::string& entry : split(command.required("integrators"), ',')) {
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

Json trialJson(const Comparison& comparison, const Trial& trial) {
    Json json{{"integrator", trial.settings.method}, {"seconds", trial.seconds}};
    if (!trial.reachedEnd()) {
        for (const char* key : {"steps", "energy_error", "position_error", "worst_body"})
            json[key] = nullptr;
        json["failure"] = trial.failure;
        return json;
    }
    const Snapshot& end = trial.samples.back();
    const PositionError error = comparison.finalError(trial);
    json["steps"] = end.steps;
    json["evaluations"] = end.evaluations;
    json["energy_error"] = end.diagnostics.energyError;
    json["angular_momentum_error"] = end.diagnostics.angularMomentumError;
    json["position_error"] = error.distance;
    json["worst_body"] = error.body;
    json["reference"] = comparison.reference.settings.method;
    json["reference_error"] = comparison.referenceError();
    return json;
}

std::string readableTable(const Comparison& comparison, const Units& units) {
    std::vector<std::vector<std::string>> rows{{Core::tr("Method"), Core::tr("Steps"), Core::tr("Seconds"),
                                                Core::tr("Energy error"), Core::tr("Position error"),
                                                Core::tr("Worst body")}};
    for (const Trial& trial : comparison.trials) {
        if (!trial.reachedEnd()) {
            rows.push_back({trial.settings.method, trial.failure});
            continue;
        }
        const Snapshot& end = trial.samples.back();
        const PositionError error = comparison.finalError(trial);
        rows.push_back({trial.settings.method, std::to_string(end.steps), formatNumber(trial.seconds, 3),
                        formatNumber(end.diagnostics.energyError, 2),
                        std::isnan(error.distance) ? Core::tr("in one run only")
                                                   : formatQuantity(error.distance, dimension::length, units, 3),
                        error.body});
    }
    const double own = comparison.referenceError();
    return alignedTable(rows) + (std::isnan(own) ? ""
                                                 : Core::tr("The reference is %1, and its own error is about %2.")
                                                           .arg(comparison.reference.settings.method,
                                                                formatQuantity(own, dimension::length, units, 1)) +
                                                       "\n");
}

} // namespace

int compareCommand(Command& command) {
    command.takesScenario();
    command.option(
        {"integrators"},
        Core::tr("The methods, each with its own step or tolerance if wanted, as in wh:4d,rk4,dopri5:1e-10."), "A,B");
    command.option({"csv"}, Core::tr("Write the table as CSV."), "F.csv");
    command.option({"curves"}, Core::tr("Write the errors over time as CSV."), "F.csv");
    command.option({"sweep"}, Core::tr("Sweep each step or tolerance, and write error against cost as CSV."), "F.csv");
    command.parse();
    const Scenario scenario = command.scenario();
    const double until = command.has("until") || scenario.comparison.duration == 0 ? command.moment("until", scenario)
                                                                                   : comparisonEnd(scenario);
    const std::vector<IntegratorSettings> methods = chosenMethods(command, scenario);
    Outputs outputs(command, {"csv", "curves", "sweep"});

    const Comparison comparison = compare(
        scenario, methods, until, command.has("curves") ? samplingIntervals(scenario) : 1, ProgressBar().progress());

    Json list = Json::array();
    for (const Trial& trial : comparison.trials) {
        list.push_back(trialJson(comparison, trial));
        if (const std::string warning = trial.samples.empty() ? "" : trial.samples.back().report.warning;
            !warning.empty())
            printMessage(trial.settings.method + ": " + warning);
    }
    outputs.write("csv", [&](OutputFile& file) { file.write(comparisonTable(comparison)); });
    outputs.write("curves", [&](OutputFile& file) { file.write(comparisonCurves(comparison)); });
    outputs.write("sweep", [&](OutputFile& file) {
        file.write(workPrecisionTable(sweepWorkPrecision(scenario, methods, until, ProgressBar().progress())));
    });
    outputs.commit();
    printResult(command.has("json") ? jsonText(list, 4) + "\n" : readableTable(comparison, scenario.units));
    outputs.reportFailures();
    return 0;
}

} // namespace orrery
