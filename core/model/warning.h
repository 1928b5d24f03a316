#pragma once

#include <array>
#include <string>

namespace orrery {

/// A reason to distrust a run. `describeWarning` makes a sentence of it. Saved runs hold a kind by its number, so a new
/// kind goes last.
struct Warning {
    enum class Kind {
        sentence,    ///< one that an earlier release saved, in `a`
        longStep,    ///< figures: the step, and the longest that is safe
        quickPass,   ///< figure: the share of the speed of `a` that the step may have missed outright
        missedGoal,  ///< figure: the error in one orbit
        lostBody,    ///< figure: how many others are lost
        lostPaths,   ///< in a crowd, whose statistics still hold
        energyDrift, ///< figure: the limit that was passed
        masslessCollisions,
        masslessApproaches, ///< figure: the most bodies without mass that are searched
        unsoftenedCrowd,
        shortenedStep,   ///< figures: the step that was asked for, and the one taken
        coarsePositions, ///< figure: their rounding as a share of the pair's distance
        cancelledBurn,   ///< figure: the burn's number
        belowGround,
        strongField,
        unlistedBounces, ///< figure: the most bodies whose bounces are listed
        last = unlistedBounces
    };

    Kind kind = Kind::sentence;
    double time = 0;
    /// The bodies, as they were named then.
    std::string a, b;
    std::array<double, 2> figures{};
};

} // namespace orrery
