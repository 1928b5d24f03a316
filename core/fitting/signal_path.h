#pragma once

#include "core/nbody/integrators/adjoint.h"
#include "core/run/ordered_bodies.h"

namespace orrery {

/// How a planetary system is taken through the times of its observations. The steps land on those times, and are the
/// same for nearby parameters, so the residuals are smooth functions of them.
struct Stepping {
    /// Kepler splitting takes steps of at most this size. Under IAS15 it only spaces the stops.
    double step = 0;
    bool isAdaptive = false;
    /// The time scale of the quickest orbit when the step was chosen. The step is halved for each halving of that.
    double timescale = 0;

    bool operator==(const Stepping&) const = default;
};

/// The times at which a run halts, leading away from its start to one side.
struct Stop {
    double time;
    /// The observations made then. A stop without any only keeps count of the orbits.
    std::vector<Index> observations = {};
};
/// Backward, and forward.
using Stops = std::array<std::vector<Stop>, 2>;

Stops stopsAt(const std::vector<double>& times, double start, double longestGap);

/// Integrates one system from stop to stop. With variations, its states also hold the layers of derivatives.
class SignalPath {
public:
    SignalPath(std::shared_ptr<const System> system, const State& start, double time, const Stepping& stepping);

    /// See `Stepper::requestLane`.
    void requestLane(double until, std::vector<LaneRequest>& requests);
    /// NaN if the run cannot get there.
    State advanceTo(double until);
    /// Those taken so far, and their scheme. It is null under IAS15.
    const std::vector<Leg>& legs() const { return m_legs; }
    const Scheme* scheme() const { return m_scheme; }

private:
    Leg legTo(double until) const;

    std::unique_ptr<Stepper> m_stepper;
    const Scheme* m_scheme;
    double m_time, m_step;
    bool m_isLost = false;
    std::vector<Leg> m_legs;
};

/// The nearest transit on the conic of a planet's motion about its star.
struct NearestTransit {
    /// The time until it, which is negative if it is past. NaN if there is none.
    double wait = NAN;
    double period = NAN;
    /// Between the centres, on the sky.
    double distance = NAN;
};
NearestTransit nearestTransit(const Motion& relative, double mu, const Vec3& sight);

} // namespace orrery
