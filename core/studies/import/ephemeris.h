#pragma once

#include "core/formats/tables/table.h"

// Tables that follow bodies through time, as those of Horizons do.

namespace orrery {

/// The first date that the table has for all its bodies.
double firstCommonDate(const Table& table);
/// Whether every body has rows on both sides of the date, or on it.
bool covers(const Table& table, double date);
/// Leaves each body its row nearest to the date, and returns the rows that follow those.
std::vector<Record> keepNearestRows(Table& table, double date);

/// Measures each body from the one that it orbits, so that it fits a scenario with any origin, or whose planets are a
/// little off. The built-in solar system stands in for the bodies that the table does not give.
void findHosts(Table& table, const Progress& progress);

/// How far a run is from one row of a table, in the scenario's units.
struct TrackPoint {
    double time;
    std::string name, centre;
    /// From the centre.
    Vec3 tabled, simulated;
};
/// Runs the scenario through the dates of `Imported::track`.
std::vector<TrackPoint> compareWithTrack(const Scenario& scenario, std::vector<Record> track,
                                         const Progress& progress = {});
std::string trackTable(const std::vector<TrackPoint>& points, const Scenario& scenario);
/// A sentence on the largest distance.
std::string describeTrack(const std::vector<TrackPoint>& points, const Scenario& scenario);

} // namespace orrery
