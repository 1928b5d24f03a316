#include "core/sky/search.h"

#include "core/base/roots.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

using Sample = FunctionPoint;

/// Shows `visit` each three samples in a row, from a step before the span to a step after it.
void scanThrough(const TimeFunction& function, double from, double to, const TimeFunction& stepAt,
                 const std::function<void(Sample, Sample, Sample)>& visit) {
    const auto at = [&](double time) { return Sample{time, function(time)}; };
    const double shortest = std::max(1e-9 * (to - from), 1e-14 * std::max(std::abs(from), std::abs(to)));
    const auto step = [&](double time) { return std::max(shortest, std::fmin(stepAt(time), (to - from) / 2)); };
    for (Sample before = at(from - step(from)), middle = at(from); before.at < to;) {
        const Sample after = at(middle.at + step(middle.at));
        visit(before, middle, after);
        before = middle;
        middle = after;
    }
}

/// The function must have opposite signs at the two ends.
double rootBetween(const TimeFunction& function, double from, double to) {
    const double first = function(from), sign = first < 0 ? -1 : 1;
    const auto falling = [&](double time) { return sign * function(time); };
    return first == 0 ? from
                      : findZero(falling, {from, sign * first}, {to, falling(to)},
                                 1e-9 * std::abs(to - from) + 1e-15 * std::abs(to));
}

} // namespace

/// Golden sections, and then a parabola, which sees through the rounding that a flat minimum has.
double leastBetween(const TimeFunction& function, double from, double to) {
    constexpr double golden = 0.3819660112501051;
    const auto at = [&](double time) { return Sample{time, function(time)}; };
    Sample best = at(std::lerp(from, to, golden));
    for (int round = 0; round < 22; ++round) {
        const Sample next = at(std::lerp(best.at, to - best.at > best.at - from ? to : from, golden));
        const double worse = next.value < best.value ? best.at : next.at;
        best = next.value < best.value ? next : best;
        (worse < best.at ? from : to) = worse;
    }
    const double reach = to - from, left = function(best.at - reach), right = function(best.at + reach);
    const double shift = reach * (left - right) / (2 * (left + right - 2 * best.value));
    return std::abs(shift) < reach ? best.at + shift : best.at;
}

double rootBeyond(const TimeFunction& function, double start, double step) {
    for (int round = 0; round < 1000; ++round, start += step)
        if (const double value = function(start + step); !(value < 0))
            return std::isnan(value) ? NAN : rootBetween(function, start, start + step);
    return NAN;
}

std::vector<Crossing> crossingsIn(const TimeFunction& function, double from, double to, const TimeFunction& stepAt) {
    std::vector<Crossing> found;
    const auto add = [&](double start, double end, bool rising) {
        if (const double time = rootBetween(function, start, end); from <= time && time < to)
            found.push_back({time, rising});
    };
    scanThrough(function, from, to, stepAt, [&](Sample before, Sample middle, Sample after) {
        if (std::isnan(middle.value + after.value))
            return;
        const double sign = middle.value < 0 ? -1 : 1;
        if ((middle.value < 0) != (after.value < 0))
            return add(middle.at, after.at, sign < 0);
        // It may touch zero and turn back between the samples.
        const double fall = sign * (before.value - middle.value), rise = sign * (after.value - middle.value);
        if (!(fall > 0 && rise >= 0 && sign * middle.value < fall + rise))
            return;
        const double turn = leastBetween([&](double time) { return sign * function(time); }, before.at, after.at);
        if (sign * function(turn) < 0) {
            add(before.at, turn, sign < 0);
            add(turn, after.at, sign > 0);
        }
    });
    return found;
}

std::vector<Dip> dipsIn(const TimeFunction& function, double from, double to, const TimeFunction& stepAt) {
    std::vector<Dip> dips;
    scanThrough(function, from, to, stepAt, [&](Sample before, Sample middle, Sample after) {
        if (before.value > middle.value && middle.value <= after.value)
            dips.push_back({before.at, middle.at, after.at});
    });
    return dips;
}

} // namespace orrery
