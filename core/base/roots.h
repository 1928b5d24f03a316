#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace orrery {

/// A point, and a function's value there.
struct FunctionPoint {
    double at, value;
};

/// Where `f` falls through zero, between a point where it is positive and one where it is not. The result is just past
/// the zero, so that a search which starts there does not find it again. Chandrupatla's method (1997) interpolates
/// where that is safe and bisects elsewhere, so `f` may also jump.
template <class Function>
double findZero(const Function& f, FunctionPoint before, FunctionPoint after, double tolerance) {
    FunctionPoint newest = before, opposite = after;
    double share = before.value / (before.value - after.value);
    for (int round = 0; round < 200 && std::abs(opposite.at - newest.at) > tolerance; ++round) {
        const double least = tolerance / 2 / std::abs(opposite.at - newest.at);
        const double at =
            std::lerp(newest.at, opposite.at, std::isnan(share) ? 0.5 : std::clamp(share, least, 1 - least));
        const FunctionPoint next{at, f(at)};
        FunctionPoint dropped = newest;
        if ((next.value > 0) != (newest.value > 0))
            std::swap(dropped, opposite);
        newest = next;

        const double a = newest.value, b = opposite.value, c = dropped.value;
        const double xi = (newest.at - opposite.at) / (dropped.at - opposite.at), phi = (a - b) / (c - b);
        share = phi * phi < xi && (1 - phi) * (1 - phi) < 1 - xi
                    ? a / (b - a) * c / (b - c) +
                          (dropped.at - newest.at) / (opposite.at - newest.at) * a / (c - a) * b / (c - b)
                    : 0.5;
    }
    return newest.value > 0 ? opposite.at : newest.at;
}

template <class Function>
double findZero(const Function& f, double before, double after, double tolerance) {
    const double first = f(before);
    return first > 0 ? findZero(f, {before, first}, {after, f(after)}, tolerance) : before;
}

/// Like `findZero`, but searches outward from a guess in [0, 1], first by `width` and then by growing steps. It goes up
/// if `f` is positive at the guess, and otherwise down. None if it reaches the end without finding a zero.
template <class Function>
std::optional<double> findZeroNear(const Function& f, double guess, double width, double tolerance) {
    FunctionPoint near{guess, f(guess)};
    const bool isEarly = near.value > 0;
    for (; std::isfinite(near.value) && near.at != (isEarly ? 1 : 0); width *= 8) {
        const double at = std::clamp(near.at + (isEarly ? width : -width), 0.0, 1.0);
        const FunctionPoint far{at, f(at)};
        if (std::isfinite(far.value) && (far.value > 0) != isEarly)
            return isEarly ? findZero(f, near, far, tolerance) : findZero(f, far, near, tolerance);
        near = far;
    }
    return std::nullopt;
}

} // namespace orrery
