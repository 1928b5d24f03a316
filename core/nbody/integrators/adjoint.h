#pragma once

#include "core/nbody/integrators/jacobi.h"

namespace orrery {

/// So many steps of one size.
struct EqualSteps {
    double step;
    std::int64_t count;
};

/// The derivatives of one number by each of a system's variations, at a cost that does not grow with their count. It
/// goes once backward through the steps, with the adjoint of their tangent map (Griewank and Walther 2008).
///
/// `start` has the layers of the variations, and `end` is where the legs of Kepler splitting by `scheme` have led. The
/// number depends on the state after each leg, in a way that no shift of all bodies changes. `slopes` has its
/// derivatives by those states. There is no result if there are terms or test particles, or if a drift cannot be
/// undone.
std::optional<Scalars> gradientByAdjoint(const System& varied, const State& start, const Scheme& scheme,
                                         std::span<const EqualSteps> legs, const State& end,
                                         std::span<const State> slopes);

} // namespace orrery
