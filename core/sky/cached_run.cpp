#include "core/sky/cached_run.h"

#include "core/base/random.h"
#include "core/base/system.h"
#include "core/formats/scenario_file.h"

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// A milestone is worth a file once this many steps of one body lie behind it: about a tenth of a second.
constexpr double worthSaving = 20'000;
constexpr std::uintmax_t cacheBytes = 256 << 20;
constexpr Index mostCachedBodies = 20'000;

fs::path cacheRoot() {
    const fs::path cache = os::cacheFolder();
    return cache.empty() ? cache : cache / "orrery/milestones";
}

double workOf(const Run& run) {
    const Snapshot now = run.snapshot(false);
    return static_cast<double>(now.steps * now.state.size());
}

/// Drops the files that have gone unused for longest.
void trimCache(const fs::path& root) {
    std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root))
        if (entry.is_regular_file())
            files.emplace(entry.last_write_time(), entry);
    std::uintmax_t bytes = 0;
    for (const auto& [used, entry] : files) {
        if ((bytes += entry.file_size()) <= cacheBytes)
            continue;
        fs::remove(entry);
        if (fs::is_empty(entry.path().parent_path()))
            fs::remove(entry.path().parent_path());
    }
}

} // namespace

CachedRun::CachedRun(Scenario start, double leg, Estimate estimate)
    : m_start(std::move(start)), m_leg(leg), m_estimate(estimate) {}

void CachedRun::startFrom(const Scenario& scenario) {
    m_savedWork =
        workOf(m_estimate == Estimate::on ? m_run.emplace(scenario, true) : m_run.emplace(scenario, m_estimate));
}

std::int64_t CachedRun::milestoneBefore(double time) const {
    return static_cast<std::int64_t>(std::clamp((time - m_start.time) / m_leg, -1e15, 1e15));
}

fs::path CachedRun::fileOf(std::int64_t milestone) const {
    return m_folder / (std::to_string(milestone) + ".json");
}

void CachedRun::openFolder() {
    m_folderOpened = true;
    if (cacheRoot().empty() || m_start.compute.onGpu() || m_start.nbody().host || m_start.pointer ||
        m_start.bodies.size() > mostCachedBodies)
        return;
    // The name covers a few steps of the run, so that another engine or processor does not use these files.
    Scenario plain = m_start;
    plain.view = {};
    plain.lesson.clear();
    Run probe(plain, Estimate::off);
    probe.advanceTo(plain.time + m_leg / 256);
    const std::uint64_t name = stableHash(scenarioText(probe.save()), stableHash(ORRERY_VERSION + scenarioText(plain)));
    m_folder = cacheRoot() / (std::to_string(name) + (m_estimate == Estimate::on ? "" : "-plain"));
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(m_folder, absent))
        if (entry.path().extension() == ".json")
            m_saved.insert(std::strtoll(entry.path().stem().string().c_str(), nullptr, 10));
}

bool CachedRun::resumeFrom(std::int64_t milestone) {
    try {
        const Scenario saved = loadScenario(fileOf(milestone).string());
        if (saved.resume && saved.time == m_start.time + static_cast<double>(milestone) * m_leg) {
            startFrom(saved);
            m_origin = milestone;
            std::error_code readOnly;
            fs::last_write_time(fileOf(milestone), fs::file_time_type::clock::now(), readOnly);
            return true;
        }
    } catch (const Error&) { // a damaged or missing file is made again
    }
    m_saved.erase(milestone);
    return false;
}

void CachedRun::save(std::int64_t milestone) {
    m_savedWork = workOf(m_run.value());
    try {
        fs::create_directories(m_folder);
        fs::permissions(m_folder, fs::perms::owner_all);
        saveScenario(m_run.value().save(), fileOf(milestone).string());
        m_saved.insert(milestone);
        trimCache(m_folder.parent_path());
    } catch (const std::runtime_error&) { // without a cache, the next question only takes longer
    }
}

std::int64_t CachedRun::startToward(std::int64_t milestone) {
    const std::int64_t side = milestone < 0 ? -1 : 1;
    if (side * m_origin < 0 || side * m_origin > side * milestone)
        m_run.reset(); // a run never steps back past its own start
    const std::int64_t reached =
        m_run ? side * std::clamp(side * milestoneBefore(m_run->time()), side * m_origin, side * milestone) : 0;
    std::vector<std::int64_t> nearer;
    std::ranges::copy_if(m_saved, std::back_inserter(nearer), [&](std::int64_t saved) {
        return side * saved > side * reached && side * saved <= side * milestone;
    });
    if (side > 0)
        std::ranges::reverse(nearer);
    for (const std::int64_t saved : nearer)
        if (resumeFrom(saved))
            return saved;
    if (m_run)
        return reached;
    startFrom(m_start);
    return m_origin = 0;
}

Snapshot CachedRun::at(double time, const std::function<void(double)>& host) {
    const std::int64_t last = milestoneBefore(time), side = last < 0 ? -1 : 1;
    if (last != 0 && !m_folderOpened)
        openFolder();
    const auto advance = [&](double target) {
        Run& run = m_run.value();
        run.advanceTo(target, [&](double reached) {
            host(reached);
            return true;
        });
        if (run.time() != target)
            throw Error(Core::tr("The run ends at %1.").arg(describeTime(run.time(), m_start)),
                        Error::Cause::runStopped);
        host(target);
    };
    for (std::int64_t milestone = startToward(last); milestone != last && !m_folder.empty();) {
        milestone += side;
        advance(m_start.time + static_cast<double>(milestone) * m_leg);
        if (!m_saved.contains(milestone) && std::abs(workOf(m_run.value()) - m_savedWork) > worthSaving)
            save(milestone);
    }
    advance(time);
    return m_run.value().snapshot(false);
}

} // namespace orrery
