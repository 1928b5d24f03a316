#pragma once

#include "core/compute/columns.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

// Separate systems side by side, one to a vector lane, each with a variation of its state. No lane's result depends on
// what the other lanes hold.

namespace orrery {

/// One number for each system.
struct alignas(64) Lanes : std::array<double, widestLanes> {};

/// Where each vector of a body begins.
namespace part {
inline constexpr int position = 0, velocity = 3, positionChange = 6, velocityChange = 9, end = 12;
} // namespace part

using LaneBody = std::array<Lanes, part::end>;
using LaneState = std::vector<LaneBody>;

/// Systems of one shape. The bodies with mass come first, in the order of the Jacobi chain.
struct LaneSystems {
    /// Those from `major` up to `massive` do not pull each other.
    std::ptrdiff_t count = 0, major = 0, massive = 0;
    /// The first bodies share one variation. Each of the rest has its own, which moves no other body.
    std::ptrdiff_t coupled = 0;
    /// Lanes from here on are left alone.
    std::ptrdiff_t width = 0;
    bool varied = false;
    std::vector<Lanes> gm, radius;
    /// G times the mass that a body's Jacobi orbit is about, its own included, and its own share of that.
    std::vector<Lanes> mu, share;
    /// The last body of the chain that lies within a test particle's orbit.
    std::vector<Lanes> depth;
    Lanes softening{};
    /// If set, adds the other forces to the velocity parts of `rates`, in the lanes where `step` is not 0.
    std::function<void(const Lanes& time, const Lanes& step, const LaneState& inertial, LaneState& rates)> terms;
};

void convertToJacobi(const LaneSystems& systems, const LaneState& inertial, LaneState& jacobi);
void convertToInertial(const LaneSystems& systems, const LaneState& jacobi, LaneState& inertial);

/// A Wisdom-Holman run. Each lane takes `whole` steps, then one of `rest`, then none.
struct LaneSplitting {
    std::span<const double> drifts, kicks;
    Lanes start{}, step{}, whole{}, rest{};
    /// A step's last drift waits, to be joined to the first of the next.
    Lanes owed{};
    /// With `watched`, `alarm` becomes 1 before two bodies could touch or pass too quickly for the step, or one
    /// could pass the distance `escape`.
    bool watched = false;
    Lanes escape{}, alarm{};
    LaneState inertial, rates;
};

/// Takes the steps with these numbers.
void advanceSplitting(const LaneSystems& systems, LaneSplitting& run, LaneState& jacobi, Rows steps);

/// The result of one trial step, and room for the work.
struct LaneExtrapolation {
    static constexpr int order = 14;

    explicit LaneExtrapolation(std::size_t count)
        : change(count), error(count), first(count), rates(count), trial(count), older(count), newer(count) {}

    LaneState change, error;
    LaneState first, rates, trial, older, newer;
};

/// Gragg's midpoint rule, extrapolated to a step of zero (Bulirsch and Stoer 1966). Each lane has its own `step`.
void extrapolateStep(const LaneSystems& systems, const LaneState& inertial, const Lanes& time, const Lanes& step,
                     LaneExtrapolation& work);

} // namespace orrery
