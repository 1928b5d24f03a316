#pragma once

#include <functional>
#include <vector>

// Finds where a function of time crosses zero or is least. A function may be NaN where it has no meaning.

namespace orrery {

using TimeFunction = std::function<double(double)>;

/// The function must fall and then rise between the two.
double leastBetween(const TimeFunction& function, double from, double to);
/// The first zero on the way from `start`, where the function is negative, by steps of `step`. NaN if there is none
/// within a thousand steps.
double rootBeyond(const TimeFunction& function, double start, double step);

struct Crossing {
    double time;
    bool rising;
};
/// `stepAt` must be short beside the time between two turning points. Two crossings within one step are still found.
std::vector<Crossing> crossingsIn(const TimeFunction& function, double from, double to, const TimeFunction& stepAt);

/// Three times, at the middle one of which the function is least.
struct Dip {
    double before, time, after;
};
/// The dips whose middle time is in [from, to), and perhaps one more at each end.
std::vector<Dip> dipsIn(const TimeFunction& function, double from, double to, const TimeFunction& stepAt);

} // namespace orrery
