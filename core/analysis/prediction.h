#pragma once

#include "core/analysis/trails.h"
#include "core/base/error.h"
#include "core/orbits/hyperbola.h"

namespace orrery {

/// Where a body will go, relative to its focus, in about one orbit or in a twentieth of a second of computing.
std::vector<Vec3> predictPath(Scenario scenario, Index row);

/// The directions of a burn as columns: prograde, radial and normal.
Mat3 burnAxes(const Motion& aboutParent);
/// The sum of a body's burns.
double totalDeltaV(const std::vector<Burn>& burns, std::string_view body);

/// A body's path through its coming burns, and an orbit beyond the last.
struct Forecast {
    struct Point {
        double time;
        Vec3 position;
    };
    struct Manoeuvre : Point {
        Index burn; // in the scenario's list
        Mat3 axes;
        /// About the parent, just before the burn.
        double speed;
    };
    struct Approach : Point {
        Vec3 destination;
        double distance, speed;
    };

    BodyId body = 0;
    /// Positions are in the view's frame, except that until `leavesAt` they are measured from this planet.
    BodyId centre = 0;
    double leavesAt = INFINITY;
    std::vector<Point> path;
    std::vector<Manoeuvre> manoeuvres;
    /// To `view.destination`.
    std::optional<Approach> approach;
    /// The least and greatest distance from the parent after the last burn. An open orbit has no greatest.
    double periapsis = 0, apoapsis = 0;
    /// An open path past a planet or a moon.
    struct Pass {
        BodyId body;
        Hyperbola path;
    };
    /// The hyperbola after the last burn that escapes a planet or moon, and the one that approaches the destination.
    std::optional<Pass> escape, arrival;
    /// Why the path ends early, if it does.
    std::string failure;

    bool isNearCentre(const Point& point) const { return centre != 0 && point.time < leavesAt; }
};

/// Runs the scenario with its own method and forces, so that the path is the one that will be flown.
Forecast forecast(Scenario scenario, BodyId body, const ViewSettings& view, const Progress& progress = {});

} // namespace orrery
