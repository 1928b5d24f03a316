#pragma once

#include "core/formats/tables/table.h"
#include "core/services/web.h"

namespace orrery {

struct HorizonsCandidate {
    QString command; // what to ask for to get this one
    QString name;
};

/// A body's barycentric state, or the bodies that an ambiguous name could mean.
struct HorizonsAnswer {
    std::optional<Table> table;
    std::vector<HorizonsCandidate> candidates;
};

/// Asks for one body at one date. Requests wait their turn, as JPL asks, and states are cached.
HorizonsAnswer askHorizons(const QString& baseUrl, const QString& target, double date, const Progress& progress = {});

/// Adds the answer's body to a scenario at its date, under the body whose sphere of influence it is in.
Scenario addFromHorizons(const Scenario& scenario, const Table& table);

/// Replaces the state of the given rows by Horizons', and returns a note for each body that Horizons cannot identify.
std::vector<std::string> refreshFromHorizons(Scenario& scenario, const std::vector<Index>& rows, const QString& baseUrl,
                                             const Progress& progress = {});

} // namespace orrery
