#pragma once

#include "core/base/error.h"
#include "core/model/scenario.h"

// The built-in solar system, as the setting for real bodies.

namespace orrery {

/// The scenario run to a date, with an error that is far below that of the forces. Those are the less true the farther
/// a date is from `home`, so under `auto` the tolerance loosens with that span, and a trip of centuries stays quick.
Scenario advancedClosely(Scenario scenario, double date, double home, const Progress& progress);
/// The scenario run to a date, with that date as its epoch, unless a burn or a force counts time from the old one.
Scenario startedAt(const Scenario& scenario, double date, const Progress& progress);
/// The Sun, the planets, the Moon and Pluto at a date, about their barycentre.
Scenario solarSystemAt(double date, const Units& units, const Progress& progress);

/// Adds those of them that the scenario lacks, at its date, and placed from the bodies that it has.
void addSolarSystem(Scenario& scenario, const Progress& progress);

/// The barycentre of a body and all that orbit it. For the heaviest body, that is everything.
Motion barycentreOfSystem(const BodyList& bodies, Index row);

/// The planet's mass less the moon's. If that is close to `alone`, the planet's own known mass, it gives `alone`. This
/// matters for Pluto, where the ephemerides' masses differ by enough to change Charon's period by half an hour.
inline double massWithoutMoon(double planet, double alone, double moon) {
    return std::abs(planet - moon - alone) < 0.02 * moon ? alone : planet - moon;
}

/// JPL's ephemerides give a planet the mass and the barycentre of its whole system. If the mass of the moon in `row` is
/// still counted in its planet's, this takes it out, and moves the planet so that the system keeps its orbit.
void splitOffMoon(Scenario& scenario, Index row, bool fromBarycentre);

} // namespace orrery
