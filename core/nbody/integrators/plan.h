#pragma once

#include "core/nbody/integrators/stepper.h"

namespace orrery {

struct Integrator;

/// What `auto` aims for: in one orbit, no body's position gains more error than this share of the orbit's size.
inline constexpr double accuracyGoal = 1e-8;
/// The fewest steps between two looks at the system. What `auto` chooses holds for at least so long.
inline constexpr std::int64_t leastReviewInterval = 16;

inline double goalOf(const IntegratorSettings& settings) {
    return settings.tolerance > 0 ? settings.tolerance : accuracyGoal;
}

/// A method and its step, settled for one system.
struct Plan {
    const Integrator* method = nullptr;
    double step = 0;
    double tolerance = 0;
    /// See `StepperSetup`.
    double refinement = 0;
    Index limitingBody = -1;

    // What `auto` knew when it chose, by which it later judges whether to choose again.
    /// The share of the method's usual step that the measured error allowed.
    double calibration = 1;
    /// Its expected cost over that of the cheapest candidate.
    double costRatio = 1;

    /// With a `coarsening`, the stepper is to be given steps that much longer.
    std::unique_ptr<Stepper> start(std::shared_ptr<const System> system, const State& state, double time,
                                   const Coarsening& coarsening = {}, const TermSums& sums = {}) const;
};

/// With a step or tolerance of 0 settled. Throws if the method cannot carry the system's forces.
Plan planFor(const Integrator& method, const IntegratorSettings& settings, const System& system, const State& state);

/// Whether the bodies stand for a smooth distribution, so that no one orbit is meant to be right: under the tree, or
/// with softening and over a thousand masses.
inline bool isCollisionless(const ForceModel& forces) {
    return forces.tree || (forces.softening > 0 && forces.massive > 1000);
}

/// A step of two digits, so that a tiny change to the system seldom changes it.
double roundedDown(double step);

} // namespace orrery
