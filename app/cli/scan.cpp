#include "app/cli/slurm.h"
#include "core/scans/scan_table.h"

namespace orrery {
namespace {

void declareScanOptions(Command& command) {
    command.takesScenario();
    command.option({"vary"}, Core::tr("An axis of the grid: KEY=FROM:TO:COUNT or KEY=A,B,C. May be repeated."),
                   "KEY=VALUES");
    command.option({"clones"}, Core::tr("How many random clones to run at each point of the grid."), "N");
    command.option({"scatter"},
                   Core::tr("What differs between clones: KEY=SIGMA, KEY=MEAN~SIGMA or KEY=FROM:TO. May be repeated."),
                   "KEY=SPREAD");
    command.option({"covariance"}, Core::tr("Scatter the keys in this file's header by the matrix below it."), "FILE");
    command.option({"seed"}, Core::tr("The seed of the clones; 1 by default."), "N");
    command.option({"measure"},
                   Core::tr("Such as megno, lyapunov_time, energy_error, survival, collisions or bodies.Mars.orbit.e."),
                   "A,B");
    command.option({"csv"}, Core::tr("Write the table here. If the scan is stopped, the same command resumes it."),
                   "F.csv");
    command.option({"no-lanes"}, Core::tr("Give each run the very bits of the run command, at a cost in speed."));
    command.option({"shard"}, Core::tr("Do share K, from 0, of N shares."), "K/N");
    command.option({"merge"}, Core::tr("Join the shards that are named in place of a scenario."));
    command.option({"slurm"}, Core::tr("Submit a Slurm job array of N shards, with a merge after it."), "N");
    command.option({"sbatch"}, Core::tr("An option for sbatch, such as --sbatch=--time=2:00:00. May be repeated."),
                   "OPTION");
    command.option({"sbatch-merge"}, Core::tr("An option for sbatch that only the merge gets. May be repeated."),
                   "OPTION");
    command.option({"at-once"}, Core::tr("The most shards that Slurm may run together."), "N");
    command.option({"no-submit"}, Core::tr("Write Slurm's scripts, and do not submit them."));
}

ScanRequest requestOf(const Command& command) {
    ScanRequest request{command.overrides(), command.required("until")};
    for (const std::string& axis : command.values("vary"))
        request.axes.push_back(parseAxis(axis));
    request.clones.count = command.has("clones") ? command.wholeNumber("clones", 1) : 0;
    request.clones.seed = command.has("seed") ? command.wholeNumber("seed", 0) : 1;
    request.clones.scatter = command.values("scatter");
    if (const std::string path = command.value("covariance"); command.has("covariance"))
        request.clones.covariance = locatingKey(path, [&] { return decodeText(readFile(path)); });
    command.required("measure");
    request.measures = split(joined(command.values("measure"), ","), ',');
    request.lanes = !command.has("no-lanes");
    if (command.has("slurm")) // the request is only checked here, on a login node that may have no GPU
        request.settings.push_back({"compute.device", "cpu"});
    return request;
}

void warn(const std::string& warning) {
    if (!warning.empty())
        printMessage(Core::tr("Warning: %1").arg(warning));
}

void printSummary(const Command& command, const ScanCounts& counts, double seconds, bool outputIsTaken) {
    std::string text = Core::tr("Runs: %1. Failed: %2. Computing time: %3 s.")
                           .arg(counts.rows, counts.failed, formatNumber(seconds, 3));
    if (counts.collided)
        text += " " + Core::tr("Runs with a collision: %1.").arg(*counts.collided);
    if (command.has("json"))
        text = Text(R"({"runs":%1,"failed":%2,"collided":%3,"seconds":%4})")
                   .arg(counts.rows, counts.failed, counts.collided ? std::to_string(*counts.collided) : "null",
                        formatNumber(seconds));
    outputIsTaken ? printMessage(text) : printResult(text + "\n");
}

void runHere(const Command& command, const Scan& scan) {
    const std::string path = command.has("csv") ? command.value("csv") : "/dev/stdout";
    ScanFile file(scan, path,
                  command.has("shard") ? std::optional(Shard::parse(command.value("shard"))) : std::nullopt);
    if (file.counts().rows > 0)
        printMessage(Core::tr("Resuming. Runs already done: %1.").arg(file.counts().rows));

    std::int64_t warned = 0;
    std::string firstWarning;
    const auto take = [&](std::span<const ScanRow> rows) {
        file.append(scanLines(rows));
        for (const ScanRow& row : rows)
            if (!row.warning.empty() && warned++ == 0)
                firstWarning = Core::tr("run %1: %2").arg(row.run, row.warning);
    };
    const Stopwatch watch;
    try {
        runScan(scan, file.remaining(), take, ProgressBar(ProgressBar::Log::everyMinute).progress());
    } catch (const Error& error) {
        if (error.cause() != Error::Cause::cancelled || path == "/dev/stdout")
            throw;
        throw Error(
            Core::tr("Interrupted. Runs done: %1. The same command carries on from there.").arg(file.counts().rows),
            error.cause());
    }
    file.commit();
    if (warned > 0)
        warn(Core::tr("Runs that may not be right: %1. The first is %2").arg(warned, firstWarning));
    printSummary(command, file.counts(), watch.seconds(), path == "/dev/stdout");
}

} // namespace

int scanCommand(Command& command) {
    declareScanOptions(command);
    command.parse(true);
    if (command.has("merge") && !command.operands().empty()) {
        command.allowOnly({"merge", "csv"});
        warn(mergeShards(command.operands(), command.required("csv")));
        return 0;
    }
    if (command.operands().empty())
        throw Error(Core::tr("%1 is missing. See --help.").arg("SCENARIO"));
    if (command.operands().size() > 1)
        throw Error(Core::tr("“%1” was not expected. See --help.").arg(command.operands()[1]));
    if (command.has("sbatch") || command.has("sbatch-merge") || command.has("at-once") || command.has("no-submit"))
        command.required("slurm");
    command.useThreads();
    const Scan scan(ScenarioSource::open(command.operand()), command.operand(), requestOf(command));
    std::ranges::for_each(scan.warnings(), warn);
    if (command.has("slurm"))
        submitToSlurm(command, scan.size());
    else
        runHere(command, scan);
    return 0;
}

} // namespace orrery
