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

// In each script, %1 is the folder that the command was given in, %2 the program, %3 the scripts' folder, and %4 the
// count. Higher placeholders differ from script to script.
constexpr const char* shardScript = R"(#!/bin/sh
# One shard of a scan. If its program is killed, it is started again, and carries on from its last row.
# The argument is the first shard of this job array.
cd %1 || exit 1
shard=$((${1:-0} + SLURM_ARRAY_TASK_ID))
for attempt in 1 2 3; do
    %2 scan --threads="${SLURM_CPUS_ON_NODE:-1}" --shard="$shard/%4" --csv=%3"/shard-$shard.csv" \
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

constexpr const char* submitScript = R"script(#!/bin/sh
# Prints the ids of the job arrays and of the merge. Shards that are already done cost nothing.
set -e
cd %3
at_once=%7
# A cluster limits the size of an array, so a large scan takes several.
most=$(scontrol show config | sed -n 's/^MaxArraySize *= *//p; s/.*max_array_tasks=\([0-9]*\).*/\1/p' | sort -n | head -n 1)
[ "${most:-0}" -gt 0 ] || most=1001
arrays= after=
trap '[ $? -eq 0 ] || [ -z "$arrays" ] || scancel $arrays' EXIT
for first in $(seq 0 "$most" $((%4 - 1))); do
    last=$((%4 - first < most ? %4 - first - 1 : most - 1))
    [ "$first" -eq 0 ] && log=shard-%a.log || log=shard-$first+%a.log
    array=$(sbatch --parsable --job-name=orrery-scan --requeue --output="$log"%5 \
        --array="0-$last${at_once:+%$at_once}" ${after:+"--dependency=afterany:$after"} shard.sh "$first")
    arrays=${arrays:+$arrays }${array%%;*}
    # The limit holds for each array, so they take turns.
    after=${at_once:+${array%%;*}}
done
unset SBATCH_GRES SBATCH_GPUS SBATCH_GPUS_PER_NODE SBATCH_GPUS_PER_TASK SBATCH_CPUS_PER_GPU SBATCH_MEM_PER_GPU SBATCH_EXCLUSIVE
merge=$(sbatch --parsable --job-name=orrery-merge --output=merge.log%6 \
    --dependency="afterok:$(echo "$arrays" | tr ' ' :)" --kill-on-invalid-dep=yes merge.sh)
echo "$arrays ${merge%%;*}"
)script";

bool startsWithAny(const std::string& option, std::initializer_list<const char*> starts) {
    return std::ranges::any_of(starts, [&](const char* start) { return option.starts_with(start); });
}

/// The merge needs one core and little memory, so it keeps only the options that say where, when and for whom.
Names mergeOptions(const Command& scan) {
    Names kept;
    bool isResource = false;
    for (const std::string& word : scan.values("sbatch")) {
        if (word.starts_with('-')) // a word without a dash is the value of the option before it
            isResource = startsWithAny(word, {"--gres", "--gpu", "--tres", "--cpus", "--mincpus", "--cores",
                                              "--sockets", "--threads", "--nodes", "--ntasks", "--mem", "--exclusive",
                                              "--licenses", "--tmp", "-G", "-c", "-N", "-n", "-L"});
        if (!isResource)
            kept.push_back(word);
    }
    std::ranges::copy(scan.values("sbatch-merge"), std::back_inserter(kept));
    return kept;
}

} // namespace

void submitToSlurm(const Command& scan, std::int64_t runs) {
    if (scan.has("shard"))
        throw Error(Core::tr("“%1” was not expected. See --help.").arg("--shard"));
    if (std::ranges::any_of(scan.values("sbatch"), [](const std::string& word) {
            return startsWithAny(word, {"--array", "-a"});
        }))
        throw Error(Core::tr("The array is set by --slurm N, and --at-once N limits how many shards run together."));
    const std::string atOnce = scan.has("at-once") ? std::to_string(scan.wholeNumber("at-once", 1)) : "";
    const std::int64_t shards = std::min(scan.wholeNumber("slurm", 1), runs);
    const std::string table = scan.required("csv");
    std::error_code failure;
    const fs::path folder = fs::absolute(table + ".slurm", failure), here = fs::current_path(failure),
                   program = os::programPath();
    const OutputFile probe(table);
    if (fs::create_directory(folder, failure); failure)
        throw Error(Core::tr("%1 cannot be written: %2").arg(folder.string(), failure.message()),
                    Error::Cause::outside);

    const auto write = [&](const char* name, const char* script, const auto&... own) {
        writeFile((folder / name).string(), Text(script).arg(shellWord(here.string()), shellWord(program.string()),
                                                             shellWord(folder.string()), shards, own...));
    };
    write("shard.sh", shardScript,
          shellWords(scan.argumentsWithout({"csv", "slurm", "sbatch", "sbatch-merge", "at-once", "no-submit"})));
    write("merge.sh", mergeScript, shellWord(table));
    write("submit.sh", submitScript, shellWords(scan.values("sbatch")), shellWords(mergeOptions(scan)), atOnce);
    const std::string submit = "sh " + shellWord((folder / "submit.sh").string());
    if (scan.has("no-submit"))
        return printMessage(Core::tr("To submit: %1").arg(submit));
    if (std::system(submit.c_str()) != 0) // NOLINT(concurrency-mt-unsafe)
        throw Error(Core::tr("Slurm did not take the jobs. To try again: %1").arg(submit), Error::Cause::outside);
    printMessage(
        Core::tr("Submitted. %1 appears when every shard is done; the logs are in %2.").arg(table, folder.string()));
}

} // namespace orrery
