#include "app/cli/slurm.h"

#include <cstdlib>
#include <filesystem>

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// One word for the shell, whatever it holds.
std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
}

std::string shellWords(const Names& texts) {
    std::string words;
    for (const std::string& text : texts)
        words += " " + shellWord(text);
    return words;
}

// In each, %1 is the folder that the command was given in, %2 the program, %3 the scripts' folder, and %4 the count.
constexpr const char* shardScript = R"(#!/bin/sh
# One shard of a scan. If its program is killed, it is started again, and carries on from its last row.
cd %1 || exit 1
for attempt in 1 2 3; do
    %2 scan --threads="${SLURM_CPUS_PER_TASK:-1}" --shard="$SLURM_ARRAY_TASK_ID/%4" \
        --csv=%3"/shard-$SLURM_ARRAY_TASK_ID.csv" \
       %5
    status=$?
    [ $status -eq 137 ] || break
done
exit $status
)";

constexpr const char* mergeScript = R"(#!/bin/sh
cd %1 || exit 1
set --
for shard in $(seq 0 $((%4 - 1))); do set -- "$@" %3"/shard-$shard.csv"; done
exec %2 scan --merge --csv=%5 -- "$@"
)";

constexpr const char* submitScript = R"(#!/bin/sh
# Prints the ids of the job array and of the merge. Shards that are already done cost nothing.
set -e
cd %3
array=$(sbatch --parsable --job-name=orrery-scan --requeue --output=shard-%a.log%5 --array=0-$((%4 - 1)) shard.sh)
array=${array%%;*}
merge=$(sbatch --parsable --job-name=orrery-merge --output=merge.log%5 --dependency="afterok:$array" \
    --kill-on-invalid-dep=yes merge.sh)
echo "$array ${merge%%;*}"
)";

} // namespace

void submitToSlurm(const Command& scan, std::int64_t runs) {
    if (scan.has("shard"))
        throw Error(Core::tr("“%1” was not expected. See --help.").arg("--shard"));
    const std::int64_t shards = std::min(scan.wholeNumber("slurm", 1), runs);
    const std::string table = scan.required("csv");
    std::error_code failure;
    const fs::path folder = fs::absolute(table + ".slurm", failure), here = fs::current_path(failure),
                   program = os::programPath();
    const OutputFile probe(table);
    if (fs::create_directory(folder, failure); failure)
        throw Error(Core::tr("%1 cannot be written: %2").arg(folder.string(), failure.message()),
                    Error::Cause::outside);

    const auto write = [&](const char* name, const char* script, const std::string& own) {
        writeFile((folder / name).string(), Text(script).arg(shellWord(here.string()), shellWord(program.string()),
                                                             shellWord(folder.string()), shards, own));
    };
    write("shard.sh", shardScript, shellWords(scan.argumentsWithout({"csv", "slurm", "sbatch", "no-submit"})));
    write("merge.sh", mergeScript, shellWord(table));
    write("submit.sh", submitScript, shellWords(scan.values("sbatch")));
    const std::string submit = "sh " + shellWord((folder / "submit.sh").string());
    if (scan.has("no-submit"))
        return printMessage(Core::tr("To submit: %1").arg(submit));
    if (std::system(submit.c_str()) != 0) // NOLINT(concurrency-mt-unsafe)
        throw Error(Core::tr("Slurm did not take the jobs. To try again: %1").arg(submit), Error::Cause::outside);
    printMessage(
        Core::tr("Submitted. %1 appears when every shard is done; the logs are in %2.").arg(table, folder.string()));
}

} // namespace orrery
