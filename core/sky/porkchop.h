#pragma once

#include "core/orbits/lambert.h"
#include "core/sky/ephemeris.h"

namespace orrery {

/// Two bodies that orbit the same third.
struct Route {
    /// Throws if they do not.
    Route(const Scenario& scenario, Index origin, Index destination);

    Index from, to, centre;
    /// The most full turns about the centre that an arc may make.
    int revolutions = 0;
};

struct PorkchopRange {
    double firstDeparture, lastDeparture, shortestFlight, longestFlight;
    /// The step of both. 0 chooses a round one that gives 100 to 250 along the longer side.
    double every = 0;
};
/// One synodic period from `start`, and flights on both sides of Hohmann's.
PorkchopRange nextWindow(const Scenario& scenario, const Route& route, double start);

/// The velocities at infinity of the arc with the least C3. Nothing if there is no arc.
std::optional<LambertProblem::Arc> cheapestArc(const Motion& origin, const Motion& destination, double flight,
                                               double mu, int revolutions);

/// What each transfer costs, by Lambert's problem.
struct Porkchop {
    std::vector<double> departures, flights;
    /// One column for each departure, and NaN where there is no arc.
    Eigen::MatrixXd c3, arrivalSpeed;

    struct Cell {
        Index departure, flight;
    };
    /// That with the least C3. Throws if there is none.
    Cell cheapest() const;
};
Porkchop porkchop(Ephemeris& ephemeris, const Route& route, PorkchopRange range);

} // namespace orrery
