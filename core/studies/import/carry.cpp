#include "core/studies/import/carry.h"

#include "core/nbody/integrators/registry.h"
#include "core/run/ordered_bodies.h"
#include "core/run/run.h"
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
/// For the progress bar: what the planets cost in test particles, and a stop in the time of one.
constexpr double planetsCost = 100, stopCost = 200 * si::year;

/// Among a few rows, some pass the Sun or a planet closely. Only `hybrid` slows down for those alone.
constexpr std::size_t crowd = 5;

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

/// `auto` changes its method only for a large gain, so over centuries it is made to choose afresh.
Scenario advancedInLegs(Scenario moving, double from, double to, const Progress& progress) {
    const double legs = moving.integrator.method == "auto" ? std::ceil(std::abs(to - from) / (25 * si::year)) : 1;
    for (double leg = 1; leg <= legs; ++leg)
        moving = advancedTo(moving, std::lerp(from, to, leg / legs), stageOf(progress, (leg - 1) / legs, leg / legs));
    return moving;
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
        for (std::vector<Record*>* side : {&here, &earlier, &later}) {
            if (side != &here && !side->empty())
                carryFromOneSide(*side, staying);
            if (staying)
                placeRecords(m_present, *side);
        }
    }

private:
    void carryFromOneSide(std::vector<Record*>& records, bool together) {
        std::ranges::stable_sort(records, std::greater(),
                                 [&](const Record* r) { return std::abs(*r->epoch - m_date); });
        std::vector<Convoy> convoys = convoysOf(records, together);
        std::ranges::reverse(convoys);
        Run outward(m_present);
        for (const Convoy& convoy : convoys) {
            const double epoch = *convoy.front()->epoch;
            runTo(outward, m_present.timeAt(epoch), nextStage(m_present.dateAt(outward.time()) - epoch, 0));
            bringHome(outward.snapshot(false).asScenario(), convoy);
        }
    }

    void bringHome(Scenario moving, Convoy convoy) {
        const bool suitsHybrid = integratorNamed("hybrid").suits(OrderedBodies(moving).forces());
        std::vector<Index> rows;
        while (rows.size() < convoy.size()) {
            const Convoy waiting = convoy.subspan(rows.size());
            const double from = *waiting.front()->epoch;
            const auto rest =
                std::ranges::find_if(waiting, [&](const Record* record) { return *record->epoch != from; });
            std::ranges::copy(placeRecords(moving, {waiting.begin(), rest}), std::back_inserter(rows));
            const double to = rest == waiting.end() ? m_date : *(*rest)->epoch;
            if (suitsHybrid && rows.size() >= crowd && convoy.front()->body.mass == 0)
                moving.integrator.method = "hybrid";
            moving = advancedInLegs(std::move(moving), from, to, nextStage(to - from, rows.size()));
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
    scenario.integrator = {};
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
