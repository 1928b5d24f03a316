#pragma once

#include "core/nbody/forces/force_model.h"

namespace orrery {

/// A time, and the body that sets it. The body is -1 where nothing limits the time.
struct Limit {
    double time = std::numeric_limits<double>::infinity();
    Index body = -1;

    void tighten(double candidate, Index by) {
        if (candidate > 0 && candidate < time)
            *this = {candidate, by};
    }
};

/// The shortest time in which any body's motion turns by a radian, now or at its next periapsis. In a crowd it is
/// estimated from a sample.
Limit dynamicalTime(const System& system, const State& state);

/// The same for Kepler splitting about the heaviest body. A moon counts for more, as it moves by kicks alone.
Limit keplerTime(const System& system, const State& state);

/// The steps of the hierarchical method: for the planets, and for the moons of one planet. With `forNow`, a periapsis
/// that is more than twenty steps away does not count.
Limit outerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, bool forNow = false);
Limit innerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index planet);

/// The tide of the next body up on a moon at its farthest, as a share of its planet's pull.
double tideOn(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index moon);
/// The hybrid method hands quick passes over, so only the size of the orbits or of the cluster limits it.
Limit hybridTime(const System& system, const State& state);

/// A body's motion about its partner, by which its errors are scaled.
struct OrbitScale {
    Index partner;
    double mu, size, speed;
    /// The share of `size` by which rounding alone moves it.
    double noise;
};

OrbitScale orbitScaleOf(const ForceModel& forces, const State& state, Index body);

/// The fastest motion in a system, and whose it is.
struct FastestMotion {
    /// Radians in unit time, averaged over an orbit as an adaptive method would feel it.
    double rate = 0;
    /// The shortest period of any bound pair.
    double period = std::numeric_limits<double>::infinity();
    Index body = -1, partner = -1;
};

FastestMotion fastestMotionOf(const ForceModel& forces, const State& state);

/// The two bodies that are nearest to falling into each other, for naming a singularity.
std::pair<Index, Index> tightestPair(const ForceModel& forces, const State& state);

} // namespace orrery
