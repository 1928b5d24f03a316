#pragma once

#include "core/orbits/hyperbola.h"
#include "core/sky/porkchop.h"

namespace orrery {

struct TransferOptions {
    /// The height of the circular orbit that the craft leaves. By default, a twentieth of the radius.
    std::optional<double> parking;
    /// How near to the destination's centre it passes. By default, three of its radii.
    std::optional<double> pass;
    /// Adds a burn at that point, into a circular orbit.
    bool capture = false;
};

struct Transfer {
    /// It starts an orbit before the departure, and its last body is the craft.
    Scenario scenario;
    double departure, arrival;
    /// Lambert's figures, as on the map.
    double c3, arrivalSpeed;
    /// As flown.
    std::optional<Hyperbola> escape, approach;
    double departureBurn = 0, captureBurn = 0;
    /// From the aim, on the run of `scenario` itself.
    double miss = 0;
    int corrections = 0;
};

/// Starts from Lambert's arc, and corrects the burn by Newton's method, under all of the scenario's forces, until the
/// craft passes the destination at the time and distance asked. Throws if it cannot be brought there.
Transfer planTransfer(Ephemeris& ephemeris, const Route& route, double departure, double flight,
                      const TransferOptions& options = {}, const Progress& progress = {});

/// Lines on the burns, the escape, the approach and the miss.
Names describeFlight(const Transfer& transfer);
/// An open orbit in a planner's terms: C3, the speed at infinity and the periapsis.
std::string describeHyperbola(const Hyperbola& hyperbola, const Units& units);
std::string describeC3(double c3, const Units& units);

} // namespace orrery
