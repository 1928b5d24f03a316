#pragma once

#include "core/sky/requests.h"

// The answers of `observe`, `almanac` and `transfer` as they are written out.

namespace orrery {

/// Hears a table's text, a part at a time.
using TextSink = std::function<void(std::string_view)>;

void writeObservations(const TextSink& sink, const Observations& seen, const Scenario& scenario);
void writeAlmanac(const TextSink& sink, const std::vector<SkyEvent>& events, const Scenario& scenario);
void writePorkchop(const TextSink& sink, const Porkchop& map, const Scenario& scenario);

/// The cheapest transfer, in days, km and km/s.
std::vector<std::pair<std::string, Value>> transferSummary(const TransferAnswer& answer, const Scenario& scenario);
std::string describeTransfer(const TransferAnswer& answer, const Scenario& scenario);

/// The columns of `observe` that follow the time and the name, and a place's figures in that order.
inline constexpr std::array placeColumns{"ra",      "dec",         "distance",   "apparent_ra", "apparent_dec",
                                         "azimuth", "elevation",   "elongation", "phase",       "magnitude",
                                         "sigma",   "sigma_minor", "sigma_angle"};
inline std::array<double, placeColumns.size()> figuresOf(const Place& place) {
    return {place.ra,      place.dec,        place.distance,   place.apparentRa, place.apparentDec,
            place.azimuth, place.elevation,  place.elongation, place.phase,      place.magnitude,
            place.sigma,   place.sigmaMinor, place.sigmaAngle};
}

} // namespace orrery
