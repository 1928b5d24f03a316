#pragma once

#include "core/nbody/integrators/registry.h"

namespace orrery {

/// How fast a plan loses accuracy. Errors are shares of a body's distance from the one that it moves about.
struct ErrorRate {
    /// In one orbit, for the body that is worst by this measure.
    double perOrbit = 0;
    /// The same without the worst tenth of a crowd of over fifty bodies.
    double ofMost = 0;
    Index body = -1;
    /// The steps that measuring it took.
    std::int64_t steps = 0;
};

/// Runs about an orbit of the fastest body twice on the side, the second time with half the step and a hundredth of the
/// tolerance, and compares. Of many test particles it takes a sample.
ErrorRate probe(const Plan& plan, const System& whole, const State& wholeState, double time);

} // namespace orrery
