#pragma once

#include "core/formats/tables/table.h"
#include "core/services/web.h"

namespace orrery {

struct HorizonsCandidate {
    QString command; // what to ask for to get this one
    QString name;
};

/// A body's state from the one that it orbits, or the bodies that an ambiguous name could mean, the likeliest first.
struct HorizonsAnswer {
    std::optional<Table> table;
    std::vector<HorizonsCandidate> candidates;
};

/// Asks for one body at one date. A name that both a spacecraft and a small body bear is ambiguous.
HorizonsAnswer askHorizons(const QString& baseUrl, const QString& target, double date, const Progress& progress = {});

/// Adds the answer's body to a scenario at its date, as its last row. If the scenario lacks the body that it orbits,
/// the built-in one is run to that date and added, which takes a while.
Scenario addFromHorizons(const Scenario& scenario, const Table& table, const Progress& progress = {});

/// Replaces the state of the given rows, from their hosts, by Horizons'. Returns a note for each body that Horizons
/// cannot identify.
std::vector<std::string> refreshFromHorizons(Scenario& scenario, const std::vector<Index>& rows, const QString& baseUrl,
                                             const Progress& progress = {});

} // namespace orrery
