#pragma once

#include "core/nbody/integrators/hierarchy.h"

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

/// The steps of the hierarchical method: for the planets, and for the moons of one planet.
Limit outerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state);
Limit innerStep(const Hierarchy& hierarchy, const ForceModel& forces, const State& state, Index planet);

/// Whether every body keeps to a nearly Keplerian orbit for the time `horizon`, with no encounter too quick for `step`.
bool isOrderly(const System& system, const State& state, double step, double horizon);

/// A body whose periapsis is within 50 GM/c² of its host, where first-order relativity fails; -1 if there is none.
Index bodyInStrongField(const System& system, const State& state);

/// The two bodies that are nearest to falling into each other, for naming a singularity.
std::pair<Index, Index> tightestPair(const ForceModel& forces, const State& state);

} // namespace orrery
