#pragma once

#include "core/fitting/fit.h"
#include "core/fitting/signal_path.h"

namespace orrery {

/// Turns one system's states into transit times and radial velocities, stop by stop.
class SignalObserver {
public:
    struct Measurement : Signal {
        /// In the methods' order. For a velocity, the star is the body itself.
        Index row = 0, star = 0;
        Index instrumentNumber = -1;
        bool isLeftOut = false;
    };
    /// A model's figure for one observation, less the observed one.
    struct Reading {
        double excess = NAN;
        bool isMissed = false;
        /// Orbits from the nearest transit to the one that has the observation's number.
        double cycles = 0;
    };
    /// The derivatives of that excess, by the state and by the masses.
    struct Slopes {
        State state;
        Scalars gm;
    };

    /// `timescale` is that of `Stepping`. The observations and the bodies must outlive it.
    SignalObserver(const std::vector<Measurement>& observations, double timescale, const OrderedBodies& bodies);

    void read(const Stop& stop, const State& state);
    /// For an observation of the stop that was read last.
    Slopes slopesOf(Index place, const State& state) const;
    std::vector<FitResidual::Share> sharesOf(const Measurement& one, const State& state) const;

    /// One for each observation.
    std::vector<Reading> readings;

private:
    /// The latest transit of a planet whose transits are numbered.
    struct Count {
        Index star;
        double time = 0, period = 0, number = 0, offset = NAN;
    };

    void restartCount(Index row, Count& count) const;
    Reading transitOf(const Measurement& one, const Motion& relative, double mu, double cycles) const;

    const std::vector<Measurement>& m_observations;
    double m_timescale;
    const OrderedBodies& m_bodies;
    const Scalars& m_gm;
    Vec3 m_sight;
    std::map<Index, Count> m_counts;
    double m_since = NAN;
};

} // namespace orrery
