#include "core/sky/search.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

struct Sample {
    double time, value;
};

/// Shows `visit` each three samples in a row, from a step before the span to a step after it.
void scanThrough(const TimeFunction& function, double from, double to, const TimeFunction& stepAt,
                 const std::function<void(Sample, Sample, Sample)>& visit) {
    const auto at = [&](double time) { return Sample{time, function(time)}; };
    const double shortest = std::max(1e-9 * (to - from), 1e-14 * std::max(std::abs(from), std::abs(to)));
    const auto step = [&](double time) { return std::max(shortest, std::fmin(stepAt(time), (to - from) / 2)); };
    for (Sample before = at(from - step(from)), middle = at(from); before.time < to;) {
        const Sample after = at(middle.time + step(middle.time));
        visit(before, middle, after);
        before = middle;
        middle = after;
    }
}

} // namespace

/// The Illinois form of false position.
double rootBetween(const TimeFunction& function, double from, double to) {
    const double tolerance = 1e-9 * std::abs(to - from) + 1e-15 * std::abs(to);
    Sample kept{from, function(from)}, last{to, function(to)};
    for (int round = 0; round < 100 && last.value != 0 && std::abs(last.time - kept.time) > tolerance; ++round) {
        const double time = last.time - last.value * (last.time - kept.time) / (last.value - kept.value);
        const Sample next{time, function(time)};
        if ((next.value < 0) != (last.value < 0))
            kept = last;
        else
            kept.value /= 2;
        last = next;
    }
    return last.time;
}

/// Golden sections, and then a parabola, which sees through the rounding that a flat minimum has.
double leastBetween(const TimeFunction& function, double from, double to) {
    constexpr double golden = 0.3819660112501051;
    const auto at = [&](double time) { return Sample{time, function(time)}; };
    Sample best = at(std::lerp(from, to, golden));
    for (int round = 0; round < 22; ++round) {
        const Sample next = at(std::lerp(best.time, to - best.time > best.time - from ? to : from, golden));
        const double worse = next.value < best.value ? best.time : next.time;
        best = next.value < best.value ? next : best;
        (worse < best.time ? from : to) = worse;
    }
    const double reach = to - from, left = function(best.time - reach), right = function(best.time + reach);
    const double shift = reach * (left - right) / (2 * (left + right - 2 * best.value));
    return std::abs(shift) < reach ? best.time + shift : best.time;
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
            return add(middle.time, after.time, sign < 0);
        // It may touch zero and turn back between the samples.
        const double fall = sign * (before.value - middle.value), rise = sign * (after.value - middle.value);
        if (!(fall > 0 && rise >= 0 && sign * middle.value < fall + rise))
            return;
        const double turn = leastBetween([&](double time) { return sign * function(time); }, before.time, after.time);
        if (sign * function(turn) < 0) {
            add(before.time, turn, sign < 0);
            add(turn, after.time, sign > 0);
        }
    });
    return found;
}

std::vector<Dip> dipsIn(const TimeFunction& function, double from, double to, const TimeFunction& stepAt) {
    std::vector<Dip> dips;
    scanThrough(function, from, to, stepAt, [&](Sample before, Sample middle, Sample after) {
        if (before.value > middle.value && middle.value <= after.value)
            dips.push_back({before.time, middle.time, after.time});
    });
    return dips;
}

} // namespace orrery
