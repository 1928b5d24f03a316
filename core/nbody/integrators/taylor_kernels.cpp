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

// A rounded constant would err in the same direction at every step, and the energy would drift. So the constants below
// are exact, or come in two parts.

/// The weights of the recurrence for a power of -3/2, times the order.
constexpr auto powerWeights = [] {
    std::array<std::array<double, highestTaylorOrder>, highestTaylorOrder> weights{};
    for (int k = 1; k < highestTaylorOrder; ++k)
        for (int j = 0; j < k; ++j)
            weights[k][j] = -1.5 * (k - j) - j;
    return weights;
}();

/// 1 / ((k + 1) (k + 2)), which turns a coefficient of the acceleration into one of the position.
constexpr auto integrationFactors = [] {
    std::array<std::array<double, 2>, highestTaylorOrder> factors{};
    for (int k = 0; k < highestTaylorOrder; ++k) {
        const long double factor = 1.0L / ((k + 1) * (k + 2));
        factors[k] = {static_cast<double>(factor), static_cast<double>(factor - static_cast<double>(factor))};
    }
    return factors;
}();

HWY_INLINE Pack3 integrated(const Pack3& acceleration, int k, double scale) {
    const auto [high, low] = integrationFactors[k];
    return addScaled(all(scale * scale * low) * acceleration, all(scale * scale * high), acceleration);
}

HWY_INLINE Pack3 addProducts(const Pack3& sum, const Pack3& a, const Pack3& b) {
    return {MulAdd(a.x, b.x, sum.x), MulAdd(a.y, b.y, sum.y), MulAdd(a.z, b.z, sum.z)};
}

struct TwoOrders {
    Pack3 even, odd;
};

/// Coefficients k and k + 1 of the separation over its length cubed, for an even k. Taken together they share their
/// loads. The newest terms come last in each sum, as they are the ones to be waited for.
HWY_INLINE TwoOrders pullCoefficients(PairSeries& pair, int k, double softening2) {
    const Pack3* apart = pair.apart;
    Pack* square = pair.square;
    Pack* cube = pair.cube;
    if (k == 0) {
        const Pack r2 = norm2Plus(apart[0], all(softening2)), inverse = inverseRoot(r2);
        square[0] = r2;
        square[1] = all(2) * dot(apart[0], apart[1]);
        pair.inverseSquare = all(1) / r2;
        cube[0] = pair.inverseSquare * inverse;
        cube[1] = all(-1.5) * cube[0] * square[1] * pair.inverseSquare;
        return {cube[0] * apart[0], addScaled(cube[0] * apart[1], cube[1], apart[0])};
    }

    const Pack3 middle = apart[k / 2];
    Pack3 upper = apart[k / 2 + 1];
    TwoOrders half{all(0.5) * addProducts(zero3(), middle, middle), addProducts(zero3(), middle, upper)};
    for (int j = k / 2 - 1; j >= 0; --j) {
        const Pack3 lower = apart[j];
        half.even = addProducts(half.even, lower, upper);
        upper = apart[k + 1 - j];
        half.odd = addProducts(half.odd, lower, upper);
    }
    square[k] = all(2) * (half.even.x + half.even.y + half.even.z);
    square[k + 1] = all(2) * (half.odd.x + half.odd.y + half.odd.z);

    TwoOrders pull{zero3(), zero3()};
    Pack evenPower = all(0), oddPower = all(0);
    upper = apart[1];
    for (int j = k - 1; j >= 1; --j) {
        const Pack factor = cube[j];
        evenPower = MulAdd(all(powerWeights[k][j]) * factor, square[k - j], evenPower);
        oddPower = MulAdd(all(powerWeights[k + 1][j]) * factor, square[k + 1 - j], oddPower);
        pull.even = addScaled(pull.even, factor, upper);
        upper = apart[k + 1 - j];
        pull.odd = addScaled(pull.odd, factor, upper);
    }
    const Pack even = MulAdd(all(-1.5 * k) * cube[0], square[k], evenPower) * (pair.inverseSquare / all(k));
    const Pack odd = MulAdd(all(powerWeights[k + 1][k]) * square[1], even,
                            MulAdd(all(-1.5 * (k + 1)) * cube[0], square[k + 1], oddPower)) *
                     (pair.inverseSquare / all(k + 1));
    cube[k] = even;
    cube[k + 1] = odd;
    return {addScaled(addScaled(pull.even, cube[0], upper), even, apart[0]),
            addScaled(addScaled(addScaled(pull.odd, cube[0], apart[k + 1]), even, apart[1]), odd, apart[0])};
}

HWY_INLINE Columns coefficientAt(double* coefficients, std::ptrdiff_t stride, int k) {
    return {coefficients + 3 * k * stride, coefficients + (3 * k + 1) * stride, coefficients + (3 * k + 2) * stride};
}

/// One vector of the differences between each pair's two bodies.
template <bool Dense>
HWY_INLINE Pack3 differences(const TaylorPairs& pairs, ConstColumns of, std::ptrdiff_t from) {
    if constexpr (Dense) {
        Pack3 sum = zero3(); // exact, but for the one subtraction
#pragma GCC unroll 4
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

HWY_INLINE void addPairPulls(const TaylorPairs& pairs, const double* gm, ConstColumns pull, Columns sum) {
    for (std::ptrdiff_t p = 0; p < pairs.count; ++p) {
        const auto i = pairs.first[p], j = pairs.second[p];
        const double onFirst = gm[j], onSecond = gm[i], x = pull.x[p], y = pull.y[p], z = pull.z[p];
        sum.x[i] += onFirst * x, sum.y[i] += onFirst * y, sum.z[i] += onFirst * z;
        sum.x[j] -= onSecond * x, sum.y[j] -= onSecond * y, sum.z[j] -= onSecond * z;
    }
}

/// Sets coefficient k + 2 of each body, from coefficient k of its pairs' pulls and of the forcing. With `Adds`, that
/// coefficient holds a further acceleration on entry.
template <bool Dense, bool Adds = false>
HWY_INLINE void integrateOrder(const TaylorPairs& pairs, const TaylorSeries& series, ConstColumns pull, int k) {
    const auto stride = padded(pairs.bodies);
    const Columns next = coefficientAt(series.coefficients, stride, k + 2);
    if constexpr (!Dense) {
        if constexpr (!Adds)
            std::fill_n(next.x, 3 * stride, 0);
        addPairPulls(pairs, pairs.gm, pull, next);
    }
    for (std::ptrdiff_t i = 0; i < pairs.bodies; i += lanes) {
        Pack3 total = Dense && !Adds ? zero3() : load3(next, i);
        const std::ptrdiff_t dense = Dense ? pairs.count : 0;
#pragma GCC unroll 6
        for (std::ptrdiff_t p = 0; p < dense; ++p)
            total = addScaled(total, load(pairs.toBodies + p * stride + i), all3(pull, p));
        if (const double* forcing = series.forcing; forcing && k < forcingTerms)
            total =
                total +
                load3({forcing + 3 * k * stride, forcing + (3 * k + 1) * stride, forcing + (3 * k + 2) * stride}, i);
        store3(integrated(total, k, series.scale), next, i);
    }
}

HWY_INLINE double* aligned(double* scratch) {
    return scratch + (widestLanes - reinterpret_cast<std::uintptr_t>(scratch) / sizeof(double) % widestLanes);
}

template <bool Dense>
HWY_INLINE double expandWith(const TaylorPairs& pairs, const TaylorSeries series, double* scratch, double& beforeLast) {
    const auto stride = padded(pairs.bodies), width = padded(pairs.count), packs = (pairs.count + lanes - 1) / lanes;
    scratch = aligned(scratch);
    const Columns evenPull = coefficientAt(scratch, width, 0), oddPull = coefficientAt(scratch, width, 1);
    auto* byPack = reinterpret_cast<PairSeries*>(scratch + 6 * width);
    const auto coefficient = [&](int k) HWY_ATTR { return coefficientAt(series.coefficients, stride, k); };

    for (std::ptrdiff_t p = 0; p < packs; ++p) {
        byPack[p].apart[0] =
            differences<Dense>(pairs, coefficient(0), p * lanes) +
            differences<Dense>(pairs, {series.lost, series.lost + stride, series.lost + 2 * stride}, p * lanes);
        byPack[p].apart[1] = differences<Dense>(pairs, coefficient(1), p * lanes);
    }
    const auto integrate = [&](int k, Columns pull) HWY_ATTR __attribute__((always_inline)) {
        integrateOrder<Dense>(pairs, series, pull, k);
        for (std::ptrdiff_t p = 0; p < packs; ++p)
            byPack[p].apart[k + 2] = differences<Dense>(pairs, coefficient(k + 2), p * lanes);
    };
    for (int k = 0; k + 3 <= series.order; k += 2) {
        for (std::ptrdiff_t p = 0; p < packs; ++p) {
            const TwoOrders pull = pullCoefficients(byPack[p], k, pairs.softening2);
            store3(pull.even, evenPull, p * lanes);
            store3(pull.odd, oddPull, p * lanes);
        }
        integrate(k, evenPull);
        integrate(k + 1, oddPull);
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

/// With the counts known, the sums over a triple or a quadruple unroll.
template <std::ptrdiff_t Bodies>
HWY_NOINLINE double expandFew(TaylorPairs pairs, const TaylorSeries& series, double* scratch, double& beforeLast) {
    pairs.bodies = Bodies;
    pairs.count = Bodies * (Bodies - 1) / 2;
    return expandWith<true>(pairs, series, scratch, beforeLast);
}

double expandKernel(const TaylorPairs& shared, const TaylorSeries& series, double* scratch, double& beforeLast) {
    const TaylorPairs pairs = shared;
    if (pairs.bodies == 3 && pairs.count == 3)
        return expandFew<3>(pairs, series, scratch, beforeLast);
    if (pairs.bodies == 4 && pairs.count == 6)
        return expandFew<4>(pairs, series, scratch, beforeLast);
    return pairs.bodies <= mostDenseBodies ? expandWith<true>(pairs, series, scratch, beforeLast)
                                           : expandWith<false>(pairs, series, scratch, beforeLast);
}

/// Coefficient k of the change of a pair's pull. `change` holds the changes of the three series, of which that of the
/// cube c follows from s dc = -3/2 c ds, with s the square.
HWY_INLINE Pack3 pullChangeCoefficient(const PairSeries& pair, PairSeries& change, int k, double softening2Change) {
    Pack3 half = zero3();
    for (int j = 0; j <= k; ++j)
        half = addProducts(half, pair.apart[k - j], change.apart[j]);
    change.square[k] = MulAdd(all(2), half.x + half.y + half.z, all(k == 0 ? softening2Change : 0));
    Pack driven = pair.cube[0] * change.square[k], known = all(0);
    Pack3 byApart = pair.cube[0] * change.apart[k], byCube = zero3();
    for (int j = 0; j < k; ++j) {
        driven = MulAdd(pair.cube[k - j], change.square[j], driven);
        known = MulAdd(pair.square[k - j], change.cube[j], known);
        byApart = addScaled(byApart, pair.cube[k - j], change.apart[j]);
        byCube = addScaled(byCube, change.cube[j], pair.apart[k - j]);
    }
    change.cube[k] = hn::MulSub(all(-1.5), driven, known) * pair.inverseSquare;
    return addScaled(byApart + byCube, change.cube[k], pair.apart[0]);
}

template <bool Dense>
HWY_INLINE void varyWith(const TaylorPairs& pairs, const TaylorSeries& series, const double* gmChange,
                         double softening2Change, double* scratch) {
    const auto stride = padded(pairs.bodies), width = padded(pairs.count), packs = (pairs.count + lanes - 1) / lanes;
    scratch = aligned(scratch);
    const Columns pullChange = coefficientAt(scratch, width, 0), pull = coefficientAt(scratch, width, 1);
    auto* byPack = reinterpret_cast<PairSeries*>(scratch + 6 * width);
    PairSeries* changes = byPack + packs;
    for (int k = 0; k + 2 <= series.order; ++k) {
        for (std::ptrdiff_t p = 0; p < packs; ++p) {
            changes[p].apart[k] = differences<Dense>(pairs, coefficientAt(series.coefficients, stride, k), p * lanes);
            store3(pullChangeCoefficient(byPack[p], changes[p], k, softening2Change), pullChange, p * lanes);
        }
        if (!gmChange) {
            integrateOrder<Dense>(pairs, series, pullChange, k);
            continue;
        }
        for (std::ptrdiff_t p = 0; p < packs; ++p) {
            Pack3 sum = zero3();
            for (int j = 0; j <= k; ++j)
                sum = addScaled(sum, byPack[p].cube[j], byPack[p].apart[k - j]);
            store3(sum, pull, p * lanes);
        }
        const Columns next = coefficientAt(series.coefficients, stride, k + 2);
        std::fill_n(next.x, 3 * stride, 0);
        addPairPulls(pairs, gmChange, pull, next);
        integrateOrder<Dense, true>(pairs, series, pullChange, k);
    }
}

void varyKernel(const TaylorPairs& shared, const TaylorSeries& series, const double* gmChange, double softening2Change,
                double* scratch) {
    const TaylorPairs pairs = shared;
    if (pairs.bodies <= mostDenseBodies)
        varyWith<true>(pairs, series, gmChange, softening2Change, scratch);
    else
        varyWith<false>(pairs, series, gmChange, softening2Change, scratch);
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
HWY_EXPORT(varyKernel);
HWY_EXPORT(sumKernel);

double expandGravity(const TaylorPairs& pairs, const TaylorSeries& series, double* scratch, double& beforeLast) {
    return ORRERY_DISPATCH_FOR(pairs.lanesWanted(), expandKernel)(pairs, series, scratch, beforeLast);
}

void expandVariation(const TaylorPairs& pairs, const TaylorSeries& change, const double* gmChange,
                     double softening2Change, double* scratch) {
    ORRERY_DISPATCH_FOR(pairs.lanesWanted(), varyKernel)(pairs, change, gmChange, softening2Change, scratch);
}

void sumSeries(const TaylorSeries& series, std::ptrdiff_t bodies, double s, double* position, double* velocity) {
    ORRERY_DISPATCH_FOR(bodies, sumKernel)(series, bodies, s, position, velocity);
}

} // namespace orrery
#endif
