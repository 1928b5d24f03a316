#pragma once

#include "core/base/files.h"
#include "core/sky/almanac.h"
#include "core/sky/transfer.h"

// The questions of `observe`, `almanac` and `transfer` as users type them, for the command line and Python alike.

namespace orrery {

/// The values of the command's options, by their names without dashes. A list may be given in parts, or with commas.
using SkyOptions = std::map<std::string, Names, std::less<>>;

struct Observations {
    std::vector<double> times;
    std::vector<Index> bodies;
    /// For each time, one for each body. Distances are au, unless the scenario has no units.
    std::vector<Place> places;
    /// What the user should know.
    Names notes;
};
/// `times`, if there are any, take the place of --at, --start, --stop and --every.
Observations observe(const Scenario& scenario, const SkyOptions& options, std::vector<double> times,
                     const Progress& progress);

struct AlmanacAnswer {
    std::vector<SkyEvent> events;
    Names notes;
};
AlmanacAnswer almanac(const Scenario& scenario, const SkyOptions& options, const Progress& progress);

struct TransferAnswer {
    Porkchop map;
    /// The cheapest on the map, once it has been flown.
    std::optional<Transfer> flown;
    Names notes;
};
TransferAnswer transferMap(const Scenario& scenario, const SkyOptions& options, const Progress& progress);
const Transfer& flyCheapest(TransferAnswer& answer, const Scenario& scenario, const SkyOptions& options,
                            const Progress& progress);

/// The factors that turn the scenario's times, lengths and speeds into days, km and km/s. Without units, each is 1.
struct PlannersUnits {
    explicit PlannersUnits(const Units& units);

    double days = 1, km = 1, speed = 1;
};

/// The rows of the bodies in a list.
std::vector<Index> bodiesNamed(const Names& names, const Scenario& scenario);

} // namespace orrery
