#include "core/studies/import/carry.h"

#include "core/studies/import/placement.h"
#include "core/studies/import/solar_system.h"

#include <unordered_set>

// The planets go out to a row's epoch, pick it up, and come back. Rows travel in convoys, which stop for more rows on
// the way.

namespace orrery {
namespace {

/// A stop costs as much as dozens of steps of everyone aboard, so a convoy this large takes on no other epoch.
constexpr std::size_t fullConvoy = 200;
/// Keeps a catalogue's working memory small.
constexpr std::size_t largestConvoy = 32'768;
/// For the progress bar: the planets cost as much as this many test particles, and a stop as much as this long a run.
constexpr double planetsCost = 100, stopCost = 200 * si::year;

/// As a share of a row's distance: about a metre in the solar system.
constexpr double closeEnough = 1e-11;

using Convoy = std::span<Record* const>;

/// `records` come farthest first. Those that pull on each other must travel together.
std::vector<Convoy> convoysOf(Convoy records, bool together) {
    std::vector<Convoy> convoys;
    while (!records.empty()) {
        std::size_t size = together ? records.size() : std::min(fullConvoy, records.size());
        while (size < std::min(largestConvoy, records.size()) && records[size]->epoch == records[size - 1]->epoch)
            ++size;
        convoys.push_back(records.first(size));
        records = records.subspan(size);
    }
    return convoys;
}

class Carrier {
public:
    Carrier(Scenario present, const std::vector<Record>& records, const Progress& progress)
        : m_present(std::move(present)), m_date(m_present.dateAt(m_present.time)), m_progress(progress) {
        std::array<double, 2> farthest{};
        std::unordered_set<double> stops;
        for (const Record& record : records) {
            const double span = needsCarrying(record, m_date) ? *record.epoch - m_date : 0;
            m_work += std::abs(span) + (stops.insert(span).second ? stopCost : 0);
            farthest[span > 0] = std::max(farthest[span > 0], std::abs(span));
        }
        m_work += 2 * planetsCost * (farthest[0] + farthest[1]);
    }

    /// Rows that pull, or that others orbit, stay in the scenario for those that follow.
    void carry(const std::vector<Record*>& records, bool staying) {
        std::vector<Record*> here, earlier, later;
        for (Record* record : records)
            (!needsCarrying(*record, m_date) ? here : *record->epoch < m_date ? earlier : later).push_back(record);
        if (staying)
            return carryPulling(here, {earlier, later});
        carryFromOneSide(earlier, false);
        carryFromOneSide(later, false);
    }

private:
    /// The planets first went out without the pull of these rows, and so were not quite where they will be. The trip
    /// is made again with the rows aboard from the start, until they arrive where they did before.
    void carryPulling(const std::vector<Record*>& here, std::array<std::vector<Record*>, 2> sides) {
        placeRecords(m_present, here);
        const Scenario without = m_present;
        std::vector<std::pair<Record*, Record>> given;
        for (std::vector<Record*>& side : sides) {
            for (Record* record : side)
                given.emplace_back(record, *record);
            carryFromOneSide(side, true);
            placeRecords(m_present, side);
        }
        if (std::ranges::none_of(given, [](const auto& row) { return row.second.body.mass > 0; }))
            return;
        for (double before = INFINITY;;) {
            std::vector<Motion> arrivals;
            for (auto& [record, original] : given) {
                arrivals.push_back(record->body.motion);
                *record = original;
                record->replaces = true;
            }
            for (std::vector<Record*>& side : sides)
                carryFromOneSide(side, true);
            double change = 0;
            for (std::size_t k = 0; auto& [record, original] : given) {
                record->replaces = original.replaces;
                const Vec3& arrival = arrivals[k++].position;
                change = std::max(change, (record->body.motion.position - arrival).norm() / arrival.norm());
            }
            m_present = without;
            for (const std::vector<Record*>& side : sides)
                placeRecords(m_present, side);
            if (!(change > closeEnough && change < before / 2)) // over a long span, chaos sets a floor
                return;
            before = change;
        }
    }

    void carryFromOneSide(std::vector<Record*>& records, bool together) {
        std::ranges::stable_sort(records, std::greater(),
                                 [&](const Record* r) { return std::abs(*r->epoch - m_date); });
        std::vector<Convoy> convoys = convoysOf(records, together);
        std::ranges::reverse(convoys);
        Scenario outward = m_present;
        for (const Convoy& convoy : convoys) {
            const double epoch = *convoy.front()->epoch;
            outward = advancedClosely(outward, epoch, m_date, nextStage(outward.dateAt(outward.time) - epoch, 0));
            bringHome(outward, convoy);
        }
    }

    void bringHome(Scenario moving, Convoy convoy) {
        std::vector<Index> rows;
        while (rows.size() < convoy.size()) {
            const Convoy waiting = convoy.subspan(rows.size());
            const double from = *waiting.front()->epoch;
            const auto rest =
                std::ranges::find_if(waiting, [&](const Record* record) { return *record->epoch != from; });
            std::ranges::copy(placeRecords(moving, {waiting.begin(), rest}), std::back_inserter(rows));
            const double to = rest == waiting.end() ? m_date : *(*rest)->epoch;
            moving = advancedClosely(std::move(moving), to, m_date, nextStage(to - from, rows.size()));
        }
        const std::vector<Index> parents = moving.bodies.parentRows();
        for (std::size_t k = 0; k < convoy.size(); ++k) {
            Record& record = *convoy[k];
            record.relative = !record.body.parent.empty();
            record.body.motion =
                moving.bodies[rows[k]].motion - (record.relative ? moving.bodies[parents[rows[k]]].motion : Motion());
            record.fromBarycentre = record.ofBarycentre = false;
            record.orbit.reset();
        }
    }

    /// The work is an estimate, so the end is approached and never passed.
    Progress nextStage(double span, std::size_t aboard) {
        const auto share = [&] { return m_done < 0.9 * m_work ? m_done / m_work : 1 - 0.09 * m_work / m_done; };
        const double from = share();
        m_done += (aboard > 0 ? stopCost : 0) + std::abs(span) * (planetsCost + static_cast<double>(aboard));
        reportProgress(m_progress, from);
        return stageOf(m_progress, from, share());
    }

    Scenario m_present;
    double m_date;
    const Progress& m_progress;
    double m_work = 0, m_done = 0;
};

/// The bodies whose pull counts, with nothing that could remove one on the way.
Scenario perturbersOf(Scenario scenario, const std::unordered_set<std::string>& parents) {
    // A method that is exact to rounding becomes IAS15. Any other may not suit the new bodies, so it becomes `auto`.
    const std::string method = scenario.integrator.method;
    scenario.integrator = {.method = method == "ias15" || method == "taylor" ? "ias15" : "auto"};
    scenario.pastEvents = {};
    scenario.nbody().collisions = "none";
    scenario.nbody().events = {};
    std::vector<bool> unneeded;
    for (const Body& body : scenario.bodies)
        unneeded.push_back(body.mass == 0 && !parents.contains(body.name));
    removeBodies(scenario, unneeded);
    return scenario;
}

} // namespace

std::optional<double> medianEpoch(const std::vector<Record>& records) {
    std::vector<double> epochs;
    for (const Record& record : records)
        if (record.epoch)
            epochs.push_back(*record.epoch);
    if (epochs.empty())
        return std::nullopt;
    std::ranges::sort(epochs);
    const double low = epochs[(epochs.size() - 1) / 2], high = epochs[epochs.size() / 2];
    return std::abs(high) < std::abs(low) ? high : low;
}

bool needsCarrying(const Record& record, double date) {
    return record.epoch && !record.central && std::abs(*record.epoch - date) > 1e-3;
}

Index carryRecords(const Scenario& scenario, std::vector<Record>& records, const Progress& progress) {
    const double date = scenario.dateAt(scenario.time);
    const Index count =
        std::ranges::count_if(records, [&](const Record& record) { return needsCarrying(record, date); });
    if (count == 0)
        return 0;
    if (scenario.units.isDimensionless())
        throw Error(Core::tr("rows at different epochs need a scenario with real units."));
    std::unordered_set<std::string> parents;
    for (const Record& record : records)
        parents.insert(record.body.parent);
    std::vector<Record*> pulling, light;
    for (Record& record : records)
        (record.body.mass > 0 || parents.contains(record.body.name) ? pulling : light).push_back(&record);

    Carrier carrier(perturbersOf(scenario, parents), records, progress);
    for (int depth = 0; depth < limits::hierarchyDepth && !pulling.empty(); ++depth) { // parents before their moons
        std::unordered_set<std::string_view> waiting;
        for (const Record* record : pulling)
            waiting.insert(record->body.name);
        const auto moons = std::stable_partition(pulling.begin(), pulling.end(), [&](const Record* record) {
            return !waiting.contains(record->body.parent);
        });
        carrier.carry({pulling.begin(), moons}, true);
        pulling.erase(pulling.begin(), moons);
    }
    carrier.carry(pulling, true); // any that are left form a loop, which placing them reports
    carrier.carry(light, false);
    return count;
}

} // namespace orrery
