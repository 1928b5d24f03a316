#pragma once

#include "core/orbits/elements.h"

namespace orrery {

// All points are offsets from the focus.

/// The osculating conic as a line of points; an open one ends at a few times the present distance.
std::vector<Vec3> osculatingPath(const Motion& relative, double mu);

struct Apsides {
    Vec3 periapsis;
    /// Only an ellipse has these.
    std::optional<Vec3> apoapsis, emptyFocus;
};
/// Nothing for a body that falls straight, or that nothing pulls.
std::optional<Apsides> apsidesOf(const Motion& relative, double mu);

/// What the line from the focus sweeps in one interval.
struct Sector {
    std::vector<Vec3> arc;
    /// Measured from the arc, and not taken from the law that it is there to show.
    double area = 0;
    bool holdsBody = false;
};
/// One period in `count` equal times, from periapsis. None for an open orbit.
std::vector<Sector> equalTimeSectors(const Motion& relative, double mu, int count);

/// The node and the argument of periapsis, in degrees.
struct OrbitAngles {
    double node = 0, peri = 0;
};
/// The same motion, with these angles where the orbit leaves them open: the node of an orbit in the xy plane, and the
/// periapsis of a circle. `orbit` is from `timedOrbitOf`.
Orbit withFreeAngles(Orbit orbit, const OrbitAngles& wanted);

/// The slow angle of the first-order resonance j+1 : j that lies nearest to the ratio of two periods.
struct Resonance {
    int j;
    /// (j+1) outer mean longitude - j inner mean longitude - longitude of the inner, and of the outer, periapsis.
    /// In degrees, from -90 to 270, so that a libration about 0 or 180 is not cut in two.
    double inner, outer;
};
std::optional<Resonance> resonanceOf(const Orbit& inner, const Orbit& outer);

} // namespace orrery
