#include "core/studies/import/names.h"

#include "core/formats/tables/designation.h"
#include "core/formats/tables/readers.h"

#include <unordered_set>

namespace orrery {
namespace {

/// What the table does not say of a body stays as it is.
void takePlaceOf(const Body& old, Record& record) {
    record.replaces = true;
    record.body.name = old.name;
    if (record.body.mass == 0)
        record.body.mass = old.mass;
}

/// A user's own row is a real body only if it has a date, and the name of one that came from a known source.
Index rowOfSameBody(const BodyList& bodies, const KnownBodies& known, const Record& record) {
    if (record.central)
        return bodies.find(record.body.name);
    if (record.artificial) {
        const Index row = known.find(record.body.name);
        return row >= 0 && bodies[row].name == record.body.name && bodies[row].mass == 0 ? row : -1;
    }
    const Index row = record.real || record.epoch ? known.find(record.body.name, record.body.parent) : -1;
    return row >= 0 && (record.real || !bodies[row].look().source.empty()) ? row : -1;
}

} // namespace

void respellNames(const Scenario& scenario, Table& table) {
    std::unordered_map<std::string, std::string> spellings; // by what was typed
    for (const Record& record : table.records)
        if (!record.body.parent.empty())
            spellings.emplace(record.body.parent, "");
    std::unordered_multimap<std::string, std::string> typedByLower;
    for (const auto& [typed, spelling] : spellings)
        typedByLower.emplace(lowered(typed), typed);
    const auto offer = [&](const std::string& name) {
        for (auto [it, end] = typedByLower.equal_range(lowered(name)); it != end; ++it)
            if (std::string& spelling = spellings[it->second]; spelling.empty() || name == it->second)
                spelling = name;
    };
    for (Record& record : table.records) {
        if (record.central && lowered(record.body.name) == "sun")
            record.body.name = "Sun";
        offer(record.body.name);
    }
    for (const Body& body : scenario.bodies)
        offer(body.name);
    for (Record& record : table.records) {
        std::string& parent = record.body.parent;
        if (!parent.empty() && !spellings[parent].empty())
            parent = spellings[parent];
        else if (lowered(parent) == "sun")
            parent = "Sun";
    }
}

void matchExisting(const Scenario& scenario, Index firstLent, Table& table) {
    const KnownBodies known(scenario.bodies);
    std::unordered_map<std::string, std::string> aliases;
    std::unordered_set<Index> met;
    std::vector<std::string> kept, replaced;
    for (Record& record : table.records) {
        const Index row = rowOfSameBody(scenario.bodies, known, record);
        if (row < 0 || !met.insert(row).second)
            continue;
        const Body& old = scenario.bodies[row];
        aliases[record.body.name] = old.name;
        if (!record.central && (row >= firstLent || table.existing == Existing::replace)) {
            takePlaceOf(old, record);
            replaced.push_back(old.name);
            continue;
        }
        if (!record.central)
            kept.push_back(old.name);
        record.body.name.clear();
    }
    std::erase_if(table.records, [](const Record& record) { return record.body.name.empty(); });
    for (Record& record : table.records) {
        std::string& parent = record.body.parent;
        if (const auto alias = aliases.find(parent); alias != aliases.end())
            parent = alias->second;
        else if (const Index row = table.ephemeris ? known.find(parent) : -1; row >= 0)
            parent = scenario.bodies[row].name;
    }
    if (!kept.empty())
        table.notes.push_back(
            Core::tr("In the scenario already, and kept as they are: %1. To take the table's figures, "
                     "choose to replace them (--existing replace).")
                .arg(someOf(kept)));
    if (!replaced.empty())
        table.notes.push_back(Core::tr("The table's figures replace those of: %1.").arg(someOf(replaced)));
}

void settleNames(const Scenario& scenario, Table& table) {
    const auto existing = scenario.bodies.rowsByName();
    std::unordered_map<std::string, std::int64_t> lines(table.records.size());
    for (const Record& record : table.records)
        if (const auto [other, fresh] = lines.emplace(record.body.name, record.line); !fresh)
            throw Error(Core::tr("line %1: the name “%2” is on line %3 already.")
                            .arg(record.line, excerpt(record.body.name), other->second));
    std::unordered_map<std::string, std::string> renamed;
    for (Record& record : table.records) {
        if (record.replaces)
            continue;
        const std::string name = record.body.name;
        for (int number = 2;
             existing.contains(record.body.name) || (record.body.name != name && lines.contains(record.body.name));
             ++number)
            record.body.name = name + " " + std::to_string(number);
        if (record.body.name != name)
            renamed[name] = record.body.name;
    }
    for (Record& record : table.records) {
        const std::string& parent = record.body.parent;
        if (renamed.contains(parent))
            record.body.parent = renamed[parent];
        else if (!parent.empty() && parent != "Sun" && !lines.contains(parent) && !existing.contains(parent))
            throw Error(Core::tr("line %1: %2")
                            .arg(record.line, Core::tr("the parent of “%1” is “%2”, but no body has that name.")
                                                  .arg(excerpt(record.body.name), excerpt(parent))));
    }
    if (!renamed.empty())
        table.notes.push_back(Core::tr("Bodies renamed because their names were taken: %1.").arg(renamed.size()));
}

} // namespace orrery
