#include "app/cli/chaos.h"
#include "app/cli/checkpoint.h"
#include "app/cli/ephemeris_outputs.h"
#include "app/cli/summary.h"
#include "core/formats/citations.h"
#include "core/formats/exports.h"
#include "core/run/device_use.h"
#include "core/studies/study_tables.h"

namespace orrery {
namespace {

void declareOptions(Command& command) {
    command.takesScenario();
    command.option({"final"}, Core::tr("Write the end state as CSV."), "F.csv");
    command.option({"bodies"}, Core::tr("Write the end state as a table that import reads back exactly."), "F.csv");
    command.option({"trajectory"}, Core::tr("Write the state at regular times as CSV."), "F.csv");
    command.option({"elements"}, Core::tr("Write the orbital elements as CSV, at the end or with --every."), "F.csv");
    command.option({"spins"}, Core::tr("Write spin periods, poles and obliquities as CSV, at the end or with --every."),
                   "F.csv");
    command.option({"every"}, Core::tr("The time between the rows of --trajectory, --elements and --spins."), "DT");
    command.option({"events"}, Core::tr("Write every approach, collision, escape, transit and burn as CSV."), "F.csv");
    command.option({"errors"}, Core::tr("Write each body's estimated distance from the exact solution as CSV."),
                   "F.csv");
    command.option({"derivatives"}, Core::tr("Write the derivatives of the end state by the keys of --by as CSV."),
                   "F.csv");
    command.option({"by"}, Core::tr("Keys of --set that lead to numbers, such as bodies.Mars.mass."), "KEY,KEY");
    command.option({"spk"}, Core::tr("Write the run as a SPICE kernel."), "F.bsp");
    command.option({"oem"}, Core::tr("Write the run as a CCSDS Orbit Ephemeris Message."), "F.oem");
    command.option({"objects"}, Core::tr("The bodies that --spk and --oem hold."), "A,B");
    command.option({"megno"}, Core::tr("Add MEGNO and the Lyapunov time to the summary."));
    command.option({"chaos"}, Core::tr("Write MEGNO and the Lyapunov time of each body as CSV."), "F.csv");
    command.option({"cite"}, Core::tr("Add the papers behind the run's methods, forces and data to the summary."));
    command.option({"save"}, Core::tr("Write a scenario that carries on from the end, to the bit."), "F.json");
    command.option({"links"}, Core::tr("Write a cloth's links as CSV."), "F.csv");
    command.option({"mesh"}, Core::tr("Write a cloth's surface as OBJ."), "F.obj");
    command.option({"checkpoint"}, Core::tr("Save here now and then, and resume from here if the file exists."),
                   "F.json");
    command.option({"checkpoint-every"}, Core::tr("The wall time between checkpoints; 30 s by default."), "SECONDS");
}

Names derivativeKeys(const Command& command) {
    command.required("by");
    Names keys;
    for (const std::string& list : command.values("by"))
        for (const std::string& key : split(list, ','))
            keys.emplace_back(trimmed(key));
    return keys;
}

void requireFittingOutputs(const Command& command, const Scenario& scenario) {
    if (command.has("every") && !command.has("elements") && !command.has("spins"))
        command.required("trajectory");
    if (command.has("trajectory"))
        command.required("every");
    if (scenario.isCloth() ? command.has("elements") || command.has("spins")
                           : command.has("links") || command.has("mesh"))
        throw Error(Core::tr("--links and --mesh need a cloth scenario, and --elements and --spins need bodies."));
    if (command.has("megno") || command.has("chaos"))
        requireVariations(scenario);
    if (command.has("derivatives") || command.has("by")) {
        command.required("derivatives");
        requireDifferentiable(scenario, derivativeKeys(command));
    }
}

void writeSample(Outputs& outputs, const Snapshot& sample) {
    outputs.write("trajectory", [&](OutputFile& file) { writeTrajectoryRows(file, sample); });
    outputs.write("elements", [&](OutputFile& file) { writeElementsRows(file, sample); });
    outputs.write("spins", [&](OutputFile& file) { writeSpinsRows(file, sample); });
}

Chaos chaosOnTheWay(Outputs& outputs, const Scenario& start, const Snapshot& end) {
    Chaos chaos = measureChaos(start, end.time, ProgressBar().progress());
    if (chaos.until != end.time)
        printMessage(describeChaosEnd(chaos, start));
    outputs.write("chaos", [&](OutputFile& file) { file.write(chaosTable(chaos, start)); });
    return chaos;
}

void writeDerivatives(Outputs& outputs, const Names& keys, const Scenario& start, double until) {
    const Derivatives derivatives = differentiate(start, keys, until, ProgressBar().progress());
    if (!derivatives.ending.empty())
        printMessage(Core::tr("Warning: %1").arg(derivatives.ending));
    outputs.write("derivatives", [&](OutputFile& file) { file.write(derivativesTable(derivatives)); });
}

std::string summaryOf(const Snapshot& end, double seconds, const std::optional<Chaos>& chaos,
                      const std::vector<Citation>& citations, bool asJson) {
    if (asJson) {
        Json json = summaryJson(end, seconds);
        if (chaos)
            addChaos(json, *chaos);
        for (const Citation& citation : citations)
            json["citations"].push_back({{"subject", citation.subject}, {"reference", citation.reference}});
        return jsonText(json);
    }
    std::string text = summaryText(end, seconds);
    if (chaos)
        text += "\n" + describeChaos(*chaos, end.scenario->units);
    for (const Citation& citation : citations)
        text += "\n" + std::string(Core::tr("%1: %2").arg(citation.subject, citation.reference));
    return text;
}

void writeEnd(Outputs& outputs, const Run& run, const Snapshot& end) {
    outputs.write("final", [&](OutputFile& file) { writeFinalState(file, end, run.accelerations(end)); });
    outputs.write("bodies", [&](OutputFile& file) { file.write(bodiesTable(end)); });
    outputs.write("events", [&](OutputFile& file) { writeEvents(file, *end.events); });
    outputs.write("errors", [&](OutputFile& file) { writeErrors(file, end); });
    outputs.write("links", [&](OutputFile& file) { writeLinks(file, end); });
    outputs.write("mesh", [&](OutputFile& file) { writeClothMesh(file, end); });
    outputs.commit();
}

} // namespace

int runCommand(Command& command) {
    declareOptions(command);
    command.parse();
    const std::vector<std::string> tables{"final", "bodies", "trajectory",  "elements", "events", "links", "mesh",
                                          "chaos", "errors", "derivatives", "spk",      "oem",    "spins"};
    std::vector<std::string> files = tables;
    files.insert(files.end(), {"save", "checkpoint"});

    const Scenario scenario = command.scenario();
    const double until = command.moment("until", scenario), from = scenario.time;
    requireFittingOutputs(command, scenario);
    const double every = command.has("every") ? command.quantity("every", dimension::time, scenario.units) : 0;
    const EphemerisOutputs ephemerisFiles(command, scenario, until);
    Outputs outputs(command, tables);
    if (command.has("save"))
        const OutputFile probe(command.value("save"));
    Checkpoint checkpoint(command, scenario);
    Run run(checkpoint.latest(scenario, until));
    run.obeyStops();
    const std::string warnedAtStart = run.snapshot(false).report.warning;
    if (!warnedAtStart.empty())
        printMessage(Core::tr("Warning: %1").arg(warnedAtStart));
    outputs.write("trajectory", [](OutputFile& file) { writeTrajectoryHeader(file); });
    outputs.write("elements", writeElementsHeader);
    outputs.write("spins", writeSpinsHeader);

    std::optional<Error> stop;
    const Stopwatch watch;
    try {
        ProgressBar bar;
        const Run::Host host = [&](double time) {
            if (checkpoint.isDue())
                outputs.attempt([&] { checkpoint.save(run); });
            const bool nothingLeft =
                outputs.hasFailed() && !command.has("save") && !command.has("checkpoint") &&
                std::ranges::none_of(tables, [&](const std::string& name) { return outputs.isWanted(name); });
            return bar.show((time - from) / (until - from)) && !nothingLeft;
        };
        const auto visit = [&](const Snapshot& sample) { writeSample(outputs, sample); };
        if (!(every > 0 ? runSampled(run, until, every, visit, host) : run.advanceTo(until, host)) && interrupted())
            stop = Error(Core::tr("Interrupted. The files hold the last whole step."), Error::Cause::cancelled);
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::runStopped)
            throw;
        stop = error;
    }
    const double seconds = watch.seconds();

    const Snapshot end = run.snapshot();
    const std::string& warning = end.report.warning;
    if (const std::string later(trimmed(warning.substr(warning.starts_with(warnedAtStart) ? warnedAtStart.size() : 0)));
        !later.empty())
        printMessage(Core::tr("Warning: %1").arg(later));
    if (const std::string hint = seconds > 2 && mightGainFromGpu(end) ? gpuSuggestion(computeDevices()) : "";
        !hint.empty())
        printMessage(Core::tr("%1 Try --device gpu.").arg(hint));
    if (command.has("save"))
        outputs.attempt([&] { saveScenario(run.save(), command.value("save")); });
    outputs.attempt([&] { checkpoint.save(run); });
    if (every == 0)
        writeSample(outputs, end);
    std::optional<Chaos> chaos;
    try {
        ephemerisFiles.write(outputs, end.time);
        if (!stop && (command.has("megno") || command.has("chaos")))
            chaos = chaosOnTheWay(outputs, scenario, end);
        if (!stop && command.has("derivatives"))
            writeDerivatives(outputs, derivativeKeys(command), scenario, end.time);
    } catch (const Error& error) {
        stop = error; // the run's own files are still written
    }
    writeEnd(outputs, run, end);

    // Prose would spoil a table or scenario that goes to the standard output.
    const bool outputIsTaken =
        std::ranges::any_of(files, [&](const std::string& name) { return command.value(name) == "/dev/stdout"; });
    const auto citations =
        command.has("cite") ? citationsFor(scenario, end, chaos.has_value()) : std::vector<Citation>();
    const std::string summary = summaryOf(end, seconds, chaos, citations, command.has("json"));
    if (outputIsTaken && !command.has("json"))
        printMessage(summary);
    else
        outputs.attempt([&] { printResult(summary + "\n"); });
    if (stop && outputs.hasFailed())
        printMessage(stop->what());
    outputs.reportFailures();
    if (stop)
        throw Error(*stop);
    return 0;
}

} // namespace orrery
