#pragma once

#include "core/run/snapshot.h"

namespace orrery {

/// The body's own axes at a moment: turning about its pole, or facing its host.
Mat3 orientationOf(const Snapshot& snapshot, Index row, Index host);
/// East, north and up as columns, in a body's own axes. Angles are degrees.
Mat3 horizonAxes(double latitude, double longitude);

/// Two bodies that line up in the sky of a third.
struct AlignmentQuery {
    BodyId observer, nearer, farther;
    /// The nearer must cover some of the farther, seen from somewhere on the observer.
    bool eclipse;
};

/// Geometric: light takes no time.
struct Alignment {
    double time;
    /// In degrees, seen from the observer's centre.
    double separation;
    /// The place on the observer from which the two are closest.
    double latitude, longitude;
};

/// The next least separation that is an eclipse, or else that is under 15 degrees. Throws if there is none in some
/// hundreds of turns of the faster body.
Alignment nextAlignment(const Scenario& scenario, const AlignmentQuery& query, const Progress& progress = {});

} // namespace orrery
