#include "core/nbody/integrators/taylor_kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nbody/integrators/taylor_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/compute/simd-inl.h"

// Automatic differentiation of Newton's law (Jorba and Zou 2005), with one pair of bodies in each lane.

HWY_BEFORE_NAMESPACE();
namespace orrery::HWY_NAMESPACE {

/// The series of one vector of pairs: the separation, its square, and the inverse cube of its length.
struct PairSeries {
    Pack3 apart[highestTaylorOrder + 1];
    Pack square[highestTaylorOrder + 1], cube[highestTaylorOrder + 1];
    Pack inverseSquare;
};

/// The weights of the recurrence for a power of -3/2.
constexpr auto powerWeights = [] {
    std::array<std::array<double, highestTaylorOrder>, highestTaylorOrder> weights{};
    for (int k = 1; k < highestTaylorOrder; ++k)
        for (int j = 0; j < k; ++j)
            weights[k][j] = (-1.5 * (k - j) - j) / k;
    return weights;
}();

/// Coefficient k of the separation over its length cubed. The newest terms come last in each sum, as they are the ones
/// to be waited for.
HWY_INLINE Pack3 pullCoefficient(PairSeries& pair, int k, double softening2) {
    const Pack3* apart = pair.apart;
    if (k == 0) {
        pair.square[0] = norm2Plus(apart[0], all(softening2));
        pair.inverseSquare = all(1) / pair.square[0];
        pair.cube[0] = pair.inverseSquare / hn::Sqrt(pair.square[0]);
        return pair.cube[0] * apart[0];
    }
    Pack3 half = zero3(), pull = zero3();
    for (int j = (k - 1) / 2; j >= 0; --j)
        half = {MulAdd(apart[j].x, apart[k - j].x, half.x), MulAdd(apart[j].y, apart[k - j].y, half.y),
                MulAdd(apart[j].z, apart[k - j].z, half.z)};
    pair.square[k] = MulAdd(all(2), half.x + half.y + half.z, k % 2 == 0 ? dot(apart[k / 2], apart[k / 2]) : all(0));

    Pack power = all(0);
    for (int j = 1; j < k; ++j) {
        power = MulAdd(all(powerWeights[k][j]) * pair.square[k - j], pair.cube[j], power);
        pull = addScaled(pull, pair.cube[j], apart[k - j]);
    }
    pair.cube[k] = MulAdd(all(-1.5) * pair.cube[0], pair.square[k], power) * pair.inverseSquare;
    return addScaled(addScaled(pull, pair.cube[0], apart[k]), pair.cube[k], apart[0]);
}

HWY_INLINE Columns coefficientAt(double* coefficients, std::ptrdiff_t stride, int k) {
    return {coefficients + 3 * k * stride, coefficients + (3 * k + 1) * stride, coefficients + (3 * k + 2) * stride};
}

/// One vector of the differences between each pair's two bodies.
template <bool Dense>
HWY_INLINE Pack3 differences(const TaylorPairs& pairs, ConstColumns of, std::ptrdiff_t from) {
    if constexpr (Dense) {
        Pack3 sum = zero3(); // exact, but for the one subtraction
        for (std::ptrdiff_t i = 0; i < pairs.bodies; ++i)
            sum = addScaled(sum, load(pairs.toPairs + i * padded(pairs.count) + from), all3(of, i));
        return sum;
    } else {
        double values[3][lanes];
        for (std::ptrdiff_t lane = 0; lane < lanes; ++lane) {
            const auto i = pairs.first[from + lane], j = pairs.second[from + lane];
            values[0][lane] = of.x[j] - of.x[i];
            values[1][lane] = of.y[j] - of.y[i];
            values[2][lane] = of.z[j] - of.z[i];
        }
        return load3({values[0], values[1], values[2]}, 0);
    }
}

/// Sets each body's sum of its pairs' pulls, times `factor`.
template <bool Dense>
HWY_INLINE void sumOverPairs(const TaylorPairs& pairs, ConstColumns pull, double factor, Columns sum) {
    const auto stride = padded(pairs.bodies);
    for (std::ptrdiff_t i = 0; i < pairs.bodies; i += lanes) {
        Pack3 total = zero3();
        for (std::ptrdiff_t p = 0; Dense && p < pairs.count; ++p)
            total = addScaled(total, load(pairs.toBodies + p * stride + i), all3(pull, p));
        store3(all(factor) * total, sum, i);
    }
    for (std::ptrdiff_t p = 0; !Dense && p < pairs.count; ++p) {
        const auto i = pairs.first[p], j = pairs.second[p];
        const double onFirst = factor * pairs.gm[j], onSecond = factor * pairs.gm[i], x = pull.x[p], y = pull.y[p],
                     z = pull.z[p];
        sum.x[i] += onFirst * x, sum.y[i] += onFirst * y, sum.z[i] += onFirst * z;
        sum.x[j] -= onSecond * x, sum.y[j] -= onSecond * y, sum.z[j] -= onSecond * z;
    }
}

template <bool Dense>
HWY_INLINE double expandWith(const TaylorPairs pairs, const TaylorSeries series, double* scratch, double& beforeLast) {
    const auto stride = padded(pairs.bodies), width = padded(pairs.count), packs = (pairs.count + lanes - 1) / lanes;
    scratch += widestLanes - reinterpret_cast<std::uintptr_t>(scratch) / sizeof(double) % widestLanes;
    const Columns pull{scratch, scratch + width, scratch + 2 * width};
    auto* byPack = reinterpret_cast<PairSeries*>(scratch + 3 * width);
    const auto coefficient = [&](int k) HWY_ATTR { return coefficientAt(series.coefficients, stride, k); };

    for (std::ptrdiff_t p = 0; p < packs; ++p) {
        byPack[p].apart[0] =
            differences<Dense>(pairs, coefficient(0), p * lanes) +
            differences<Dense>(pairs, {series.lost, series.lost + stride, series.lost + 2 * stride}, p * lanes);
        byPack[p].apart[1] = differences<Dense>(pairs, coefficient(1), p * lanes);
    }
    static constexpr auto integration = [] {
        std::array<double, highestTaylorOrder> factors{};
        for (int k = 0; k < highestTaylorOrder; ++k)
            factors[k] = 1.0 / ((k + 1) * (k + 2));
        return factors;
    }();
    for (int k = 0; k + 2 <= series.order; ++k) {
        for (std::ptrdiff_t p = 0; p < packs; ++p)
            store3(pullCoefficient(byPack[p], k, pairs.softening2), pull, p * lanes);
        const double factor = series.scale * series.scale * integration[k];
        const Columns next = coefficient(k + 2);
        sumOverPairs<Dense>(pairs, pull, factor, next);
        for (std::ptrdiff_t i = 0; series.forcing && k < forcingTerms && i < 3 * stride; i += lanes)
            store(MulAdd(all(factor), load(series.forcing + 3 * k * stride + i), load(next.x + i)), next.x + i);
        for (std::ptrdiff_t p = 0; p < packs; ++p)
            byPack[p].apart[k + 2] = differences<Dense>(pairs, next, p * lanes);
    }

    Pack last = all(0), before = all(0), check = all(0);
    for (std::ptrdiff_t p = 0; p < packs; ++p) {
        const auto size = [&](int k) HWY_ATTR {
            return dot(byPack[p].apart[k], byPack[p].apart[k]) * byPack[p].inverseSquare;
        };
        last = hn::Max(last, size(series.order));
        before = hn::Max(before, size(series.order - 1));
        check = check + size(series.order); // Max would hide a NaN
    }
    beforeLast = hn::GetLane(hn::MaxOfLanes(tag, before));
    return hn::GetLane(hn::MaxOfLanes(tag, last)) + 0 * total(check);
}

double expandKernel(const TaylorPairs& pairs, const TaylorSeries& series, double* scratch, double& beforeLast) {
    return pairs.bodies <= mostDenseBodies ? expandWith<true>(pairs, series, scratch, beforeLast)
                                           : expandWith<false>(pairs, series, scratch, beforeLast);
}

void sumKernel(const TaylorSeries& series, std::ptrdiff_t bodies, double s, double* position, double* velocity) {
    const auto stride = padded(bodies);
    for (std::ptrdiff_t i = 0; i < bodies; i += lanes) {
        Pack3 value = zero3(), slope = zero3();
        for (int k = series.order; k >= 2; --k) {
            const Pack3 term = load3(coefficientAt(series.coefficients, stride, k), i);
            value = addScaled(term, all(s), value);
            slope = addScaled(all(k) * term, all(s), slope);
        }
        store3(all(s * s) * value, coefficientAt(position, stride, 0), i);
        store3(all(s / series.scale) * slope, coefficientAt(velocity, stride, 0), i);
    }
}

} // namespace orrery::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace orrery {

HWY_EXPORT(expandKernel);
HWY_EXPORT(sumKernel);

double expandGravity(const TaylorPairs& pairs, const TaylorSeries& series, double* scratch, double& beforeLast) {
    return HWY_DYNAMIC_DISPATCH(expandKernel)(pairs, series, scratch, beforeLast);
}

void sumSeries(const TaylorSeries& series, std::ptrdiff_t bodies, double s, double* position, double* velocity) {
    HWY_DYNAMIC_DISPATCH(sumKernel)(series, bodies, s, position, velocity);
}

} // namespace orrery
#endif
