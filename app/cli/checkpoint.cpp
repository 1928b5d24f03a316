#include "app/cli/checkpoint.h"

#include "core/formats/migration.h"
#include "core/model/properties.h"

#include <filesystem>

namespace orrery {
namespace {

/// Identifies the start of a run. A double cannot hold all 64 bits of the fingerprint, so it is split in two.
std::vector<double> markOf(std::uint64_t fingerprint, const Scenario& start) {
    return {static_cast<double>(fingerprint >> 32), static_cast<double>(fingerprint & 0xffffffff), start.time};
}

} // namespace

Checkpoint::Checkpoint(const Command& command, const Scenario& start) : m_path(command.value("checkpoint")) {
    if (command.has("checkpoint-every")) {
        command.required("checkpoint");
        m_interval = command.quantity("checkpoint-every", dimension::time, {});
    }
    if (m_path.empty())
        return;
    if (command.has("every"))
        throw Error(Core::tr("--checkpoint cannot resume the rows of --every. Use one of the two."));
    m_mark = markOf(fingerprint(start), start);
    const OutputFile probe(m_path);
}

Scenario Checkpoint::latest(Scenario start, double until) const {
    if (std::error_code ignored; !std::filesystem::exists(m_path, ignored))
        return start;
    Scenario saved = loadScenario(m_path);
    const bool marked = saved.resume && saved.resume->arrays.contains("checkpoint");
    if (!marked || std::ranges::none_of(fingerprintsInAllReleases(start), [&](std::uint64_t one) {
            return saved.resume->arrays.at("checkpoint") == markOf(one, start);
        }))
        throw Error(
            Core::tr("%1 is not a checkpoint of this scenario with these settings. Delete it, or name another file.")
                .arg(m_path));
    if ((saved.time - start.time) * (until - saved.time) < 0)
        throw Error(Core::tr("%1 has reached %2, which is not on the way to --until. Delete it, or name another file.")
                        .arg(m_path, describeTime(saved.time, saved)));
    printMessage(Core::tr("Resuming from %1.").arg(describeTime(saved.time, saved)));
    return saved;
}

void Checkpoint::save(const Run& run) {
    if (m_path.empty())
        return;
    m_watch = {}; // so that a failing disk is not tried at every step
    Scenario scenario = run.save();
    auto resume = std::make_shared<Resume>(*scenario.resume);
    resume->arrays["checkpoint"] = m_mark;
    scenario.resume = std::move(resume);
    saveScenario(scenario, m_path);
    m_watch = {};
}

} // namespace orrery
