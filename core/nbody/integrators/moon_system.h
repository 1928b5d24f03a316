#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// A planet and its satellites as a Wisdom-Holman system of their own, in which all the mass inside the planet's orbit
/// is one distant body, the sun. Immutable.
class MoonSystem {
public:
    /// How often the inner steps apply the terms, apart from a quadrupole of the planet, which is in every kick.
    enum Sampling { leftToOuterKicks, twiceInAStep, atEveryKick };

    MoonSystem(Index planet, const std::vector<Index>& satellites, const Hierarchy& hierarchy,
               const JacobiFrame& wholeFrame, const ForceModel& wholeForces);

    Index planet() const { return m_bodies.front(); }
    /// The system's rows of the planet and its satellites, with one of them twice.
    const std::vector<Index>& bodies() const { return m_bodies; }
    /// Its own orbits, from those of the whole system, and back again.
    State take(const JacobiFrame& wholeFrame, const State& wholeOrbits) const;
    void put(const State& orbits, const JacobiFrame& wholeFrame, State& wholeOrbits) const;

    /// What the terms need if the outer kicks come `outerStep` apart. A moment's origin is the whole barycentre.
    Sampling samplingFor(const State& orbits, const Moment& moment, double outerStep) const;
    /// G times the mass of its sun.
    double sunGm() const { return m_gravity.gm[m_sun]; }
    /// `tide` is that of all else outside the system: a moon at r from the planet gains the acceleration `tide` r.
    void advance(State& orbits, Sampling sampling, const Mat3& tide, const Moment& start, double step,
                 std::int64_t count, TermSums& sums) const;
    /// Writes the acceleration that `advance` gives into the whole frame's slots, and takes its `rates` away.
    void writeApplied(const JacobiFrame& wholeFrame, const State& wholeOrbits, const State& inertial, Sampling sampling,
                      const Mat3& tide, const Moment& moment, Vectors& applied, TermSums& rates) const;
    /// About the nanoseconds of one inner step.
    double stepCost(Sampling sampling) const;

private:
    /// The sun's orbit about the planet is the planet's about the sun, reversed.
    double sign(Index local) const { return local == m_sun ? -1 : 1; }
    /// Arrays that are kept from one kick to the next, to spare their allocation.
    struct Workspace {
        State barycentre, local, ordered;
        Vectors pull, others;
        TermSums rates;
    };
    /// Leaves the rates of the sums in `work`.
    Vectors termsOnSlots(const State& orbits, const Moment& moment, Workspace& work) const;
    void kickByTerms(State& orbits, const Moment& moment, double duration, TermSums& sums, Workspace& work) const;

    std::vector<Index> m_bodies; // the system's row for each local one; the planet's again for the sun
    Index m_sun;
    ForceModel m_gravity;         // by local row
    ForceModel m_terms;           // among the same bodies, with the real central one, in the system's order
    std::vector<Index> m_localOf; // for each row of `m_terms`, in every layer
    std::shared_ptr<const JacobiFrame> m_frame;
};

} // namespace orrery
