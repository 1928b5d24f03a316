#include "app/cli/outputs.h"
#include "app/cli/sky_command.h"
#include "core/fitting/fit_reports.h"

namespace orrery {
namespace {

void declareFitOptions(Command& command) {
    command.takesOperand("FILE",
                         Core::tr("Observations: astrometry from the MPC, or tables of transits or velocities."));
    command.option({"scenario"},
                   Core::tr("The first guess at a star and its planets. For astrometry, another solar system."),
                   "SCENARIO");
    command.option({"set"}, Core::tr("Change any value by its path, such as bodies.Mars.orbit.e=0.3. May be repeated."),
                   "KEY=VALUE");
    command.option({"free"},
                   Core::tr("What the fit may change: paths of --set, each alone, as KEY=LOW:HIGH or as "
                            "KEY=MEAN~SIGMA. For astrometry, A1, A2 and A3."),
                   "KEY,...");
    command.option({"jitter"}, Core::tr("Fit an extra scatter for each instrument's velocities."));
    command.option({"leave-out"}, Core::tr("Observations to leave out, by their numbers in the table of residuals."),
                   "N,...");
    command.option({"epoch"}, Core::tr("The date at which the scenario of a fitted orbit starts."), "DATE");
    command.option({"o", "output"}, Core::tr("Write the best fit as a scenario."), "OUT.json");
    command.option({"residuals"}, Core::tr("Write each observation's residual."), "F.csv");
    command.option({"json"}, Core::tr("Print the result as JSON."));
    command.option({"threads"}, Core::tr("How many threads to use. The result does not depend on it."), "N");
}

} // namespace

int fitCommand(Command& command) {
    declareFitOptions(command);
    command.parse(true);
    command.useThreads();
    Outputs outputs(command, {"residuals"});
    if (command.has("output"))
        const OutputFile probe(command.value("output"));
    std::optional<Scenario> scenario;
    if (command.has("scenario") || command.has("set"))
        scenario = ScenarioSource::open(command.required("scenario")).read(command.overrides());
    FitOptions options{command.operands(), {}, command.has("jitter"), {}, command.value("epoch")};
    for (const std::string& keys : command.values("free"))
        std::ranges::copy(split(keys, ','), std::back_inserter(options.free));
    options.leftOut = joined(command.values("leave-out"), " ");
    const FitResult result = fit(options, scenario ? &*scenario : nullptr, ProgressBar().progress());

    if (command.has("output"))
        outputs.attempt([&] { saveScenario(result.scenario, command.value("output")); });
    outputs.write("residuals", [&](OutputFile& file) { file.write(csvOf(residualRows(result))); });
    outputs.commit();
    printNotes(result.notes);
    printNotes(warningsOf(result));
    printResult((command.has("json") ? jsonText(fitSummary(result)) : describeFit(result)) + "\n");
    outputs.reportFailures();
    return result.hasConverged() ? 0 : static_cast<int>(Error::Cause::runStopped);
}

} // namespace orrery
