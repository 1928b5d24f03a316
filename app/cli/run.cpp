#include "app/cli/command.h"
#include "core/io/exports.h"
#include "core/io/json.h"
#include "core/io/scenario_file.h"

#include <QFileInfo>

namespace orrery {
namespace {

/// Saves the run now and then, marked with the scenario that it came from.
class Checkpoint {
public:
    Checkpoint(const Command& command, const Scenario& start) : m_path(command.value("checkpoint")) {
        if (m_path.isEmpty())
            return;
        const std::uint64_t mark = fingerprint(start);
        m_mark = {static_cast<double>(mark >> 32), static_cast<double>(mark & 0xffffffff), start.time};
        if (command.has("checkpoint-every"))
            m_interval = command.quantity("checkpoint-every", dimension::time, {});
        if (command.has("trajectory"))
            throw Error(Command::tr("--checkpoint cannot resume a --trajectory. Use one of the two.").toStdString());
    }

    /// The checkpoint if there is one, and otherwise the start. One that cannot be used is never overwritten.
    Scenario latest(Scenario start, double until) const {
        if (m_path.isEmpty() || !QFileInfo::exists(m_path))
            return start;
        Scenario saved = loadScenario(m_path);
        if (!saved.resume || !saved.resume->arrays.contains("checkpoint") ||
            saved.resume->arrays.at("checkpoint") != m_mark)
            throw Error(
                Command::tr(
                    "%1 is not a checkpoint of this scenario with these settings. Delete it, or name another file.")
                    .arg(m_path)
                    .toStdString());
        if ((saved.time - start.time) * (until - saved.time) < 0)
            throw Error(
                Command::tr("%1 has reached %2, which is not on the way to --until. Delete it, or name another file.")
                    .arg(m_path, qs(describeTime(saved.time, saved)))
                    .toStdString());
        printMessage(Command::tr("Resuming from %1.").arg(qs(describeTime(saved.time, saved))).toStdString());
        return saved;
    }

    void saveIfDue(const Run& run, bool now = false) {
        if (m_path.isEmpty() || (!now && m_watch.seconds() < m_interval))
            return;
        Scenario scenario = run.save();
        auto resume = std::make_shared<Resume>(*scenario.resume);
        resume->arrays["checkpoint"] = m_mark;
        scenario.resume = std::move(resume);
        saveScenario(scenario, m_path);
        m_watch = {};
    }

private:
    QString m_path;
    std::vector<double> m_mark;
    double m_interval = 30;
    Stopwatch m_watch;
};

/// Samples fall on multiples of `every`, counted from time 0.
bool runSampled(Run& run, double until, double every, OutputFile& file, const Run::Host& host) {
    const double step = std::copysign(every, until - run.time()), last = std::floor(until / step + 1e-9);
    const double first = std::ceil(run.time() / step - 1e-9), start = run.time();
    if (!(last - first < 1e9))
        throw Error(Command::tr("--every is so short that there would be over a billion samples.").toStdString());
    writeTrajectoryHeader(file);
    for (std::int64_t k = 0; first + static_cast<double>(k) <= last; ++k) {
        const double time =
            std::clamp((first + static_cast<double>(k)) * step, std::min(start, until), std::max(start, until));
        if (!run.advanceTo(time, host) || !host(time))
            return false;
        writeTrajectoryRows(file, run.snapshot(false));
    }
    return run.advanceTo(until, host);
}

void printSummary(const Snapshot& end, double seconds, bool json) {
    const MethodReport& report = end.report;
    if (json) {
        const QJsonObject summary{{"time", end.time},
                                  {"steps", qint64{end.steps}},
                                  {"bodies", qint64{end.state.size()}},
                                  {"energy_error", end.diagnostics.energyError},
                                  {"momentum_error", end.diagnostics.momentumError},
                                  {"angular_momentum_error", end.diagnostics.angularMomentumError},
                                  {"integrator", qs(report.method)},
                                  {"step", report.step},
                                  {"gravity", report.tree ? "tree" : "direct"},
                                  {"events", qint64{std::ssize(*end.events)}},
                                  {"seconds", seconds}};
        printResult(QJsonDocument(summary).toJson(QJsonDocument::Compact).toStdString() + "\n");
        return;
    }
    std::vector<std::string> lines;
    for (const Event& event : *end.events)
        lines.push_back(describeTime(event.time, *end.scenario) + "  " + event.text);
    lines.push_back(
        Core::tr("Reached %1. Steps: %2. Bodies: %3. Computing time: %4 s.")
            .arg(describeTime(end.time, *end.scenario), end.steps, end.state.size(), formatNumber(seconds, 3)));
    lines.push_back(describeMethod(end));
    if (!end.cloth)
        lines.push_back(Core::tr("Relative errors: energy %1, momentum %2, angular momentum %3.")
                            .arg(formatNumber(end.diagnostics.energyError, 2),
                                 formatNumber(end.diagnostics.momentumError, 2),
                                 formatNumber(end.diagnostics.angularMomentumError, 2)));
    printResult(joined(lines, "\n") + "\n");
}

void declareOptions(Command& command) {
    command.takesScenario();
    command.option({"final"}, Command::tr("Write the end state as CSV."), "F.csv");
    command.option({"bodies"}, Command::tr("Write the end state as a table that import reads back exactly."), "F.csv");
    command.option({"trajectory"}, Command::tr("Write the state at regular times as CSV."), "F.csv");
    command.option({"every"}, Command::tr("The time between the rows of --trajectory."), "DT");
    command.option({"save"}, Command::tr("Write a scenario that carries on from the end, to the bit."), "F.json");
    command.option({"links"}, Command::tr("Write a cloth's links as CSV."), "F.csv");
    command.option({"mesh"}, Command::tr("Write a cloth's surface as OBJ."), "F.obj");
    command.option({"checkpoint"}, Command::tr("Save here now and then, and resume from here if the file exists."),
                   "F.json");
    command.option({"checkpoint-every"}, Command::tr("The wall time between checkpoints; 30 s by default."), "SECONDS");
}

} // namespace

int runCommand(Command& command) {
    declareOptions(command);
    command.parse();
    command.requireDistinctFiles({"final", "bodies", "trajectory", "links", "mesh", "save", "checkpoint"});
    if (command.has("checkpoint-every"))
        command.required("checkpoint");
    Scenario scenario = command.scenario();
    const double until = command.moment("until", scenario), from = scenario.time;
    if (command.has("every"))
        command.required("trajectory");
    const double every = command.has("trajectory") ? command.quantity("every", dimension::time, scenario.units) : 0;
    if (!scenario.isCloth && (command.has("links") || command.has("mesh")))
        throw Error(Command::tr("--links and --mesh need a cloth scenario.").toStdString());

    // Opened first, so that a long run does not end at a file that cannot be written.
    std::map<QString, OutputFile> files;
    for (const char* name : {"final", "bodies", "trajectory", "links", "mesh"})
        if (command.has(name))
            files.try_emplace(name, command.value(name));
    if (command.has("save"))
        const OutputFile probe(command.value("save"));

    Checkpoint checkpoint(command, scenario);
    Run run(checkpoint.latest(std::move(scenario), until));
    std::optional<Error> stop;
    const Stopwatch watch;
    try {
        ProgressBar bar;
        const Run::Host host = [&](double time) {
            checkpoint.saveIfDue(run);
            return bar.show((time - from) / (until - from));
        };
        if (!(every > 0 ? runSampled(run, until, every, files.at("trajectory"), host) : run.advanceTo(until, host)))
            stop = Error(Command::tr("Interrupted. The files hold the last whole step.").toStdString(),
                         Error::Cause::cancelled);
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::runStopped)
            throw;
        stop = error;
    }
    const double seconds = watch.seconds();

    const Snapshot end = run.snapshot();
    if (!end.report.warning.empty())
        printMessage(Core::tr("Warning: %1").arg(end.report.warning));
    if (files.contains("final"))
        writeFinalState(files.at("final"), end, run.accelerations(end));
    if (files.contains("bodies"))
        files.at("bodies").write(bodiesTable(end));
    if (files.contains("links"))
        writeLinks(files.at("links"), end);
    if (files.contains("mesh"))
        writeClothMesh(files.at("mesh"), end);
    for (auto& [name, file] : files)
        file.commit();
    if (command.has("save"))
        saveScenario(run.save(), command.value("save"));
    checkpoint.saveIfDue(run, true);
    printSummary(end, seconds, command.has("json"));
    if (stop)
        throw Error(*stop);
    return 0;
}

} // namespace orrery
